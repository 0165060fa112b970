package rooms_test

import (
	"bytes"
	"context"
	"sync/atomic"
	"testing"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/stores"
	"example.com/recess/players"
	"example.com/recess/rooms"
)

// A forgetfulStore keeps logs, but fails to keep reminders while it is told to.
type forgetfulStore struct {
	store.Store
	forgets atomic.Bool
}

func (f *forgetfulStore) Index(ctx context.Context, index, key string, value []byte, keep time.Duration) error {
	if index == "chores" && f.forgets.Load() {
		return errFailed
	}
	return f.Store.Index(ctx, index, key, value, keep)
}

func TestARatedGameCannotEndBeforeAnyHubWouldKnowToCountIt(t *testing.T) {
	t.Parallel()
	db := &forgetfulStore{Store: openStore(t, stores.Config{Data: t.TempDir()})}
	profiles := players.New(db, players.Config{})
	s := newHub(db, rooms.Config{Profiles: profiles.Results})
	defer s.Close()
	room := s.create(`{"game":"set","rated":true}`)
	var seat rooms.Seat
	for _, seed := range []string{"a", "b"} {
		made := must(profiles.Profiles.Create(t.Context(), "", seed))
		joiner := rooms.Caller{Room: room.Code, Player: rooms.Player{ID: made.Player, Name: made.Name}}
		seat = must(s.Members.Join(t.Context(), joiner, rooms.Joiner{}))
	}
	db.forgets.Store(true)
	must(s.Clients.Command(t.Context(), hostOf(room), []byte(`{"id":"a","type":"start"}`)))

	leave := func() error {
		_, err := s.Clients.Command(t.Context(), rooms.Caller{Room: room.Code, Token: seat.Token}, []byte(`{"id":"b","type":"leave"}`))
		return err
	}
	if err := leave(); err == nil {
		t.Fatal("the game was ended with no reminder stored")
	}
	db.forgets.Store(false)
	if err := leave(); err != nil {
		t.Fatal(err)
	}
}

func TestAGameThatHadNotBeenCountedAtItsBackupCountsOnceRestored(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	from := openHub(t, stores.Config{Data: t.TempDir()}, rooms.Config{})
	profiles := players.New(from.store, players.Config{})
	s := newHub(from.store, rooms.Config{Profiles: uncounting{profiles.Results}, KeepCasual: time.Hour, KeepCompetition: time.Hour})
	defer s.Close()
	room := s.create(`{"game":"set","rated":true}`)
	var seat rooms.Seat
	var leaver string
	for _, seed := range []string{"a", "b"} {
		made := must(profiles.Profiles.Create(ctx, "", seed))
		joiner := rooms.Caller{Room: room.Code, Player: rooms.Player{ID: made.Player, Name: made.Name}}
		seat, leaver = must(s.Members.Join(ctx, joiner, rooms.Joiner{})), made.Player
	}
	must(s.Clients.Command(ctx, hostOf(room), []byte(`{"id":"a","type":"start"}`)))
	must(s.Clients.Command(ctx, rooms.Caller{Room: room.Code, Token: seat.Token}, []byte(`{"id":"b","type":"leave"}`)))
	var backup bytes.Buffer
	must(s.Backups.Export(ctx, &backup))

	db := openStore(t, stores.Config{Data: t.TempDir()})
	results := players.New(db, players.Config{}).Results
	restored := newHub(db, rooms.Config{Profiles: results})
	defer restored.Close()
	_, _, err := restored.Backups.Import(ctx, &backup)
	must(0, err)
	for deadline := time.Now().Add(time.Minute); must(results.Rating(ctx, leaver, "set", "classic")).Value >= 1500; time.Sleep(20 * time.Millisecond) {
		if restored.RunCleanups(ctx, deadline); time.Now().After(deadline) {
			t.Fatal("the game was never counted")
		}
	}
}

type uncounting struct{ rooms.Profiles }

func (uncounting) Count(context.Context, rooms.ProfileReport, int) (rooms.Gain, error) {
	return rooms.Gain{}, errFailed
}
