package simstore

import (
	"testing"
	"testing/synctest"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/storetest"
	"example.com/recess/internal/testkit/simnet"
)

func TestMain(m *testing.M) { storetest.Main(m) }

func open(t *testing.T) (server *Server, near, far *Link) {
	server = New()
	near, far = server.Connect(1, new(simnet.Gate)), server.Connect(2, new(simnet.Gate))
	t.Cleanup(func() { _, _ = near.Close(), far.Close() })
	return server, near, far
}

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) (store.Store, store.Store) {
		_, near, far := open(t)
		return near, far
	})
}

func TestEachTroubleDoesWhatItSays(t *testing.T) {
	for name, test := range map[string]struct {
		trouble               Trouble
		err                   error
		stored, heard, misses int
	}{
		"none":               {Trouble{}, nil, 1, 1, 0},
		"down":               {Trouble{Down: true}, store.ErrUnavailable, 0, 0, 1},
		"deaf":               {Trouble{Deaf: true}, nil, 1, 0, 1},
		"a long delay":       {Trouble{Delay: time.Hour}, store.ErrUnavailable, 1, 1, 0},
		"a dropped request":  {Trouble{DropRequests: 1}, store.ErrUnavailable, 0, 0, 0},
		"a dropped reply":    {Trouble{DropReplies: 1}, store.ErrUnavailable, 1, 1, 0},
		"a repeated request": {Trouble{Repeat: 1}, nil, 2, 2, 0},
		"a dropped message":  {Trouble{DropMessages: 1}, nil, 1, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				_, near, far := open(t)
				storetest.Must(t, near.Create(t.Context(), "ROOM", nil, store.Forever))
				listener := storetest.Listen(t, near, "ROOM")
				near.SetTrouble(test.trouble)
				_, err := storetest.Try(near, store.Append{Room: "ROOM"})
				storetest.Is(t, err, test.err)
				time.Sleep(2 * time.Hour)
				near.SetTrouble(Trouble{})
				time.Sleep(time.Second)
				heard, _, misses := listener.Received()
				storetest.Equal(t, []int{len(storetest.Log(t, far, "ROOM")) - 1, len(heard), misses}, []int{test.stored, test.heard, test.misses})
			})
		})
	}
}

func TestLosingTakesBackTheLatestWritesOfEveryKind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server, link, _ := open(t)
		room := storetest.NewRoom(t, link)
		write := func(text string) {
			time.Sleep(time.Minute)
			storetest.Add(t, link, room, text)
			storetest.Must(t, link.Put(t.Context(), "key", []byte(text), time.Hour))
		}
		write("kept")
		write("lost")
		server.Lose(time.Second)
		storetest.Add(t, link, room, "next")

		storetest.Equal(t, storetest.Texts(storetest.Log(t, link, room)), []string{"first", "kept", "next"})
		storetest.Equal(t, storetest.Texts(server.Lost(room)), []string{"lost"})
		storetest.Equal(t, server.LostKeys(), []string{"key"})
		value, err := link.Get(t.Context(), "key")
		storetest.Must(t, err)
		storetest.Equal(t, string(value), "kept")
	})
}
