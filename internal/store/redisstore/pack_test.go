package redisstore_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync"
	"testing"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/internal/chain"
	"example.com/recess/internal/store/redisstore"
	"example.com/recess/internal/store/storetest"
	"example.com/recess/internal/testkit/faultproxy"
	"example.com/recess/internal/testkit/redistest"
)

var packsAtOnce = redisstore.Config{Config: longTimeout.Config, PackAfter: 6 * time.Millisecond}

func addMany(t testing.TB, s store.Store, room string, count int) {
	t.Helper()
	var answers sync.WaitGroup
	answers.Add(count)
	for i := range count {
		s.Append(store.Append{Room: room, Data: fmt.Appendf(nil, "any \x00\n\xff bytes %d", i), Done: func(_ store.Seq, err error) {
			if err != nil {
				t.Error(err)
			}
			answers.Done()
		}})
	}
	answers.Wait()
}

func awaitPacked(t *testing.T, server *redistest.Server, room string) {
	t.Helper()
	storetest.Eventually(t, "the log is packed", func() bool {
		plain, _ := strconv.Atoi(server.Do("llen", "recess:{"+room+"}"))
		return plain <= 16
	})
}

func packedRoom(t *testing.T) (*redistest.Server, fixture) {
	t.Helper()
	server := redistest.Start(t)
	s := newFixture(t, server.URL, packsAtOnce)
	addMany(t, s, s.room, 50)
	awaitPacked(t, server, s.room)
	return server, s
}

func TestALogReadsTheSameWhileTwoHubsPackIt(t *testing.T) {
	t.Parallel()
	cluster, random := redistest.StartCluster(t), rand.New(rand.NewPCG(1, 2))
	hubs := []store.Store{open(t, cluster.URL, packsAtOnce), open(t, cluster.URL, packsAtOnce)}
	room, length := storetest.NewRoom(t, hubs[0]), 1
	server := cluster.Owner(room)
	// These end just before, on and just after the end of a pack.
	for _, next := range []int{40, 1024, 1025, 1026, 1100, 2049, 3300} {
		half := (next - length) / 2
		addMany(t, hubs[0], room, half)
		addMany(t, hubs[1], room, next-length-half)
		length = next
		log := storetest.Log(t, hubs[0], room)
		storetest.Must(t, chain.Verify(log))
		storetest.Equal(t, len(log), length)
		for i := range 20 {
			if i == 10 {
				awaitPacked(t, server, room)
			}
			from, limit := random.IntN(length+1), 1+random.IntN(1500)
			entries, head, err := hubs[i%2].Read(t.Context(), room, store.Seq(from+1), limit)
			storetest.Must(t, err)
			storetest.Equal(t, entries, log[from:min(length, from+limit)])
			storetest.Equal(t, head.Hash, log[length-1].Hash)
		}
	}
}

func TestPacksLiveAndDieWithTheirRoom(t *testing.T) {
	t.Parallel()
	server, s := packedRoom(t)
	log := "recess:{" + s.room + "}"
	storetest.Equal(t, server.Do("pexpiretime", log+":packs"), server.Do("pexpiretime", log))
	storetest.Must(t, s.Keep(t.Context(), s.room, store.Forever))
	storetest.Equal(t, server.Do("pexpiretime", log+":packs"), server.Do("pexpiretime", log))
	storetest.Must(t, s.Delete(t.Context(), s.room))
	storetest.Equal(t, server.Strings("keys", log+"*"), nil)
}

func TestAHubThatDiesWhilePackingLosesNothingAndAnotherFinishes(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	writer := newFixture(t, server.URL, redisstore.Config{Config: longTimeout.Config, PackAfter: time.Hour})
	addMany(t, writer, writer.room, 3000)
	want := storetest.Log(t, writer, writer.room)

	// Redis carries out the first pack, and its hub never hears so.
	proxy := faultproxy.Start(t, server.Addr)
	proxy.LoseReply("\x28\xb5\x2f\xfd")
	dying := open(t, "redis://"+proxy.Addr, packsAtOnce)
	storetest.Eventually(t, "packing has begun", func() bool { return server.Do("hexists", "recess:{"+writer.room+"}:packs", 0) == "1" })
	proxy.Refuse(faultproxy.All)
	proxy.Cut(faultproxy.All)
	storetest.Must(t, dying.Close())
	storetest.Equal(t, storetest.Log(t, writer, writer.room), want)

	open(t, server.URL, packsAtOnce)
	awaitPacked(t, server, writer.room)
	storetest.Equal(t, storetest.Log(t, writer, writer.room), want)
}

func TestAnOlderHubsRoomWaitsForTheSearch(t *testing.T) {
	t.Parallel()
	server := redistest.Start(t)
	s := newFixture(t, server.URL, redisstore.Config{Config: longTimeout.Config, PackAfter: time.Second})
	older := storetest.NewRoom(t, s)
	server.Do("del", "recess:{"+older+"}:packs")
	addMany(t, s, older, 50)
	for range 2 { // By the second packing, the older room's turn has certainly passed.
		addMany(t, s, s.room, 50)
		awaitPacked(t, server, s.room)
	}
	storetest.Equal(t, server.Do("llen", "recess:{"+older+"}"), "51")
	open(t, server.URL, packsAtOnce)
	awaitPacked(t, server, older)
}

func TestADamagedPackIsAnErrorAndNoShorterLog(t *testing.T) {
	t.Parallel()
	server, s := packedRoom(t)
	packs := "recess:{" + s.room + "}:packs"
	whole := server.Do("hget", packs, 0)
	for _, damage := range [][]any{{"hset", packs, 0, whole[:len(whole)-9]}, {"del", packs}} {
		server.Do(damage...)
		_, _, err := s.Read(t.Context(), s.room, 1, 100)
		storetest.Is(t, err, chain.ErrMalformed)
	}
}
