package rooms

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"example.com/recess/games"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/stores"
)

type itemCounter struct {
	store.Records
	items int
}

func (c *itemCounter) Indexed(ctx context.Context, index string) (map[string][]byte, error) {
	found, err := c.Records.Indexed(ctx, index)
	c.items += len(found)
	return found, err
}

func TestTheDailyMedianIsRightWithoutReadingEveryTimeAgain(t *testing.T) {
	t.Parallel()
	db, err := stores.Open(t.Context(), stores.Config{Data: t.TempDir()}, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	const solvers = 400
	counter, random := &itemCounter{Records: db}, rand.New(rand.NewPCG(1, 2))
	times := newDailyTimes(counter)
	var all []games.Millis
	for i := range solvers {
		all = append(all, games.Millis(1+random.IntN(1000)))
		sorted, again := slices.Sorted(slices.Values(all)), random.IntN(i+1)
		for _, room := range []int{i, again} {
			median, count, err := times.add(t.Context(), "2030-01-01", fmt.Sprint(room), all[room])
			if want := (sorted[i/2] + sorted[(i+1)/2]) / 2; err != nil || median != want || count != i+1 {
				t.Fatalf("got %d of %d, want %d of %d: %v", median, count, want, i+1, err)
			}
		}
	}
	if counter.items > 50*solvers {
		t.Errorf("%d times were read for %d solvers", counter.items, solvers)
	}

	// A crowd comes to a hub that has yet to read the day.
	counter.items, times = 0, newDailyTimes(counter)
	var crowd sync.WaitGroup
	for range 50 {
		crowd.Go(func() {
			if _, count, err := times.add(t.Context(), "2030-01-01", "0", all[0]); err != nil || count != solvers {
				t.Errorf("got %d solvers: %v", count, err)
			}
		})
	}
	if crowd.Wait(); counter.items != solvers {
		t.Errorf("a crowd read %d times, of %d", counter.items, solvers)
	}
}
