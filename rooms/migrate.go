package rooms

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/recess/internal/school"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

// In stored format 1 a class had no record: each of its rooms had a list of its own, and an index led to the rooms.

func decodeOldList(data []byte) (pupils []school.Pupil, err error) {
	if data != nil && json.Unmarshal(data, &pupils) != nil {
		return nil, fmt.Errorf("decode class list: %w", state.ErrDamaged)
	}
	return pupils, nil
}

// indexed returns, with only its id and its lessons' codes, a class that has no record.
func (c *Classes) indexed(ctx context.Context, id string, also ...string) (school.Class, error) {
	class := school.Class{ID: id}
	codes, err := c.store.Indexed(ctx, classIndex(id))
	for code := range codes {
		also = append(also, code)
	}
	slices.Sort(also)
	for _, code := range slices.Compact(also) {
		class.Lessons = append(class.Lessons, school.Lesson{Code: code})
	}
	return class, err
}

// An oldLesson is what one room of format 1 knows of its class.
type oldLesson struct {
	school.Lesson
	secret string
	pupils []school.Pupil
}

// migrate stores the class that the rooms with an id make up, or returns ErrNoClass if none has a list.
// The newest list says who is in it. Those who are only on older ones are withdrawn, and so keep their marks.
//
// It changes nothing until it has read every lesson and made sure of the space, and without the space it returns the
// class with store.ErrFull. It then only adds, and the class comes last, so after a kill it simply runs again.
func (c *Classes) migrate(ctx context.Context, id string, also ...string) (school.Class, error) {
	lessons, err := c.oldLessons(ctx, id, also)
	if err != nil {
		return school.Class{}, err
	}
	class, place := school.Class{ID: id, Revision: 1}, map[string]int{}
	for _, lesson := range slices.Backward(lessons) {
		class.Secret = lesson.secret
		class.Note(lesson.Lesson)
		newerList := len(class.Pupils) > 0
		for _, pupil := range lesson.pupils {
			if i, known := place[pupil.Card]; known {
				class.Pupils[i].Reissues = max(class.Pupils[i].Reissues, pupil.Reissues)
				continue
			}
			pupil.Withdrawn, place[pupil.Card] = newerList, len(class.Pupils)
			class.Pupils = append(class.Pupils, pupil)
		}
	}
	if len(class.Pupils) == 0 {
		return school.Class{}, school.ErrNoClass
	}
	seats := without(seatKeys(&class), nil)
	if err := c.checkSpace(ctx, &class, len(seats)); err != nil {
		return class, err
	}
	if err := putSeats(ctx, c.store, seats, []byte(classIndex(id)), store.Forever); err != nil {
		return school.Class{}, err
	}
	return c.school.Create(ctx, class)
}

// checkSpace stores and erases more than a class will take. The file keeps what it has grown by for the next writes.
func (c *Classes) checkSpace(ctx context.Context, class *school.Class, seats int) error {
	// The file rewrites a whole page for each record that changes, and uses the old ones again in later commits.
	const page, mostPages, otherPages = 4 << 10, 128, 16
	record, err := json.Marshal(class)
	if err != nil {
		return fmt.Errorf("encode class: %w", err)
	}
	key := "space:" + class.ID
	if err := c.store.Put(ctx, key, make([]byte, 2*len(record)+page*(min(seats, mostPages)+otherPages)), time.Minute); err != nil {
		return err
	}
	return c.store.Put(ctx, key, nil, 0)
}

// oldLessons are oldest first.
func (c *Classes) oldLessons(ctx context.Context, id string, also []string) (lessons []oldLesson, err error) {
	class, err := c.indexed(ctx, id, also...)
	if err != nil {
		return nil, err
	}
	var mu sync.Mutex
	err = c.eachLesson(ctx, &class, class.Lessons, func(room *live.Room) error {
		attached, err := c.store.Attached(ctx, room.Code())
		if err != nil {
			return err
		}
		var lesson oldLesson
		room.Read(func(room *state.Room) {
			lesson = oldLesson{Lesson: lessonOf(room), secret: room.Origin.Class}
			lesson.pupils, err = decodeOldList(attached[rosterPrefix+room.Members.Roster])
			members := room.Members.ByCard()
			for i, pupil := range lesson.pupils {
				if member := members[pupil.Card]; member != nil {
					lesson.pupils[i].Reissues = member.Reissues
				}
			}
		})
		mu.Lock()
		defer mu.Unlock()
		lessons = append(lessons, lesson)
		return err
	})
	slices.SortFunc(lessons, func(a, b oldLesson) int { return cmp.Compare(a.Created, b.Created) })
	return lessons, err
}
