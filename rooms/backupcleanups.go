package rooms

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"example.com/recess/internal/school"
	"example.com/recess/internal/secret"
)

// A backup isn't of one instant, so it can have a part of a class that was being deleted or changed.
// It therefore ends with those cleanups, and an import finishes them.

// exportCleanups writes those that are pending, and the deletions that have ended since the earlier ones.
func (b *Backups) exportCleanups(ctx context.Context, encoder *json.Encoder, earlier map[string][]byte) error {
	// A deletion moves from the first index to the second, so in this order none is missed.
	notes, err := b.store.Indexed(ctx, cleanupIndex)
	if err != nil {
		return err
	}
	ended, err := b.store.Indexed(ctx, deletionIndex)
	if err != nil {
		return err
	}
	maps.DeleteFunc(ended, func(name string, _ []byte) bool { return earlier[name] != nil })
	maps.Insert(ended, maps.All(notes))
	for _, data := range ended {
		// An import works out the other kinds from the rooms' logs.
		var task cleanup
		if json.Unmarshal(data, &task) == nil && (task.Class != nil || task.Deletion != nil) {
			if err := encoder.Encode(backupLine{Cleanup: &task}); err != nil {
				return err
			}
		}
	}
	return nil
}

// imported is what an import has added, which is all that it may delete.
type imported struct {
	rooms   map[string]roomIdentity
	classes map[string]bool
	// lessons has the codes of the backup's competitions, added or not, under their classes' ids.
	lessons map[string][]string
}

// importCleanup runs a backup's cleanup, and returns how many of the added rooms it deleted.
func (b *Backups) importCleanup(ctx context.Context, task cleanup, added imported) (deleted int, err error) {
	if plan := task.Deletion; plan != nil {
		if _, err := b.classes.school.Get(ctx, plan.Class); err == nil && !added.classes[plan.Class] {
			return 0, nil
		} else if err != nil && !errors.Is(err, school.ErrNoClass) {
			return 0, err
		}
		for i, room := range plan.Rooms {
			plan.Rooms[i].Epoch = 0 // No room has this one.
			if now, ours := added.rooms[room.Code]; ours && now.WatchID == room.WatchID {
				plan.Rooms[i] = now
				delete(added.rooms, room.Code)
				deleted++
			}
		}
	}
	name := secret.New()
	if err = b.cleanups.schedule(ctx, name, cleanupDelay, task); err == nil {
		err = b.cleanups.run(ctx, task)
	}
	if err != nil {
		return 0, fmt.Errorf("finish what was under way when the backup was made: %w", err)
	}
	b.cleanups.end(ctx, name, task)
	return deleted, nil
}
