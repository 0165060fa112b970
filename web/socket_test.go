package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/recess/internal/store/stores"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/rooms"
)

func move(id, move string) string {
	return fmt.Sprintf(`{"id":%q,"type":"move","table":"t1","move":%s}`, id, move)
}

// onBothStores runs a test on one embedded hub, and on two hubs that share a Redis.
func onBothStores(t *testing.T, config rooms.Config, test func(t *testing.T, a, b *site)) {
	t.Parallel()
	t.Run("embedded", func(t *testing.T) {
		t.Parallel()
		s := serve(t, config)
		test(t, s, s)
	})
	t.Run("redis", func(t *testing.T) {
		t.Parallel()
		shared := stores.Config{Redis: redistest.Start(t).URL}
		test(t, serveOn(t, shared, config), serveOn(t, shared, config))
	})
}

func TestAMoveIsAckedWithItsTableAndCountsOnce(t *testing.T) {
	// How often spectators are counted follows from AwayAfter.
	onBothStores(t, rooms.Config{AwayAfter: 15 * time.Second}, func(t *testing.T, a, b *site) {
		r := a.create(`{"game":"count"}`)
		miaToken := r.join(`{"name":"Mia"}`)
		mia, jo, watcher := b.connect(r.code, miaToken), a.connect(r.code, r.on(b).join(`{}`)), b.connect(r.watchID, "")
		r.order("start", "")

		mia.send(move("one", `{"add":1}`))
		frame := mia.until("one", "ack", "id")
		same(t, frame.text("table", "scores"), "[1 0]")
		same(t, frame.text("table", "seq"), frame.text("ack", "seq"))
		jo.until("[1 0]", "table", "scores")
		same(t, watcher.until("[1 0]", "table", "scores").at("table", "private"), nil)

		again := a.connect(r.code, miaToken)
		again.send(move("one", `{"add":1}`))
		same(t, again.until("one", "ack", "id").text("ack", "seq"), frame.text("ack", "seq"))
		same(t, r.read("").text("table", "scores"), "[1 0]")
		// The count may have come already, in a frame that was passed over.
		if !slices.ContainsFunc(jo.heard, func(frame string) bool { return byType([]byte(frame)).text("room", "watchers") == "1" }) {
			jo.until("1", "room", "watchers")
		}
	})
}

func TestAConnectionsCommandsTakeEffectInOrder(t *testing.T) {
	onBothStores(t, rooms.Config{}, func(t *testing.T, a, _ *site) {
		r := a.create(`{"game":"count"}`)
		mia := a.connect(r.code, a.ok("POST rooms/"+r.code+"/members", r.host, `{}`).text("token"))
		mia.send(command("start", ""))
		for i := range 40 {
			mia.send(move(fmt.Sprint(i), fmt.Sprintf(`{"add":%d}`, 2-i%2*4)))
		}
		mia.until("40", "table", "view", "Moves")
		same(t, strings.Contains(fmt.Sprint(mia.heard), `"error"`), false)
	})
}

func TestAMoveThatShowsOthersNothingSendsThemNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, rooms.Config{})
	r := s.create(`{"game":"count"}`)
	mia, joToken := r.join(`{}`), r.join(`{}`)
	r.order("start", "")
	jo := s.connect(r.code, joToken)
	jo.until("*", "table")
	r.move(mia, `{"whisper":5}`)
	r.move(mia, `{"add":1}`)
	same(t, jo.until("*", "table").text("table", "scores"), "[1 0]")
	same(t, r.read(mia).text("table", "private"), "5")
}

func TestTimersAndBotsRunOnceHoweverManyHubsServeThem(t *testing.T) {
	onBothStores(t, rooms.Config{}, func(t *testing.T, a, b *site) {
		r := a.create(`{"game":"count","options":{"turn":40}}`)
		mia, watcher := a.connect(r.code, r.join(`{}`)), b.connect(r.code, "")
		r.order("addBot", "")
		r.order("start", "")
		for _, socket := range []*socket{mia, watcher} {
			over := socket.until("over", "table", "phase")
			same(t, []string{over.text("table", "scores"), over.text("table", "view", "Moves")}, []string{"[0 3]", "3"})
			same(t, over.text("table", "view", "Ticks") == "0", false)
		}
	})
}

func TestOnlyThoseWhoHaveGoneAreAwayAndTheirPowersPass(t *testing.T) {
	onBothStores(t, rooms.Config{AwayAfter: 5 * time.Second}, func(t *testing.T, a, b *site) {
		r := a.create(`{"game":"count"}`)
		hostSeat := a.ok("POST rooms/"+r.code+"/members", r.host, `{}`).text("token")
		joToken := r.join(`{}`)
		host, oldTab, jo := a.connect(r.code, hostSeat), a.connect(r.code, joToken), b.connect(r.code, joToken)
		a.connect(r.code, "").until("*", "room")
		host.until("true", "room", "host")
		_ = oldTab.conn.CloseNow()
		_ = host.conn.CloseNow()
		gone := jo.until("true", "room", "members", 0, "away")
		same(t, []any{gone.at("room", "members", 1, "away"), gone.at("room", "host")}, []any{nil, true})
		b.connect(r.code, hostSeat)
		jo.until("m1", "room", "hostMember")
	})
}

func TestAGamesBrokenViewEndsItsTableOnEveryHub(t *testing.T) {
	onBothStores(t, rooms.Config{}, func(_ *testing.T, a, b *site) {
		r := a.create(`{"game":"count"}`)
		mia, watcher := a.connect(r.code, r.join(`{}`)), b.connect(r.code, "")
		r.order("start", "")
		mia.send(move("x", `{"panic":"view"}`))
		watcher.until("fault", "table", "result", "reason")
		mia.until("fault", "table", "result", "reason")
		r.order("start", "")
		watcher.until("t2", "table", "table")
	})
}

func TestAPacedTableSkipsViewsButSendsTheLast(t *testing.T) {
	t.Parallel()
	s := serve(t, rooms.Config{})
	r := s.create(`{"game":"count","options":{"pace":1000}}`)
	mia := s.connect(r.code, r.join(`{}`))
	r.order("start", "")
	for i := range 30 {
		mia.send(move(fmt.Sprint(i), `{"add":0}`))
	}
	mia.until("30", "table", "view", "Moves")
	same(t, strings.Count(fmt.Sprint(mia.heard), `"type":"table"`) < 15, true)
}

func TestMovesDoNotHurryAHallsRoomMessage(t *testing.T) {
	t.Parallel()
	s := serve(t, rooms.Config{})
	r := s.create(`{"game":"count","format":"same-deal"}`)
	mia := s.connect(r.code, r.join(`{}`))
	var others []string
	for range 40 {
		others = append(others, r.join(`{}`))
	}
	r.order("start", "")
	mia.until("*", "table")
	mia.heard = nil
	began := time.Now()
	for i, other := range others {
		r.move(other, `{"add":3}`)
		mia.send(move(fmt.Sprint(i), `{"add":0}`))
		mia.until(fmt.Sprint(i), "ack", "id")
	}
	if sent, took := strings.Count(fmt.Sprint(mia.heard), `"type":"room"`), time.Since(began); sent > 2+int(took.Seconds()) {
		t.Errorf("%d room messages in %v", sent, took)
	}
	if !strings.Contains(fmt.Sprint(mia.heard), `"tablesOver":40`) {
		mia.until("40", "room", "tablesOver")
	}
}

func TestAPacedTableSendsTheLastPrivatePartToo(t *testing.T) {
	t.Parallel()
	s := serve(t, rooms.Config{SocketTimeout: time.Hour}) // or a ping would set off the frame
	r := s.create(`{"game":"count","options":{"pace":500}}`)
	miaToken := r.join(`{}`)
	r.order("start", "")
	// The older tab is past its pace, so it has the unchanged shared part encoded before the newer one looks.
	s.connect(r.code, miaToken).until("*", "table")
	for start := r.read("").at("room", "now").(float64); r.read("").at("room", "now").(float64) < start+500; {
		time.Sleep(50 * time.Millisecond)
	}
	newer := s.connect(r.code, miaToken)
	newer.until("*", "table")
	r.move(miaToken, `{"whisper":7}`)
	newer.until("7", "table", "private")
}

func TestReactionsAreCountedAcrossHubsAndNeverStored(t *testing.T) {
	onBothStores(t, rooms.Config{}, func(t *testing.T, a, b *site) {
		r := a.create(`{"game":"count"}`)
		fan, wall := a.connect(r.watchID, ""), b.connect(r.code, "")
		wall.until("*", "room")
		fan.send(command("react", `"reaction":"clap"`))
		wall.until("1", "reactions", "counts", "clap")
		same(t, r.read("").text("room", "seq"), "1")
		r.order("configure", `"reactions":false`)
		fan.until("false", "room", "reactions")
		fan.send(command("react", `"reaction":"clap"`))
		fan.until("reactions_off", "error", "code")
	})
}

func TestConnectionsAreEndedWithTheReason(t *testing.T) {
	onBothStores(t, rooms.Config{CommandRate: 30}, func(t *testing.T, a, b *site) {
		r := a.create(`{"game":"count"}`)
		same(t, b.connect("CCCCCC", "").dismissal(), "no_room 4502")
		same(t, b.connect(r.code, "guess").dismissal(), "bad_token 4501")

		rude := b.dial(r.code)
		rude.send(command("start", ""))
		same(t, rude.dismissal(), "bad_frame 4500")

		watcher := b.connect(r.code, "")
		watcher.send(move("x", `{}`))
		watcher.until("spectator", "error", "code")
		watcher.send(`{"id":"y",`)
		watcher.until("bad_frame", "error", "code")
		watcher.send(strings.Repeat(" ", maxBody+1))
		same(t, watcher.dismissal(), "too_large 4500")

		removed, leaver, stayer := b.connect(r.code, r.join(`{}`)), b.connect(r.code, r.join(`{}`)), b.connect(r.code, r.join(`{}`))
		stayer.until("*", "room")
		removed.until("*", "room")
		r.order("remove", `"member":"m1"`)
		same(t, removed.dismissal(), "removed 4501")
		leaver.send(`{"id":"bye","type":"leave"}`)
		leaver.until("bye", "ack", "id")

		a.ok("DELETE rooms/"+r.code, r.host, "")
		same(t, stayer.dismissal(), "no_room 4502")
		same(t, b.call("GET rooms/"+r.watchID, "", "").refusal(), "404 no_room")
	})
}
