package rooms_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"testing"

	"example.com/recess/internal/backup"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/stores"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/rooms"
)

func TestADamagedRoomHoldsUpNothingElseInABackup(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	s := openHub(t, stores.Config{Redis: redis.URL}, rooms.Config{})
	sound := s.create(ladder)
	must(s.upload(hostOf(sound), oldList))
	for name, c := range map[string]struct {
		damage   func(log string)
		readable string
	}{
		"a malformed entry": {func(log string) { redis.Do("lset", log, 1, "rubbish") }, "[1 3 4] 3"},
		"a changed entry":   {func(log string) { redis.Do("lset", log, 1, redis.Do("lindex", log, 1)+" ") }, "[1 2 3 4] 3"},
		"a malformed end":   {func(log string) { redis.Do("lset", log, -1, "rubbish") }, "[] 3"},
		"another type":      {func(log string) { redis.Do("set", log, "rubbish") }, "[] 3"},
	} {
		room := s.create(ladder)
		for _, guest := range []string{"Noor", "Gita", "Sam"} {
			must(s.Members.Join(t.Context(), rooms.Caller{Room: room.Code}, rooms.Joiner{Name: guest}))
		}
		log := "recess:{" + room.Code + "}"
		c.damage(log)
		var file strings.Builder
		count, err := s.Backups.Export(t.Context(), &file)
		if lacks, _ := errors.AsType[backup.Unreadable](err); count != 1 || len(lacks) != 1 || !strings.Contains(err.Error(), room.Code) {
			t.Errorf("%s: %d rooms were exported, and the error is %v", name, count, err)
		}
		var kept struct {
			ReadableEntries     []store.Entry
			ReadableAttachments map[string][]byte
		}
		must(0, json.Unmarshal([]byte(regexp.MustCompile(`.*"unreadable".*`).FindString(file.String())), &kept))
		var seqs []store.Seq
		for _, entry := range kept.ReadableEntries {
			seqs = append(seqs, entry.Seq)
		}
		if got := fmt.Sprint(seqs, len(kept.ReadableAttachments)); got != c.readable {
			t.Errorf("%s: the entries and the count of names that were kept are %s, want %s", name, got, c.readable)
		}

		restored := newTrial(t, storeKinds[0])
		added, _, err := restored.s.Backups.Import(t.Context(), strings.NewReader(file.String()))
		if added != 1 || err == nil || !strings.Contains(err.Error(), room.Code+`": it couldn't be read`) {
			t.Errorf("%s: %d rooms were imported, and the error is %v", name, added, err)
		}
		restored.want("the class", restored.class(sound), "Ada Okafor, Sam Leaver")
		redis.Do("del", log)
	}
}

// A steppedStore calls a function before each room and record that it lists.
type steppedStore struct {
	store.Store
	step func()
}

func stepping[T any](items iter.Seq2[T, error], step func()) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for item, err := range items {
			if step(); !yield(item, err) {
				return
			}
		}
	}
}

func (s steppedStore) Rooms(ctx context.Context) iter.Seq2[string, error] {
	return stepping(s.Store.Rooms(ctx), s.step)
}

func (s steppedStore) Lasting(ctx context.Context) iter.Seq2[store.Record, error] {
	return stepping(s.Store.Lasting(ctx), s.step)
}

func TestAStoreThatGoesAwayFailsABackup(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	s := newHub(steppedStore{openStore(t, stores.Config{Redis: redis.URL}), redis.Kill}, rooms.Config{})
	defer s.Close()
	s.create(ladder)
	var file strings.Builder
	if _, err := s.Backups.Export(t.Context(), &file); !errors.Is(err, store.ErrUnavailable) || strings.Contains(file.String(), "unreadable") {
		t.Errorf("got %v and %s", err, &file)
	}
}

// teachTwice makes a class with two lessons.
func (t *trial) teachTwice() taught {
	c, asked := t.teach(), newRoom(ladder)
	asked.Class = c.id
	must(t.s.Creator.Create(t.Context(), c.teacher, asked))
	return c
}

// restored imports a backup, and then counts the lessons, the places that have a pupil's name, and the cards that work.
func (c taught) restored(file string) string {
	added, _, err := c.s.Backups.Import(c.Context(), strings.NewReader(file))
	must(added, err)
	cards := 0
	for _, pupil := range c.pupils {
		if failed(c.s.roomFor(pupil.SeatCode)) == nil {
			cards++
		}
	}
	return fmt.Sprintf("%d added, %d lessons, %d names, %d cards", added, len(c.rooms()), c.stored("Ada"), cards)
}

const wholeClass, noClass = "2 added, 2 lessons, 1 names, 2 cards", "0 added, 0 lessons, 0 names, 0 cards"

func TestABackupOfAnUnfinishedDeletionRestoresAllOrNothing(t *testing.T) {
	failEachCall(t, func(t *trial, fail func(func() error)) {
		c := t.teachTwice()
		class := c.open()
		fail(func() error { return t.s.classes.Classes.Delete(t.Context(), class) })
		file := exported(t.T, t.s)
		t.empty()
		t.want("what is restored", c.restored(file), wholeClass, noClass)
		t.wantNoCleanups()
	})
}

func TestADeletionThatOvertakesABackupRestoresNothingAndSparesAnEarlierOne(t *testing.T) {
	t.Parallel()
	for _, kind := range storeKinds {
		t.Run(kind.name, func(test *testing.T) {
			t := newTrial(test, kind)
			for at := 1; ; at++ {
				c := t.teachTwice()
				earlier := exported(test, t.s)
				steps := 0
				exporter := newHub(steppedStore{t.real, func() {
					if steps++; steps == at {
						must(0, t.s.classes.Classes.Delete(t.Context(), c.open()))
					}
				}}, t.config)
				file := exported(test, exporter)
				exporter.Close()
				if t.empty(); steps < at {
					t.want("the backup had steps", at > 5, true)
					return
				}
				t.want(fmt.Sprint("after a deletion at step ", at), c.restored(file), noClass)
				t.want("from the earlier backup", c.restored(earlier), wholeClass)
				t.want("from the later one again", c.restored(file), "0 added, 2 lessons, 1 names, 2 cards")
				again := exported(test, t.s)
				t.empty()
				t.want("from a new backup of that", c.restored(again), wholeClass)
				t.empty()
			}
		})
	}
}

func TestABackupOfAnUnfinishedChangeRestoresOnlyCardsThatArePupils(t *testing.T) {
	failEachCall(t, func(t *trial, fail func(func() error)) {
		room := t.lesson(oldList)
		fail(func() error { return failed(t.s.upload(hostOf(room), newList)) })
		file := exported(t.T, t.s)
		t.runCleanups()
		want := strings.Count(exported(t.T, t.s), `"key":"seat`)
		t.empty()
		added, _, err := t.s.Backups.Import(t.Context(), strings.NewReader(file))
		must(added, err)
		t.want("cards", strings.Count(exported(t.T, t.s), `"key":"seat`), want)
	})
}
