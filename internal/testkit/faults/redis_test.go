package faults

import (
	"strings"
	"testing"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/faultproxy"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/internal/testkit/witness"
)

func TestPlayResumesWhenRedisReturns(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	hubs := startLinkedHubs(t, redis, 2)
	l := startLeague(t, 2, hubs...)
	r := deal(t, hubs[0], endless, 1)
	player, move := dial(t, hubs[0].URL, r.Code, r.seats[0].Token), r.drop()
	redis.Do("script", "flush")
	equal(t, "after a flush of scripts", player.ask(r.drop()).Code, "")

	redis.Stop()
	refused := player.ask(move)
	equal(t, "the refusal", refused.Code, "try_again")
	equal(t, "it says why", strings.Contains(refused.Message, "storage"), true)
	equal(t, "ready", hubs[0].ready(), false)
	_, err := via(hubs[1]).Join(t.Context(), r.Code, "")
	equal(t, "a join's refusal", witness.Refusal(err), "try_again")

	redis.Restart()
	player.do(move)
	equal(t, "drops", r.drops(t, hubs[1]), 2)
	eventually(t, "the hub is ready", hubs[0].ready)
	player.close()
	l.wantWhole()
}

func TestTheLastMoveArrivesWithoutPubSub(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(*faultproxy.Proxy){
		"cut for good":    func(link *faultproxy.Proxy) { link.Refuse(faultproxy.Subscribers) },
		"silent for good": func(link *faultproxy.Proxy) { link.Swallow(faultproxy.Subscribers) },
		"silent once":     func(link *faultproxy.Proxy) { link.Silence(faultproxy.Subscribers) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// No presence entry may come after the move, and give the gap away.
			hubs := startLinkedHubs(t, redistest.Start(t), 2, "--away-after", "1h")
			r := deal(t, hubs[0], endless, 1)
			player, watcher := dial(t, hubs[0].URL, r.Code, r.seats[0].Token), dial(t, hubs[1].URL, r.Code, "")
			fault(hubs[1].link)
			player.do(r.drop())
			watcher.awaitTable(hasDrops(1))
			equal(t, "it caught up by reading", hubs[1].metric("recess_catch_ups_total") > 0, true)
			player.close()
			watcher.close()
			wantRest(t, hubs...)
		})
	}
}

func TestAMoveWhoseReplyIsLostCountsOnce(t *testing.T) {
	t.Parallel()
	h := startLinkedHubs(t, redistest.Start(t), 1)[0]
	r := deal(t, h, endless, 1)
	player, move := dial(t, h.URL, r.Code, r.seats[0].Token), r.drop()
	h.link.LoseReply(move["id"].(string))
	player.do(move)
	player.do(r.drop()) // This is stored after the retry.
	equal(t, "drops", r.drops(t, h), 2)
	copies := 0
	for _, entry := range export(t, h)[r.Code] {
		if entry.ID == move["id"] {
			copies++
		}
	}
	equal(t, "it was stored again", copies > 1, true)
	player.close()
	wantRest(t, h)
}

// A rollback is a game of which the store is about to lose all but the first move.
type rollback struct {
	room
	t               *testing.T
	hubs            []*hub
	player, watcher *socket
}

// startRollback makes a move, calls mark, and makes two more.
func startRollback(t *testing.T, hubs []*hub, mark func()) rollback {
	t.Helper()
	b := rollback{room: deal(t, hubs[0], endless, 1), t: t, hubs: hubs}
	b.player, b.watcher = dial(t, hubs[0].URL, b.Code, b.seats[0].Token), dial(t, hubs[1].URL, b.Code, "")
	b.player.do(b.drop())
	mark()
	b.player.do(b.drop())
	b.player.do(b.drop())
	b.watcher.awaitTable(hasDrops(3))
	return b
}

// wantAfresh checks that both clients, unasked, are shown the log as it now is, and can play on.
func (b rollback) wantAfresh(drops int) {
	b.t.Helper()
	for _, s := range []*socket{b.player, b.watcher} {
		former := s.room.Epoch
		s.await(func() bool { return s.room.Epoch != former })
		s.awaitTable(hasDrops(drops))
	}
	equal(b.t, "the watcher's view", string(b.watcher.table.View), string(b.player.table.View))
	b.player.do(b.drop())
	b.watcher.awaitTable(hasDrops(drops + 1))
	b.player.close()
	b.watcher.close()
	wantRest(b.t, b.hubs...)
}

func TestRedisRestoredToAnOlderState(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t, "--appendonly", "no")
	b := startRollback(t, startLinkedHubs(t, redis, 2, "--redis-may-lose"), func() { redis.Do("save") })
	redis.Restart()
	b.wantAfresh(1)
}

func TestRedisRestoredAndPlayedOnToTheSameLength(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t, "--appendonly", "no")
	hubs := startLinkedHubs(t, redis, 3, "--away-after", "1h", "--redis-may-lose")
	b := startRollback(t, hubs, func() { redis.Do("save") })
	for _, h := range hubs[:2] {
		h.link.Refuse(faultproxy.All)
	}
	redis.Restart()
	elsewhere := dial(t, hubs[2].URL, b.Code, b.seats[0].Token)
	for range 2 {
		elsewhere.do(b.move(object{"drop": "blue"}))
	}
	newer := string(elsewhere.awaitTable(hasDrops(3)).View)
	elsewhere.close()
	for _, h := range hubs[:2] {
		h.link.Heal()
	}
	former := b.watcher.room.Epoch
	b.watcher.awaitTable(func(table *client.Table) bool { return string(table.View) == newer })
	b.player.await(func() bool { return b.player.room.Epoch != former && string(b.player.table.View) == newer })
	b.player.close()
	b.watcher.close()
	wantRest(t, hubs...)
}

func TestASentinelFailoverThatLosesMoves(t *testing.T) {
	t.Parallel()
	sentinel := redistest.StartSentinel(t)
	b := startRollback(t, []*hub{startHub(t, "--redis", sentinel.URL), startHub(t, "--redis", sentinel.URL)}, func() {
		redistest.AwaitReplica(sentinel.Primary, sentinel.Replica)
		sentinel.Primary.Do("acl", "setuser", "default", "-psync", "-sync")
		sentinel.Primary.Do("client", "kill", "type", "replica")
	})
	sentinel.Primary.Kill()
	sentinel.Failover()
	b.wantAfresh(1)
}

func TestClusterSlotsMoveUnderGames(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t)
	l := startLeague(t, 3, startHub(t, "--redis", cluster.URL), startHub(t, "--redis", cluster.URL))
	for range 3 {
		l.mu.Lock()
		newest := l.records[len(l.records)-1].code
		l.mu.Unlock()
		cluster.MoveSlot(newest)
		l.awaitPlay()
	}
	l.wantWhole()
}

func TestARoomCatchesUpAndListensWhereItsSlotHasMoved(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t)
	hubs := []*hub{startHub(t, "--redis", cluster.URL, "--away-after", "1h"), startHub(t, "--redis", cluster.URL, "--away-after", "1h")}
	r := deal(t, hubs[0], endless, 1)
	player, watcher := dial(t, hubs[0].URL, r.Code, r.seats[0].Token), dial(t, hubs[1].URL, r.Code, "")
	cluster.MoveSlot(r.Code)
	player.do(r.drop())
	watcher.awaitTable(hasDrops(1))
	channel := "recess:{" + r.Code + "}@0"
	eventually(t, "both hubs listen on the new node", func() bool {
		return cluster.Owner(r.Code).Do("pubsub", "shardnumsub", channel) == "["+channel+" 2]"
	})
}
