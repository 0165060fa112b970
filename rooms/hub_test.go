package rooms_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"testing"
	"time"

	"example.com/recess/classes"
	"example.com/recess/classes/results"
	"example.com/recess/internal/catalog"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/stores"
	"example.com/recess/internal/testkit/simnet"
	"example.com/recess/internal/testkit/simstore"
	"example.com/recess/rooms"
)

const ladder = `{"game":"set","format":"ladder"}`

// A hub is the rooms and the classes of one store.
type hub struct {
	*rooms.Service
	classes  *classes.Service
	store    store.Store
	shutDown func()
}

func openStore(t testing.TB, where stores.Config) store.Store {
	db := must(stores.Open(t.Context(), where, slog.New(slog.DiscardHandler)))
	t.Cleanup(func() { must(0, db.Close()) })
	return db
}

// storeInBubble starts a store for a test under synctest, and returns how each hub connects to it.
func storeInBubble(t *testing.T) (connect func() store.Store) {
	time.Sleep(100 * 365 * 24 * time.Hour) // A bubble starts in 2000, and a hub can't run before its process started.
	server := simstore.New()
	return func() store.Store {
		link := server.Connect(0, new(simnet.Gate))
		t.Cleanup(func() { must(0, link.Close()) })
		return link
	}
}

// newHub returns one that the caller must close.
func newHub(db store.Store, config rooms.Config) *hub {
	if config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler)); config.Games == nil {
		config.Games = catalog.All()
	}
	service := rooms.New(db, config)
	return &hub{Service: service, classes: classes.New(service), store: db}
}

// openHub serves a store until the test ends, or shutDown is called.
func openHub(t testing.TB, where stores.Config, config rooms.Config) *hub {
	db := must(stores.Open(t.Context(), where, slog.New(slog.DiscardHandler)))
	s := newHub(db, config)
	s.shutDown = sync.OnceFunc(func() { s.Close(); must(0, db.Close()) })
	t.Cleanup(s.shutDown)
	return s
}

func newRoom(settings string) (asked rooms.NewRoom) {
	must(0, json.Unmarshal([]byte(settings), &asked))
	return asked
}

func hostOf(room rooms.Created) rooms.Caller {
	return rooms.Caller{Room: room.Code, Token: room.HostToken}
}

func (s *hub) create(settings string) rooms.Created {
	return must(s.Creator.Create(context.Background(), rooms.Caller{}, newRoom(settings)))
}

func (s *hub) read(caller rooms.Caller) rooms.Frame {
	return must(s.Clients.Read(context.Background(), caller, rooms.Poll{}))
}

// upload makes a list the whole of a room's class.
func (s *hub) upload(host rooms.Caller, list string) (classes.List, error) {
	class, err := s.classes.Classes.Open(context.Background(), host, "")
	if err != nil {
		return classes.List{}, err
	}
	return s.classes.Lists.Upload(context.Background(), class, classes.File{Data: []byte(list), Answers: classes.Answers{Withdraw: true, Different: true}})
}

func (s *hub) roomFor(seatCode string) (string, error) {
	found, err := s.SeatCards.Find(context.Background(), rooms.Caller{}, seatCode)
	return found.Code, err
}

func (s *hub) results(host rooms.Caller) json.RawMessage {
	var file bytes.Buffer
	must(0, results.WriteJSON(&file, must(s.classes.Results.Sheet(context.Background(), host, true))))
	return file.Bytes()
}
