package rooms

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"example.com/recess/internal/recent"
	"example.com/recess/internal/school"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

// sweepInterval is how long a class that is nobody's may outlast its lessons.
const sweepInterval = 10 * time.Minute

// A Deleter removes rooms and classes, and the records that lead to them.
type Deleter struct {
	store     store.Store
	directory live.Directory
	fullList  *recent.Cache[struct{}, []Listing]
	rooms     *opener
	auth      *authorizer
	classes   *Classes
	cleanups  *cleanups
	// profiles may be nil.
	profiles live.Profiles
}

// A deletion is all that is to go, noted while the rooms can still say. It names nobody, and opens nothing.
type deletion struct {
	// Class is an id, or "" for a casual room. Whole is set if the class goes too.
	Class string         `json:"class,omitempty"`
	Whole bool           `json:"whole,omitempty"`
	Rooms []roomIdentity `json:"rooms"`
	// Seats are the records of every seat code that the rooms ever had.
	Seats map[string]bool `json:"seats,omitempty"`
}

// A roomIdentity tells a room from one that takes its code later, and from its own backup, which has a new epoch.
type roomIdentity struct {
	Code    string `json:"code"`
	WatchID string `json:"watchId"`
	Epoch   int    `json:"epoch"`
}

func identityOf(room *state.Room) roomIdentity {
	return roomIdentity{room.Origin.Code, room.Origin.WatchID, room.Epoch}
}

func (d *deletion) add(room *state.Room) {
	d.Rooms = append(d.Rooms, identityOf(room))
	for _, key := range everySeatKey(room) {
		d.Seats[key] = true
	}
}

// Delete removes a room for good, and if asked its class with every other lesson.
func (d *Deleter) Delete(ctx context.Context, caller Caller, wholeClass bool) error {
	h, err := d.auth.enter(ctx, caller, needHelper)
	if err != nil {
		return err
	}
	defer h.Release()
	if err := d.auth.mayDelete(ctx, h, wholeClass); err != nil {
		return err
	}
	return d.delete(ctx, wholeClass, func(ctx context.Context) (*deletion, error) {
		if err := d.countOwed(ctx, h.Room); err != nil {
			return nil, err
		}
		return d.planRoom(ctx, h.Room, wholeClass)
	})
}

// DeleteClass removes a class with its lessons. Its caller checks who may.
func (d *Deleter) DeleteClass(ctx context.Context, class school.Class) error {
	return d.delete(ctx, true, func(ctx context.Context) (*deletion, error) { return d.planClass(ctx, class, "") })
}

func (d *Deleter) delete(ctx context.Context, wholeClass bool, makePlan func(context.Context) (*deletion, error)) error {
	timeout := requestTimeout
	if wholeClass {
		timeout = cleanupTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	plan, err := makePlan(ctx)
	if err != nil {
		return d.rooms.explainTimeout(ctx, err)
	}
	// Deleting is how a full store gets space, so that mustn't wait for space for the cleanup.
	name, task := secret.New(), cleanup{Deletion: plan}
	if err := d.cleanups.schedule(ctx, name, cleanupDelay, task); err != nil && !errors.Is(err, store.ErrFull) {
		return err
	}
	if err := d.deleteRooms(ctx, plan); err != nil {
		return err
	}
	if err := d.eraseRecords(ctx, plan); err == nil {
		d.cleanups.end(ctx, name, task)
	} else if plan.Whole {
		return err // The class's names may still be there.
	}
	return nil
}

func (d *Deleter) planRoom(ctx context.Context, room *live.Room, wholeClass bool) (*deletion, error) {
	plan := &deletion{Seats: map[string]bool{}}
	class, err := d.classes.ofRoom(ctx, room)
	if errors.Is(err, store.ErrFull) && class.ID != "" {
		err = nil // An old class needn't be migrated to be deleted.
	}
	if err == nil && wholeClass {
		plan, err = d.planClass(ctx, class, room.Code())
	}
	if err != nil && !errors.Is(err, school.ErrNoClass) {
		return nil, err
	}
	// The room that gives the authority goes last, so that a failed request can be repeated.
	room.Read(func(room *state.Room) {
		if plan.add(room); !room.Casual() {
			plan.Class = school.IDOf(room.Origin.Class)
		}
	})
	return plan, nil
}

func (d *Deleter) planClass(ctx context.Context, class school.Class, except string) (*deletion, error) {
	plan := &deletion{Class: class.ID, Whole: true, Seats: map[string]bool{}}
	var mu sync.Mutex
	return plan, d.classes.eachLesson(ctx, &class, class.Lessons, func(room *live.Room) error {
		mu.Lock()
		defer mu.Unlock()
		if room.Code() != except {
			room.Read(plan.add)
		}
		return nil
	})
}

func (d *Deleter) deleteRooms(ctx context.Context, plan *deletion) error {
	for _, target := range plan.Rooms {
		err := d.rooms.with(ctx, target.Code, func(room *live.Room) error {
			if err := d.rooms.catchUp(ctx, room); err != nil {
				return err
			}
			same := false
			if room.Read(func(room *state.Room) { same = identityOf(room) == target }); !same {
				return nil
			}
			if err := d.store.Delete(ctx, target.Code); err != nil {
				return err
			}
			_ = room.Sync(ctx) // This tells the replica, which would otherwise hear a moment later.
			return nil
		})
		if err != nil && !isNoRoom(err) {
			return err
		}
	}
	return nil
}

// eraseRecords erases what led to the deleted rooms, and then their class if it is to go.
func (d *Deleter) eraseRecords(ctx context.Context, plan *deletion) error {
	restored := false
	for _, target := range plan.Rooms {
		_, err := d.store.Head(ctx, target.Code)
		if isNoRoom(err) {
			err = d.forgetRoom(ctx, plan, target)
		} else {
			restored = true
		}
		if err != nil {
			return err
		}
	}
	if plan.Class == "" || restored {
		return nil
	}
	class, err := d.classes.school.Get(ctx, plan.Class)
	if err != nil && !errors.Is(err, school.ErrNoClass) {
		return err
	}
	if err := putSeats(ctx, d.store, without(plan.Seats, seatKeys(&class)), nil, 0); err != nil || class.ID == "" {
		return err
	}
	// Nothing leads to a class that is nobody's but its lessons.
	if plan.Whole || class.Teacher == "" && len(class.Lessons) == 0 {
		return d.eraseClass(ctx, class)
	}
	return nil
}

func (d *Deleter) forgetRoom(ctx context.Context, plan *deletion, room roomIdentity) error {
	err := errors.Join(
		d.directory.Unlist(ctx, room.Code), d.store.Put(ctx, live.WatchKey(room.WatchID), nil, 0), d.auth.ring.ForgetRoom(ctx, room.WatchID),
	)
	d.fullList.Clear()
	if err == nil && plan.Class != "" {
		err = d.store.Index(ctx, classIndex(plan.Class), room.Code, nil, 0)
	}
	if err == nil && plan.Class != "" && !plan.Whole {
		err = d.classes.forgetLesson(ctx, plan.Class, room.Code)
	}
	return err
}

// eraseClass erases the record last, since that says what else there is.
func (d *Deleter) eraseClass(ctx context.Context, class school.Class) error {
	// One that was made meanwhile, or is too damaged to open, would otherwise be kept for ever.
	for _, lesson := range class.Lessons {
		if !lesson.Kept {
			continue
		}
		if err := d.store.Delete(ctx, lesson.Code); err != nil && !isNoRoom(err) {
			return err
		}
	}
	if err := errors.Join(putSeats(ctx, d.store, without(seatKeys(&class), nil), nil, 0), d.auth.ring.WithdrawAll(ctx, class.ID)); err != nil {
		return err
	}
	return d.store.Erasing(ctx, func() error { return d.classes.school.Erase(ctx, class.ID, class.Teacher) })
}

// sweepLoop runs until the context ends.
func (d *Deleter) sweepLoop(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(sweepInterval):
			d.sweep(ctx)
		}
	}
}

// sweep erases the classes that are nobody's and whose lessons have all expired. What fails is left for the next time.
func (d *Deleter) sweep(ctx context.Context) {
	classes, _ := d.classes.school.Of(ctx, "")
	for _, class := range classes {
		slices.Reverse(class.Lessons) // The newest is the likeliest to be there.
		if !slices.ContainsFunc(class.Lessons, func(lesson school.Lesson) bool {
			_, err := d.store.Head(ctx, lesson.Code)
			return !errors.Is(err, store.ErrNotFound)
		}) {
			_ = d.eraseClass(ctx, class)
		}
	}
}
