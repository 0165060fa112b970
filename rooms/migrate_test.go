package rooms_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/stores"
	"example.com/recess/rooms"
)

const oldSchool = "testdata/v1/embedded.school"

func readOldSchool() (school keptSchool) {
	must(0, json.Unmarshal(unzipped(oldSchool+".json.gz"), &school))
	return school
}

func copyOldSchool(t *testing.T) stores.Config {
	where := stores.Config{Data: t.TempDir()}
	must(0, os.WriteFile(filepath.Join(where.Data, "recess.db"), unzipped(oldSchool+".store.gz"), 0o600))
	return where
}

// A watchedStore passes each write of a record through around, with the size of its value.
type watchedStore struct {
	store.Store
	around func(size int, write func() error) error
}

func (w watchedStore) Put(ctx context.Context, key string, value []byte, keep time.Duration) error {
	return w.around(len(value), func() error { return w.Store.Put(ctx, key, value, keep) })
}

func (w watchedStore) Swap(ctx context.Context, key string, old, value []byte, keep time.Duration) error {
	return w.around(len(value), func() error { return w.Store.Swap(ctx, key, old, value, keep) })
}

func (w watchedStore) Index(ctx context.Context, index, key string, value []byte, keep time.Duration) error {
	return w.around(len(value), func() error { return w.Store.Index(ctx, index, key, value, keep) })
}

func countLasting(t *testing.T, db store.Store) (count int) {
	for record, err := range db.Lasting(t.Context()) {
		must(record, err)
		count++
	}
	return count
}

// migrateUntilKilled is a process of its own, which is killed outright once so many writes have been made.
func migrateUntilKilled(t *testing.T, data string, writes int) {
	var oneAtATime sync.Mutex
	s := newHub(watchedStore{openStore(t, stores.Config{Data: data}), func(_ int, write func() error) error {
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		err := write()
		if writes--; writes == 0 {
			fmt.Println("killing")
			must(0, must(os.FindProcess(os.Getpid())).Kill())
			select {}
		}
		return err
	}}, rooms.Config{})
	defer s.Close()
	_, _, err := s.Classes.OfRoom(t.Context(), hostOf(readOldSchool().Rooms["tuesday"].Created))
	must(0, err)
}

func TestAKillAtAnyWriteOfAMigrationLosesNothing(t *testing.T) {
	if writes, data, isChild := strings.Cut(os.Getenv("RECESS_KILL_AFTER"), " "); isChild {
		migrateUntilKilled(t, data, must(strconv.Atoi(writes)))
		return
	}
	t.Parallel()
	var lasting []int
	for writes, killed := 1, true; killed; writes++ {
		where := copyOldSchool(t)
		child := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		child.Env = append(os.Environ(), fmt.Sprint("RECESS_KILL_AFTER=", writes, " ", where.Data))
		output, err := child.CombinedOutput()
		if killed = string(output) == "killing\n"; killed != (err != nil) {
			t.Fatalf("%v: %s", err, output)
		}
		s := openHub(t, where, rooms.Config{})
		lasting = append(lasting, countLasting(t, s.store))
		readOldSchool().check(t, s)
		s.shutDown()
	}
	if len(lasting) < 8 || lasting[0] == lasting[len(lasting)-1] {
		t.Errorf("the kills didn't span a migration: they left %v lasting records", lasting)
	}
}

func TestAMigrationThatCannotFinishDoesNotBegin(t *testing.T) {
	t.Parallel()
	for _, then := range []string{"space is freed", "the class is deleted"} {
		school, ctx := readOldSchool(), t.Context()
		var space atomic.Int64
		space.Store(400) // enough for the seat cards, but not for the class
		db := watchedStore{openStore(t, copyOldSchool(t)), func(size int, write func() error) error {
			if int64(size) > space.Load() {
				return store.ErrFull
			}
			return write()
		}}
		s, before, host := newHub(db, rooms.Config{}), countLasting(t, db), hostOf(school.Rooms["tuesday"].Created)
		t.Cleanup(s.Close)

		if _, _, err := s.Classes.OfRoom(ctx, host); !errors.Is(err, store.ErrFull) || countLasting(t, db) != before {
			t.Errorf("got %v, and %d lasting records where there were %d", err, countLasting(t, db), before)
		}
		if results := string(s.results(host)); !strings.Contains(results, "Ada Okafor") {
			t.Errorf("the results are %s", results)
		}
		if then == "space is freed" {
			space.Store(1 << 20)
			school.check(t, s)
			continue
		}
		must(0, s.Deleter.Delete(ctx, host, true))
		for _, lesson := range []string{"monday", "tuesday"} {
			if _, err := db.Head(ctx, school.Rooms[lesson].Code); !errors.Is(err, store.ErrNotFound) {
				t.Errorf("%s wasn't deleted: %v", lesson, err)
			}
		}
	}
}
