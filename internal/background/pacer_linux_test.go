package background

import (
	"os"
	"runtime"
	"sync/atomic"
	"testing"
	"time"
)

func TestWorkThatFillsTheOnlyCoreLetsWhatHasArrivedBeRead(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	hub, player, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer hub.Close()
	defer player.Close()
	var read atomic.Int64
	go func() {
		for moves := make([]byte, 100); ; {
			n, err := hub.Read(moves)
			if err != nil {
				return
			}
			read.Add(int64(n))
		}
	}()

	const moves = 100
	prompt := 0
	for sent := int64(1); sent <= moves; sent++ {
		if _, err := player.Write([]byte{0}); err != nil {
			t.Fatal(err)
		}
		pacer := Pacer{stintEnds: time.Now().Add(-stint)}
		pacer.Step()
		runtime.Gosched()
		if read.Load() == sent {
			prompt++
		}
	}
	// The scheduler now and then runs the two goroutines in the other order.
	if prompt < moves/2 {
		t.Errorf("%d of %d moves were read by the next stint", prompt, moves)
	}
}

func TestStintsGrowBesideWorkThatNeverYields(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var done atomic.Bool
	defer done.Store(true)
	go func() {
		for !done.Load() { //nolint:revive // Spinning is its job.
		}
	}()
	for range 100 {
		pacer := Pacer{stintEnds: time.Now().Add(-stint)}
		if pacer.Step(); time.Until(pacer.stintEnds) > stint {
			return
		}
	}
	t.Error("every stint was the shortest")
}
