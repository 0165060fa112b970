package rooms_test

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/recess/classes"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/storetest"
	"example.com/recess/rooms"
)

// openCounter counts the rooms that a hub opens.
type openCounter struct {
	store.Store
	opened atomic.Int32
}

func (c *openCounter) Listen(ctx context.Context, room string, listener store.Listener) (func(), error) {
	c.opened.Add(1)
	return c.Store.Listen(ctx, room, listener)
}

func TestACardListsLessonsThatWereLeftUnfinishedWithoutOpeningThem(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		ctx, db := t.Context(), &openCounter{Store: storeInBubble(t)()}
		s := newHub(db, rooms.Config{NoAddressLimits: true})
		defer s.Close()
		teacher := rooms.Caller{Token: must(s.classes.Teachers.Create(ctx, rooms.Caller{})).Key}
		id := must(s.classes.Classes.Create(ctx, teacher, must(s.classes.Access.Teacher(ctx, teacher)), "7B")).ID
		card := must(s.classes.Lists.Upload(ctx, must(s.classes.Classes.Open(ctx, teacher, id)), classes.File{Data: []byte(listOf(2))})).Pupils[0].SeatCode
		var lessons []rooms.Created
		for range 4 {
			lessons = append(lessons, must(s.Creator.Create(ctx, teacher, newRoom(`{"game":"set","format":"same-deal","title":"Left","class":"`+id+`"}`))))
		}
		find := func() (_ rooms.Openings, opened int32) {
			time.Sleep(2 * time.Hour)
			db.opened.Store(0)
			return must(s.SeatCards.Find(ctx, rooms.Caller{}, card)), db.opened.Load()
		}
		want := must(s.SeatCards.Find(ctx, rooms.Caller{}, card))
		storetest.Equal(t, len(want.Lessons), 4)
		for _, wantOpened := range []int32{4, 0} {
			got, opened := find()
			storetest.Equal(t, decoded(got), decoded(want))
			storetest.Equal(t, opened, wantOpened)
		}

		must(s.Members.Join(ctx, rooms.Caller{Room: lessons[0].Code}, rooms.Joiner{SeatCode: card}))
		storetest.Equal(t, must(s.roomFor(card)), lessons[0].Code)
		s.give(lessons[0], `"type":"start"`)
		s.give(lessons[0], `"type":"finish"`)
		got, _ := find()
		storetest.Equal(t, len(got.Lessons), 3)
	})
}
