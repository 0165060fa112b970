package rooms_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"example.com/recess/classes"
	"example.com/recess/internal/store"
	"example.com/recess/rooms"
)

// A taught class has a teacher, the old list and one lesson.
type taught struct {
	*trial
	teacher rooms.Caller
	id      string
	room    rooms.Created
	pupils  []classes.Pupil
}

func (t *trial) teach() taught {
	ctx, c := t.Context(), taught{trial: t}
	_, key, err := t.s.Creator.NewTeacher(ctx, rooms.Caller{})
	c.teacher = rooms.Caller{Token: must(key, err)}
	c.id = must(t.s.classes.Classes.Create(ctx, c.teacher, must(t.s.classes.Access.Teacher(ctx, c.teacher)), "7B")).ID
	c.pupils = must(t.s.classes.Lists.Upload(ctx, c.open(), classes.File{Data: []byte(oldList)})).Pupils
	asked := newRoom(ladder)
	asked.Class = c.id
	c.room = must(t.s.Creator.Create(ctx, c.teacher, asked))
	return c
}

func (c taught) open() classes.Opened {
	return must(c.s.classes.Classes.Open(c.Context(), c.teacher, c.id))
}

func TestAFailedDeletionOfAPupilLeavesThemWholeOrErasesThemWithTheirGuest(t *testing.T) {
	failEachCall(t, func(t *trial, fail func(func() error)) {
		ctx, c := t.Context(), t.teach()
		must(t.s.Members.Join(ctx, hostOf(c.room), noor))
		sam, guest := c.pupils[1], must(t.s.Hosts.Console(ctx, hostOf(c.room))).Members[2].Guest
		must(t.s.classes.Pupils.Merge(ctx, c.open(), sam.Card, guest, ""))
		class := c.open()
		fail(func() error { return t.s.classes.Pupils.Delete(ctx, class, sam.Card) })
		t.wantNoCleanups()
		kept, opens := t.stored("Sam")+t.stored("Noor"), failed(t.s.roomFor(sam.SeatCode)) == nil
		t.want("names, card and class", [3]any{kept, opens, t.class(c.room)}, [3]any{2, true, "Ada Okafor, Sam Leaver"}, [3]any{0, false, "Ada Okafor"})
	})
}

func TestAFailedDeletionOfATeachersClassLeavesAllOrNothing(t *testing.T) {
	failEachCall(t, func(t *trial, fail func(func() error)) {
		c := t.teach()
		class := c.open()
		fail(func() error { return t.s.classes.Classes.Delete(t.Context(), class) })
		t.wantNoCleanups()
		if len(t.rooms()) > 0 {
			t.want("the class", t.class(c.room), "Ada Okafor, Sam Leaver")
			return
		}
		t.want("names stored", t.stored("Ada Okafor"), 0)
		t.want("records: the teacher's account, key and listing", len(t.recordsLeft()), 3)
	})
}

func TestATeachersLessonsLastAsLongAsTheClassAndAnOwnerlessClassAsLongAsItsLessons(test *testing.T) {
	for _, kind := range storeKinds {
		test.Run(kind.name, func(test *testing.T) {
			t := newTrial(test, kind)
			t.config.KeepCompetition = time.Hour
			t.restart()
			kept, loose := t.teach().room, t.lesson("Cy Lund\n")
			t.want("a teacher's lesson is kept for", must(t.real.KeptFor(t.Context(), kept.Code)), store.Forever)
			t.want("another is kept for", must(t.real.KeptFor(t.Context(), loose.Code)), time.Hour)
			t.s.Sweep(t.Context())
			t.want("names stored", t.stored("Cy Lund"), 1)
			must(0, t.real.Delete(t.Context(), loose.Code)) // as if it had expired
			t.s.Sweep(t.Context())
			t.want("names stored afterwards", [2]int{t.stored("Cy Lund"), t.stored("Ada Okafor")}, [2]int{0, 1})
		})
	}
}

func TestAStoredSchoolBecomesATeachersClassFromWhichAPupilCanBeErased(t *testing.T) {
	for _, kind := range storeKinds {
		t.Run(kind.name, func(t *testing.T) {
			var school keptSchool
			stem := "testdata/v1/" + kind.name + ".school"
			must(0, json.Unmarshal(unzipped(stem+".json.gz"), &school))
			ctx, s, tuesday := t.Context(), kind.openCopy(t, unzipped(stem+".store.gz")), school.Rooms["tuesday"]
			_, key, err := s.Creator.NewTeacher(ctx, rooms.Caller{})
			teacher := rooms.Caller{Token: must(key, err)}
			must(0, s.Owned.Adopt(ctx, hostOf(tuesday.Created), must(s.classes.Access.Teacher(ctx, teacher)), "", 0))
			school.check(t, s)

			class := must(s.classes.Classes.Open(ctx, teacher, must(s.classes.Classes.List(ctx, teacher))[0].ID))
			for _, lesson := range class.Lessons {
				if keep := must(s.store.KeptFor(ctx, lesson.Code)); keep != store.Forever || len(class.Lessons) != 2 {
					t.Errorf("one of %d lessons is kept for %v", len(class.Lessons), keep)
				}
			}
			must(0, s.classes.Pupils.Delete(ctx, class, class.Holder(school.Cards["Ada"]).Card))
			for _, lesson := range class.Lessons {
				kept := s.results(rooms.Caller{Room: lesson.Code, Token: key})
				for _, value := range must(s.store.Attached(ctx, lesson.Code)) {
					kept = append(kept, value...)
				}
				if strings.Contains(string(kept), "Okafor") || !strings.Contains(string(kept), "Lindqvist") {
					t.Errorf("a lesson has %s", kept)
				}
			}
		})
	}
}
