package live

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"example.com/recess/games/options"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/state"
)

const (
	listingIndex = "public"
	// MaxListed is the length of a full list.
	MaxListed = 100
)

// A Directory is the records by which rooms are found: watch ids, the home page's list, and the queues
// of "play now". Any hub that has a room open renews its records, and they expire once none does.
type Directory struct {
	Store store.Store
	// Keep says how long a room is kept after its last use.
	Keep func(casual bool) time.Duration
}

// A Listing is a public room's line on the home page.
type Listing struct {
	Code     string      `json:"code"`
	WatchID  string      `json:"watchId"`
	Game     string      `json:"game"`
	Format   string      `json:"format"`
	Phase    state.Phase `json:"phase"`
	Members  int         `json:"members"`
	Seats    int         `json:"seats"`
	Watchers int         `json:"watchers"`
	// Moves counts the log's entries of about the last ten seconds.
	Moves int  `json:"moves"`
	Quick bool `json:"quick,omitempty"`
}

// WatchKey names the record that leads from a watch id to its room's code.
func WatchKey(watchID string) string { return "watch:" + watchID }

// KeepWatchID stores the record of a room's watch id, to outlast the room.
func (d Directory) KeepWatchID(ctx context.Context, origin state.Origin, casual bool) error {
	return d.Store.Put(ctx, WatchKey(origin.WatchID), []byte(origin.Code), 2*d.Keep(casual)+renewWatchIDEvery)
}

// renewWatchID doesn't bring back the record of a room that has just been deleted.
func (d Directory) renewWatchID(ctx context.Context, origin state.Origin, casual bool) error {
	err := d.KeepWatchID(ctx, origin, casual)
	if _, err := d.Store.Head(ctx, origin.Code); errors.Is(err, store.ErrNotFound) {
		return d.Store.Put(ctx, WatchKey(origin.WatchID), nil, 0)
	}
	return err
}

func (d Directory) list(ctx context.Context, listing Listing) error {
	data, err := json.Marshal(listing)
	if err != nil {
		return fmt.Errorf("encode listing: %w", err)
	}
	return d.Store.Index(ctx, listingIndex, listing.Code, data, 3*listEvery)
}

// Unlist takes a room off the home page.
func (d Directory) Unlist(ctx context.Context, code string) error {
	return d.Store.Index(ctx, listingIndex, code, nil, 0)
}

// Listings returns the public rooms, liveliest first.
func (d Directory) Listings(ctx context.Context) ([]Listing, error) {
	items, err := d.Store.Indexed(ctx, listingIndex)
	if err != nil {
		return nil, fmt.Errorf("list rooms: %w", err)
	}
	listings := []Listing{}
	for _, item := range items {
		var listing Listing
		if json.Unmarshal(item, &listing) == nil {
			listings = append(listings, listing)
		}
	}
	slices.SortFunc(listings, func(a, b Listing) int {
		return cmp.Or(cmp.Compare(b.liveliness(), a.liveliness()), cmp.Compare(a.Code, b.Code))
	})
	return listings[:min(len(listings), MaxListed)], nil
}

func (l Listing) liveliness() int {
	if l.Phase != state.Playing {
		return l.Members - 1000
	}
	return l.Moves + 2*l.Members + l.Watchers
}

// QueueOf names the queue of those who would play each other.
func QueueOf(settings state.Settings) string {
	return "queue:" + settings.Game + ":" + options.Text(settings.Options, "mode")
}

func (d Directory) enqueue(ctx context.Context, queue, code string, botAt store.Time) error {
	return d.Store.Index(ctx, queue, code, strconv.AppendInt(nil, int64(botAt), 10), 3*enqueueEvery)
}

// WaitingIn returns the codes of the rooms in which someone lately waited, the longest waiting first.
func (d Directory) WaitingIn(ctx context.Context, queue string) ([]string, error) {
	items, err := d.Store.Indexed(ctx, queue)
	if err != nil {
		return nil, fmt.Errorf("read the queue: %w", err)
	}
	return slices.SortedFunc(maps.Keys(items), func(a, b string) int {
		return cmp.Or(slices.Compare(items[a], items[b]), cmp.Compare(a, b))
	}), nil
}
