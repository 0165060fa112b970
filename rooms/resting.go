package rooms

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/internal/school"
	"example.com/recess/rooms/internal/state"
)

// rests gathers the lessons that were left unfinished, and in which nothing has happened lately.
// A class can leave hundreds so in a year, and each seat card would open them all.
type rests struct {
	mu sync.Mutex
	// hashes has each one's last entry, by its code.
	hashes map[string]string
}

// add passes over homework, which ends by the clock.
func (r *rests) add(room *state.Room) {
	if room.Rounds.Phase == state.Over || room.Settings.IsHomework() || usedLately(room) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.hashes == nil {
		r.hashes = map[string]string{}
	}
	r.hashes[room.Origin.Code] = room.Hash
}

func usedLately(room *state.Room) bool {
	return time.Since(time.UnixMilli(int64(room.Stamp))) < inPlayFor
}

// noteRests is for lessons that are settled. It only spares work, so it may fail, as on a full store.
func (c *Classes) noteRests(ctx context.Context, class *school.Class, hashes map[string]string) {
	isNews := func(lesson school.Lesson) bool {
		return hashes[lesson.Code] != "" && hashes[lesson.Code] != lesson.RestsAt
	}
	if !slices.ContainsFunc(class.Lessons, isNews) {
		return
	}
	_, _ = c.school.Update(ctx, class.ID, func(class *school.Class) error {
		for i, lesson := range class.Lessons {
			if isNews(lesson) {
				class.Lessons[i].RestsAt = hashes[lesson.Code]
			}
		}
		return nil
	})
}

// splitResting sets apart the lessons whose logs still end where they came to rest.
func (c *Classes) splitResting(ctx context.Context, lessons []school.Lesson) (awake, resting []school.Lesson) {
	unchanged := make([]bool, len(lessons))
	var group errgroup.Group
	group.SetLimit(headsAtOnce)
	for i, lesson := range lessons {
		if lesson.RestsAt != "" {
			group.Go(func() error {
				head, err := c.store.Head(ctx, lesson.Code)
				unchanged[i] = err == nil && head.Hash == lesson.RestsAt
				return nil // Opening the lesson will show what is wrong.
			})
		}
	}
	_ = group.Wait()
	for i, lesson := range lessons {
		if unchanged[i] {
			resting = append(resting, lesson)
		} else {
			awake = append(awake, lesson)
		}
	}
	return awake, resting
}
