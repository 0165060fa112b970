package redisstore_test

import (
	"maps"
	"slices"
	"strconv"
	"sync"
	"testing"

	"example.com/recess/internal/redistest"
	"example.com/recess/rooms/internal/store"
	"example.com/recess/rooms/internal/store/storetest"
)

func TestSentinelFailover(t *testing.T) {
	t.Parallel()
	for name, killed := range map[string]bool{"the primary dies": true, "the primary lives on": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sentinel := redistest.StartSentinel(t)
			s := newScene(t, sentinel.URL, patient)
			storetest.Add(t, s, s.room, "before")
			redistest.AwaitReplica(sentinel.Primary, sentinel.Replica)
			if killed {
				sentinel.Primary.Kill()
			} else {
				// The sentinel can't demote it or close its connections, so only the hub can leave it.
				sentinel.Primary.Do("acl", "setuser", "default", "-slaveof", "-replicaof", "-client|kill")
			}
			sentinel.Failover()
			storetest.Eventually(t, "the hub listens to the new primary", func() bool {
				_, _ = s.Head(t.Context(), s.room) // As an open room does every few seconds.
				return len(sentinel.Primary.Strings("pubsub", "shardchannels")) == 1
			})
			s.ear.AwaitDoubt(t)
			storetest.Equal(t, s.wantPlay(), []string{"first", "before"})
		})
	}
}

func TestClusterFailover(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t)
	s := newScene(t, cluster.URL, patient)
	storetest.Add(t, s, s.room, "before")
	cluster.Failover(cluster.Owner(s.room))
	s.ear.AwaitDoubt(t)
	storetest.Equal(t, s.wantPlay(), []string{"first", "before"})
}

func TestAFrozenNodeDelaysOnlyItsRooms(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t)
	s := newScene(t, cluster.URL, patient)
	frozen, other := cluster.Owner(s.room), s.room
	for cluster.Owner(other) == frozen {
		other = storetest.NewRoom(t, s)
	}
	frozen.Freeze()
	answer := make(chan error, 1)
	s.Append(store.Append{Room: s.room, Done: func(_ store.Seq, err error) { answer <- err }})
	storetest.Add(t, s, other, "unhindered")
	storetest.Equal(t, len(answer), 0)
	frozen.Thaw()
	storetest.Must(t, <-answer)
}

func TestSlotsMoveUnderLoad(t *testing.T) {
	t.Parallel()
	cluster := redistest.StartCluster(t)
	s := newScene(t, cluster.URL, patient)
	storetest.Must(t, s.Attach(t.Context(), s.room, "name", []byte("Ada")))

	// Bursts of appends go on throughout. Each notes where it was stored.
	var mu sync.Mutex
	stored := map[int]store.Seq{}
	var writer sync.WaitGroup
	stop := make(chan struct{})
	writer.Go(func() {
		for n := 0; ; n++ {
			var burst sync.WaitGroup
			for i := 4 * n; i < 4*n+4; i++ {
				burst.Add(1)
				s.Append(store.Append{Room: s.room, Data: []byte(strconv.Itoa(i)), Done: func(seq store.Seq, err error) {
					defer burst.Done()
					mu.Lock()
					defer mu.Unlock()
					if err == nil {
						stored[i] = seq
					}
				}})
			}
			burst.Wait()
			select {
			case <-stop:
				return
			default:
			}
		}
	})
	finish := sync.OnceFunc(func() { close(stop); writer.Wait() })
	defer finish()
	for range 4 {
		cluster.MoveSlot(s.room)
		s.ear.AwaitDoubt(t)
	}
	finish()

	log := s.wantPlay()
	var order []store.Seq
	for _, i := range slices.Sorted(maps.Keys(stored)) {
		storetest.Equal(t, log[stored[i]-1], strconv.Itoa(i))
		order = append(order, stored[i])
	}
	if len(order) == 0 || !slices.IsSorted(order) {
		t.Errorf("stored at %v", order)
	}
	attached, err := s.Attached(t.Context(), s.room)
	storetest.Must(t, err)
	storetest.Equal(t, string(attached["name"]), "Ada")
}
