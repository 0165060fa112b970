package rooms

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/internal/refusal"
	"example.com/recess/internal/school"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/format"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

const (
	// summaryPrefix changes whenever a Summary would come out differently, so that older ones are passed over.
	summaryPrefix = "summary1:"
	// keepSummary outlasts a school year. A summary isn't kept for ever, since a backup has no need of it.
	keepSummary = 400 * 24 * time.Hour
	// headsAtOnce can share a round trip to the store. Replaying a log takes a core, so fewer do that at once.
	headsAtOnce, replaysAtOnce = 64, 4
)

// A Summary is what a term needs of one lesson. It names nobody.
type Summary struct {
	// Seq and Hash name the entry that it came from.
	Seq    store.Seq `json:"seq"`
	Hash   string    `json:"hash"`
	Title  string    `json:"title,omitempty"`
	Format string    `json:"format"`
	// Marked lessons give marks, and the others only places.
	Marked bool `json:"marked,omitempty"`
	// Seats has those who have a result, and those who were absent.
	Seats []SeatSummary `json:"seats,omitempty"`
	// Damaged is set instead of the rest if the lesson's log can't be read.
	Damaged bool `json:"-"`
}

// A SeatSummary is how one seat did.
type SeatSummary struct {
	Card    string   `json:"c"`
	Present bool     `json:"p,omitempty"`
	MadeUp  bool     `json:"u,omitempty"`
	Mark    *float64 `json:"m,omitempty"`
	Rank    int      `json:"r,omitempty"`
}

// Summaries sums up a class's lessons. Each log is the truth, so a cached summary is used only while
// its log still ends where it did. Its callers check who may see them.
type Summaries struct {
	store  store.Store
	school school.Classes
	rooms  *opener
	// replays has room for those that may run at once, across all requests.
	replays chan struct{}
}

// Of returns a summary for each of the class's lessons, or nil for one that is no more.
func (s *Summaries) Of(ctx context.Context, class *school.Class) ([]*Summary, error) {
	cached, err := s.store.Indexed(ctx, school.Extras(class.ID))
	if err != nil {
		return nil, err
	}
	summaries := make([]*Summary, len(class.Lessons))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(headsAtOnce)
	for i, lesson := range class.Lessons {
		data := cached[summaryPrefix+lesson.Code]
		delete(cached, summaryPrefix+lesson.Code)
		group.Go(func() (err error) {
			switch summaries[i], err = s.current(groupCtx, class.ID, lesson.Code, data); {
			case errors.Is(err, store.ErrNotFound) || isNoRoom(err):
				return nil
			case refusal.Code(err) == "room_damaged":
				summaries[i], err = &Summary{Title: lesson.Title, Damaged: true}, nil
			}
			return err
		})
	}
	// What is left is of lessons that were deleted. If this fails, the next reader tries again.
	for key := range cached {
		if strings.HasPrefix(key, summaryPrefix) {
			_ = s.store.Index(ctx, school.Extras(class.ID), key, nil, 0)
		}
	}
	return summaries, group.Wait()
}

func (s *Summaries) current(ctx context.Context, class, code string, cached []byte) (*Summary, error) {
	head, err := s.store.Head(ctx, code)
	if err != nil {
		return nil, err
	}
	if summary := new(Summary); json.Unmarshal(cached, summary) == nil && summary.Seq == head.Seq && summary.Hash == head.Hash {
		return summary, nil
	}
	select {
	case s.replays <- struct{}{}:
	case <-ctx.Done():
		return nil, refusal.ErrSlow
	}
	room, err := s.rooms.registry.Peek(ctx, code)
	<-s.replays
	switch {
	case err != nil:
		return nil, err
	case room.Casual() || school.IDOf(room.Origin.Class) != class:
		return nil, store.ErrNotFound // The code has passed to another room.
	case room.Rounds.Phase == state.Playing:
		return s.inPlay(ctx, code)
	}
	_ = s.cache(room)(ctx) // It is only a shortcut, and a full store must still show its marks.
	return summarise(room), nil
}

// inPlay opens the room, so that it hears of a due date that passed while no hub had it open.
func (s *Summaries) inPlay(ctx context.Context, code string) (summary *Summary, err error) {
	err = s.rooms.with(ctx, code, func(room *live.Room) error {
		err := s.rooms.catchUp(ctx, room)
		room.Read(func(room *state.Room) { summary = summarise(room) })
		return err
	})
	return summary, err
}

// atRest caches a lesson as it ends, so that not even the first look at a term has to replay it.
func (s *Summaries) atRest(room *state.Room) func(context.Context) error {
	listed := func(m *state.Member) bool { return m.Listed }
	if room.Casual() || room.Rounds.Number == 0 || room.Rounds.Phase == state.Playing || !slices.ContainsFunc(room.Members.All, listed) {
		return nil
	}
	class, write := school.IDOf(room.Origin.Class), s.cache(room)
	return func(ctx context.Context) error {
		// A class that is being deleted must be left with nothing.
		if _, err := s.school.Get(ctx, class); err != nil {
			return err
		}
		return write(ctx)
	}
}

func (s *Summaries) cache(room *state.Room) func(context.Context) error {
	summary, index, key := summarise(room), school.Extras(school.IDOf(room.Origin.Class)), summaryPrefix+room.Origin.Code
	return func(ctx context.Context) error {
		data, err := json.Marshal(summary)
		if err != nil {
			return err
		}
		return s.store.Index(ctx, index, key, data, keepSummary)
	}
}

func summarise(room *state.Room) *Summary {
	summary := &Summary{Seq: room.Seq, Hash: room.Hash, Title: room.Settings.Title, Format: room.Settings.Format, Marked: room.GivesMarks()}
	standings := room.Competition.Standings()
	for _, member := range room.Members.All {
		standing, present := standings[member.ID]
		if member.Card == "" || member.Erased || !present && !missed(room, member) {
			continue
		}
		seat := SeatSummary{Card: member.Card, Present: present, MadeUp: standing.MadeUp != nil, Rank: standing.Rank}
		if summary.Marked {
			seat.Mark, seat.Rank = points(standing.Mark), 0
		}
		summary.Seats = append(summary.Seats, seat)
	}
	return summary
}

// missed reports whether a member who has no result was absent: a round that counts was theirs to play, and is past.
func missed(room *state.Room, member *state.Member) bool {
	theirs := room.Competition.Rounds[min(member.ListedAfter, len(room.Competition.Rounds)):]
	if !member.Listed || !slices.ContainsFunc(theirs, func(round format.Round) bool { return !round.Void }) {
		return false
	}
	if room.Settings.IsHomework() {
		return !room.Homework.OpenFor(member.ID)
	}
	return room.Rounds.Phase != state.Playing && room.Rounds.Phase != state.Paused
}
