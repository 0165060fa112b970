// Package storetest holds the contract that every store must meet, and helpers for testing stores.
package storetest

import (
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"go.uber.org/goleak"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/internal/chain"
)

// Timeout is how long a test waits for what should happen at once, on a machine that may be busy.
const Timeout = 30 * time.Second

// Main runs a package's tests, which must leave no goroutine behind. They mostly wait, so many run at once.
func Main(m *testing.M, options ...goleak.Option) {
	_ = flag.Set("test.parallel", "12") // The command line is read later, and wins.
	goleak.VerifyTestMain(m, options...)
}

// Open returns two hubs' views of a new, empty store, which may be one and the same.
type Open func(t *testing.T) (near, far store.Store)

// Run checks the contract.
func Run(t *testing.T, open Open) {
	t.Helper()
	for name, check := range map[string]func(t *testing.T, near, far store.Store){
		"a log is numbered, stamped and chained": logIsChained,
		"reads come in pages":                    readsArePaged,
		"a code is taken once":                   codeIsTakenOnce,
		"one conditional append wins":            oneConditionalAppendWins,
		"busy rooms keep their order":            busyRoomsKeepOrder,
		"a snapshot is replaced":                 snapshotIsReplaced,
		"a deleted room is gone":                 deletedRoomIsGone,
		"a room expires after its last append":   roomExpires,
		"a log is restored whole":                logIsRestored,
		"rooms are listed":                       roomsAreListed,
		"closing answers every append":           closingAnswers,
		"signals reach listeners":                signalsArrive,
		"a room is listened to again at once":    listeningRestarts,
		"listeners may call the store":           listenersCallBack,
		"attachments are replaced and erased":    attachmentsChange,
		"records are replaced and erased":        recordsChange,
		"the first of many puts stands":          firstPutStands,
		"a swap needs the old value":             swapsCompare,
		"no update is lost":                      updatesAllCount,
		"what lasts is listed":                   lastingIsListed,
		"a room's keep is changed":               keepChanges,
		"indexes hold items":                     indexesHoldItems,
		"records and items expire":               recordsExpire,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			near, far := open(t)
			check(t, near, far)
		})
	}
}

// NewRoom creates a room with a random code and one entry.
func NewRoom(t testing.TB, s store.Store) string {
	t.Helper()
	room := rand.Text()[:8]
	Must(t, s.Create(t.Context(), room, []byte("first"), time.Hour))
	return room
}

// Try appends and waits for the answer.
func Try(s store.Store, a store.Append) (seq store.Seq, err error) {
	answered := make(chan struct{})
	a.Done = func(gotSeq store.Seq, gotErr error) {
		seq, err = gotSeq, gotErr
		close(answered) // A second answer panics.
	}
	s.Append(a)
	<-answered
	return seq, err
}

// Add appends an entry, which must succeed.
func Add(t testing.TB, s store.Store, room, data string) store.Seq {
	t.Helper()
	seq, err := Try(s, store.Append{Room: room, Data: []byte(data)})
	Must(t, err)
	return seq
}

// Log returns a room's whole log, having checked its chain.
func Log(t testing.TB, s store.Store, room string) []store.Entry {
	t.Helper()
	entries, head, err := s.Read(t.Context(), room, 1, 1<<20)
	Must(t, err)
	Must(t, chain.Verify(entries))
	last := entries[len(entries)-1]
	Equal(t, head, store.Head{Seq: last.Seq, Hash: last.Hash, Now: head.Now})
	return entries
}

// Texts returns the entries' data.
func Texts(entries []store.Entry) []string {
	texts := make([]string, len(entries))
	for i, entry := range entries {
		texts[i] = string(entry.Data)
	}
	return texts
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	Is(t, err, nil)
}

// Is ends the test unless err is the one wanted.
func Is(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got error %v, want %v", err, want)
	}
}

// Equal ends the test if the values differ. Nil and empty are alike.
func Equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if reflect.DeepEqual(got, want) {
		return // Under the race detector, cmp takes seconds over a long log.
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

// Eventually waits for a condition.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), Timeout)
	defer cancel()
	for !holds() {
		select {
		case <-ctx.Done():
			t.Fatalf("gave up waiting until %s", what)
		case <-time.After(5 * time.Millisecond):
		}
	}
}
