package rooms

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/semaphore"

	"example.com/recess/games"
	"example.com/recess/internal/store"
)

const (
	keepDailyTimes = 72 * time.Hour
	// Up to so many times, a day is read afresh for each solver. Beyond, it is read again after a minute,
	// or when it has grown by a sixteenth here, so a solver costs the same however many there are.
	fewDailyTimes = 100
)

// dailyTimes keeps the daily puzzle's times. A busy day's median may lack the last minute's from other hubs.
type dailyTimes struct {
	store store.Records
	// turn guards days. It is held while one is read again, so that a crowd doesn't all do that.
	turn *semaphore.Weighted
	days map[string]*day
}

func newDailyTimes(records store.Records) *dailyTimes {
	return &dailyTimes{store: records, turn: semaphore.NewWeighted(1), days: map[string]*day{}}
}

type day struct {
	sorted []games.Millis
	rooms  map[string]bool
	readAt time.Time
	read   int
}

// add counts a room's time, once, and returns the day's median and its number of solvers.
func (t *dailyTimes) add(ctx context.Context, date, room string, millis games.Millis) (games.Millis, int, error) {
	index := "daily:" + date
	if err := t.store.Index(ctx, index, room, strconv.AppendInt(nil, int64(millis), 10), keepDailyTimes); err != nil {
		return 0, 0, err
	}
	if err := t.turn.Acquire(ctx, 1); err != nil {
		return 0, 0, err
	}
	defer t.turn.Release(1)
	d := t.known(date)
	if d == nil {
		stored, err := t.store.Indexed(ctx, index)
		if err != nil {
			return 0, 0, err
		}
		d = readDay(stored)
	}
	t.days[date] = d
	if !d.rooms[room] {
		at, _ := slices.BinarySearch(d.sorted, millis)
		d.rooms[room], d.sorted = true, slices.Insert(d.sorted, at, millis)
	}
	solvers := len(d.sorted)
	return (d.sorted[(solvers-1)/2] + d.sorted[solvers/2]) / 2, solvers, nil
}

// known returns a day, or nil if it must be read again.
func (t *dailyTimes) known(date string) *day {
	maps.DeleteFunc(t.days, func(_ string, d *day) bool {
		return d.read < fewDailyTimes || len(d.sorted) > d.read+d.read/16 || time.Since(d.readAt) > time.Minute
	})
	return t.days[date]
}

func readDay(stored map[string][]byte) *day {
	d := &day{rooms: map[string]bool{}, readAt: time.Now(), read: len(stored)}
	for room, text := range stored {
		if millis, err := strconv.ParseInt(string(text), 10, 64); err == nil {
			d.rooms[room], d.sorted = true, append(d.sorted, games.Millis(millis))
		}
	}
	slices.Sort(d.sorted)
	return d
}
