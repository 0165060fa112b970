package load

import (
	"bytes"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// An Audience is the spectators of one game.
type Audience interface {
	// Grow connects more until there are this many. It must come between runs.
	Grow(ctx context.Context, size int) error
	// Tally may be called concurrently.
	Tally() Tally
	Close()
}

// A Tally is all that some viewers have been sent.
type Tally struct {
	Viewers int
	// SeenAt has, for each move that all of them have seen, when the last did.
	SeenAt []time.Time
	// Deliveries are the frames that showed someone a new move, and Bytes their total size.
	Deliveries int
	Bytes      int64
	// Fault is the first refusal or lost socket.
	Fault error `json:"-"`
}

// NewAudience returns an empty audience that is read by this process.
func NewAudience(game Game) Audience { return &viewers{game: game, onNews: func(int) {}} }

// viewers are a game's players or its spectators, who are timed apart.
type viewers struct {
	game Game
	// onNews is told of a move when the first of them sees it.
	onNews  func(move int)
	readers sync.WaitGroup

	mu      sync.Mutex
	sockets []*websocket.Conn
	// waiting has, for each move that anyone has seen, how many have yet to.
	waiting []int
	tally   Tally
}

func (v *viewers) Grow(ctx context.Context, size int) error {
	return InParallel(ctx, size-v.Tally().Viewers, func(ctx context.Context, _ int) error {
		ws, err := v.game.Watch(ctx)
		if err != nil {
			return fmt.Errorf("connect a spectator: %w", err)
		}
		v.add(ws)
		return nil
	})
}

func (v *viewers) Tally() Tally {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.tally
}

func (v *viewers) Close() {
	closeAll(v.sockets)
	v.readers.Wait()
}

// add has a socket read until it closes.
func (v *viewers) add(ws *websocket.Conn) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.sockets = append(v.sockets, ws)
	v.tally.Viewers++
	seen := len(v.waiting)
	v.readers.Go(func() { v.fail(v.read(ws, seen)) })
}

// fail keeps the first error that isn't nil.
func (v *viewers) fail(err error) {
	if err == nil {
		return
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.tally.Fault == nil {
		v.tally.Fault = err
	}
}

// buffers are shared, so that thousands of sockets keep using the few that are in the CPU's cache.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (v *viewers) read(ws *websocket.Conn, seen int) error {
	for {
		_, reader, err := ws.Reader(context.Background())
		if err != nil {
			return err
		}
		frame := buffers.Get().(*bytes.Buffer)
		frame.Reset()
		if _, err := frame.ReadFrom(reader); err != nil {
			return err
		}
		if newest := min(turnsShown(frame.Bytes()), MaxMoves); newest > seen {
			if first := v.saw(seen, newest, frame.Len()); first {
				v.onNews(newest)
			}
			seen = newest
		}
		v.fail(v.game.Inspect(ws, frame.Bytes()))
		buffers.Put(frame)
	}
}

// saw notes that a frame has taken one socket from one move to a later one.
func (v *viewers) saw(from, to, size int) (first bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.tally.Deliveries++
	v.tally.Bytes += int64(size)
	first = to > len(v.waiting)
	for len(v.waiting) < to {
		v.waiting = append(v.waiting, len(v.sockets))
	}
	for i := from; i < to; i++ {
		if v.waiting[i]--; v.waiting[i] == 0 {
			v.tally.SeenAt = append(v.tally.SeenAt, time.Now())
		}
	}
	return first
}
