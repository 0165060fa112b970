package rooms

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/internal/school"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

// inPlayFor is how long after its last entry a lesson that was begun is taken to be going on.
const inPlayFor = 90 * time.Minute

// SeatCards finds the lessons for a seat card, which names none. A record leads from its code to the class.
type SeatCards struct {
	store   store.Records
	rooms   *opener
	classes *Classes
	limits  addressLimits
	// keep is for guests' codes. Pupils' last as long as their class.
	keep time.Duration
}

const (
	classPrefix = "class:"
	seatPrefix  = "seat:"
)

func seatKey(code string) string { return seatPrefix + secret.Hash(code) }

// classIndex is what a seat's record holds. It also names the index of the rooms of a class that has no record.
func classIndex(id string) string { return classPrefix + id }

// seatKeys names the records of a class's cards. Those of withdrawn pupils stay, for their return.
func seatKeys(class *school.Class) map[string]bool {
	keys := make(map[string]bool, len(class.Pupils))
	for i := range class.Pupils {
		keys[seatKey(class.SeatCode(&class.Pupils[i]))] = true
	}
	return keys
}

// everySeatKey names the records of all the codes that a room has had, withdrawn ones too.
func everySeatKey(room *state.Room) (keys []string) {
	for card, member := range room.Members.ByCard() {
		for reissues := range member.Reissues + 1 {
			keys = append(keys, seatKey(room.SeatCodeOf(card, reissues)))
		}
	}
	return keys
}

func putSeats(ctx context.Context, records store.Records, keys []string, value []byte, keep time.Duration) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(64)
	for _, key := range keys {
		group.Go(func() error { return records.Put(ctx, key, value, keep) })
	}
	return group.Wait()
}

// register must be done before the codes are shown to anyone.
func (c *SeatCards) register(ctx context.Context, classSecret string, codes []string) error {
	keys := make([]string, len(codes))
	for i, code := range codes {
		keys[i] = seatKey(code)
	}
	return putSeats(ctx, c.store, keys, []byte(classIndex(school.IDOf(classSecret))), c.keep)
}

// registerReleased registers the new codes of guests whose seats were released and haven't been taken again.
func (c *SeatCards) registerReleased(ctx context.Context, room *live.Room) error {
	released := func(m *state.Member) bool { return !m.Listed && m.Reissues > 0 && m.Status != state.In }
	var class string
	var codes []string
	room.Read(func(room *state.Room) { class, codes = room.Origin.Class, room.Members.SeatCodes(released) })
	return c.register(ctx, class, codes)
}

// An OpenLesson is one that a card has a seat in.
type OpenLesson struct {
	Code    string     `json:"code"`
	Title   string     `json:"title"`
	Created store.Time `json:"created"`
	// Due is set for homework.
	Due store.Time `json:"due,omitempty"`
	// InPlay is set if it has begun, and something has happened in it lately.
	InPlay bool `json:"inPlay"`
	// Gathering is the same for a lesson that has people in it, whether or not it has begun.
	Gathering bool `json:"gathering"`
	over      bool
}

// likelihood is higher for a lesson that a pupil is more likely to want.
func (l OpenLesson) likelihood() int {
	return -slices.Index([]bool{l.InPlay, l.Gathering, !l.over, true}, true)
}

// Openings is where a seat card leads.
type Openings struct {
	// Code is the first of Lessons or, without any, the newest that has ended. It is "" if there is none.
	Code string `json:"code,omitempty"`
	// Lessons are those that haven't ended, the likeliest first.
	Lessons []OpenLesson `json:"lessons"`
}

// Find returns the lessons that a seat code opens.
func (c *SeatCards) Find(ctx context.Context, caller Caller, typed string) (Openings, error) {
	return guessing(ctx, c, caller, typed, c.openings)
}

// Pupil returns whose card a seat code is, and their class.
func (c *SeatCards) Pupil(ctx context.Context, caller Caller, typed string) (class school.Class, pupil *school.Pupil, err error) {
	pupil, err = guessing(ctx, c, caller, typed, func(ctx context.Context, seatCode string) (*school.Pupil, error) {
		if class, err = c.classOf(ctx, seatCode); err != nil {
			return nil, err
		}
		if holder := class.Holder(seatCode); holder != nil {
			return holder, nil
		}
		return nil, store.ErrNotFound
	})
	return class, pupil, err
}

// guessing counts a code that leads nowhere against the caller's address, and reveals nothing to one that has guessed too much.
func guessing[T any](ctx context.Context, c *SeatCards, caller Caller, typed string, find func(context.Context, string) (T, error)) (none T, _ error) {
	found, err := withTimeout(ctx, c.rooms, func(ctx context.Context) (T, error) {
		return find(ctx, secret.ReadCode(typed, secret.SeatCodeLength))
	})
	var wrong error
	if errors.Is(err, store.ErrNotFound) {
		wrong = state.ErrBadSeatCode
	}
	if refused := c.limits.checkGuess(ctx, caller.Address, wrong); refused != nil {
		return none, refused
	}
	return found, err
}

// classOf returns the class that a code was issued in, settled. For a guest in a room without a list,
// it has only an id and that lesson.
func (c *SeatCards) classOf(ctx context.Context, seatCode string) (school.Class, error) {
	index, err := c.store.Get(ctx, seatKey(seatCode))
	if err != nil {
		return school.Class{}, err
	}
	id := strings.TrimPrefix(string(index), classPrefix)
	class, err := c.classes.school.Get(ctx, id)
	if errors.Is(err, school.ErrNoClass) {
		class, err = c.classes.migrate(ctx, id)
	}
	switch {
	case errors.Is(err, school.ErrNoClass):
		return c.classes.indexed(ctx, id)
	case err != nil:
		return class, err
	}
	return c.classes.settleOpen(ctx, class)
}

func (c *SeatCards) openings(ctx context.Context, seatCode string) (Openings, error) {
	class, err := c.classOf(ctx, seatCode)
	if err != nil {
		return Openings{}, err
	}
	lessons, toOpen := []OpenLesson{}, class.OpenLessons()
	// A pupil has a seat in every unfinished lesson. Only its room knows a guest's.
	if class.Holder(seatCode) != nil {
		var resting []school.Lesson
		toOpen, resting = c.classes.splitResting(ctx, toOpen)
		for _, lesson := range resting {
			lessons = append(lessons, OpenLesson{Code: lesson.Code, Title: lesson.Title, Created: lesson.Created})
		}
	}
	var mu sync.Mutex
	if err := c.classes.eachLesson(ctx, &class, toOpen, func(room *live.Room) error {
		mu.Lock()
		defer mu.Unlock()
		room.Read(func(room *state.Room) {
			if holder := seatHolder(room, &class, seatCode); holder != nil {
				lessons = append(lessons, openLessonOf(room, holder.ID))
			}
		})
		return nil
	}); err != nil {
		return Openings{}, err
	}
	if len(lessons) == 0 && class.Holder(seatCode) == nil {
		return Openings{}, store.ErrNotFound
	}
	place := func(l OpenLesson) int {
		return slices.IndexFunc(class.Lessons, func(other school.Lesson) bool { return other.Code == l.Code })
	}
	slices.SortFunc(lessons, func(a, b OpenLesson) int {
		return cmp.Or(cmp.Compare(b.likelihood(), a.likelihood()), cmp.Compare(place(b), place(a)))
	})
	var found Openings
	if len(lessons) > 0 {
		found.Code = lessons[0].Code
	}
	found.Lessons = slices.DeleteFunc(lessons, func(l OpenLesson) bool { return l.over })
	return found, nil
}

func openLessonOf(room *state.Room, member state.MemberID) OpenLesson {
	lesson := lessonOf(room)
	lately := room.Rounds.Phase != state.Over && !room.Settings.IsHomework() && usedLately(room)
	return OpenLesson{
		Code: lesson.Code, Title: lesson.Title, Created: lesson.Created, Due: room.Homework.DueFor(member), over: !room.TakesPupil(member),
		InPlay:    lately && room.Rounds.Number > 0,
		Gathering: lately && slices.ContainsFunc(room.Members.All, func(m *state.Member) bool { return m.Status == state.In }),
	}
}

// seatHolder returns whose seat a code opens, or nil. The class has the last word, since a finished lesson may be behind it.
func seatHolder(room *state.Room, class *school.Class, seatCode string) *state.Member {
	holder := room.Members.SeatHolder(seatCode)
	if holder == nil || slices.Contains(class.Erased, holder.Card) {
		return nil
	}
	if pupil := class.Pupil(holder.Card); pupil != nil && (pupil.Withdrawn || class.SeatCode(pupil) != seatCode) {
		return nil
	}
	return holder
}

// seat points a join at the seat that a code opens in a room.
func (c *SeatCards) seat(ctx context.Context, caller Caller, room *live.Room, typed string, entry *state.JoinEntry) error {
	_, err := guessing(ctx, c, caller, typed, func(ctx context.Context, seatCode string) (none struct{}, err error) {
		if err := c.rooms.catchUp(ctx, room); err != nil {
			return none, err
		}
		class, err := c.classes.ofRoom(ctx, room)
		if err == nil {
			class, err = c.classes.settleOpen(ctx, class, room.Code())
		}
		if err != nil && !errors.Is(err, school.ErrNoClass) {
			return none, err
		}
		err = store.ErrNotFound
		room.Read(func(room *state.Room) {
			if holder := seatHolder(room, &class, seatCode); holder != nil {
				entry.Member, entry.Joiner.Reissues, err = holder.ID, holder.Reissues, nil
			}
		})
		return none, err
	})
	return err
}
