package load

import (
	"bytes"
	"context"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// An audience is the players or the spectators, who are timed apart.
type audience int

const (
	players audience = iota
	spectators
)

type move struct {
	due time.Time
	// For each audience: how many have yet to see the move, and how late the latest saw it.
	waiting [2]int
	took    [2]time.Duration
}

// A room sends one game's moves, and notes who has seen them.
type room struct {
	game  Game
	meter *meter

	mu      sync.Mutex
	sockets [2][]*websocket.Conn
	moves   []move // all that have fallen due
	sent    int
	shown   int // the newest move that any player has seen
}

// schedule adds a move that fell due at the given time.
func (r *room) schedule(due time.Time) {
	r.mu.Lock()
	waiting := [2]int{len(r.sockets[players]), len(r.sockets[spectators])}
	r.moves = append(r.moves, move{due: due, waiting: waiting})
	r.meter.scheduled.Add(1)
	r.mu.Unlock()
	r.sendNext()
}

// sendNext sends the oldest move that is due. A move that overtook the one before it, from another
// socket, would be out of turn, so it waits until that one is shown, while its clock runs.
func (r *room) sendNext() {
	r.mu.Lock()
	seats := r.sockets[players]
	if r.sent == len(r.moves) || len(seats) > 1 && r.shown < r.sent {
		r.mu.Unlock()
		return
	}
	ws := seats[r.sent%len(seats)]
	r.sent++
	n := r.sent
	r.mu.Unlock()
	r.meter.fail(r.game.Move(ws, n))
}

// add has a socket read until it closes. It must come between runs.
func (r *room) add(ws *websocket.Conn, who audience, readers *sync.WaitGroup) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sockets[who] = append(r.sockets[who], ws)
	seen := len(r.moves)
	readers.Go(func() { r.meter.fail(r.read(ws, who, seen)) })
}

// buffers are shared, so that thousands of sockets keep using the few that are in the CPU's cache.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (r *room) read(ws *websocket.Conn, who audience, seen int) error {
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
		if newest := turnsShown(frame.Bytes()); newest > seen {
			r.meter.deliveries.Add(1)
			r.meter.bytes.Add(int64(frame.Len()))
			seen = r.saw(who, seen, newest)
		}
		r.meter.fail(r.game.Inspect(ws, frame.Bytes()))
		buffers.Put(frame)
	}
}

// saw notes that one socket has advanced from one move to a later one, which it returns.
func (r *room) saw(who audience, from, to int) int {
	r.mu.Lock()
	// A game's own clock can play a turn, which is no move of ours.
	to = max(from, min(to, r.sent))
	for i := from; i < to; i++ {
		m := &r.moves[i]
		if m.waiting[who]--; m.waiting[who] == 0 {
			m.took[who] = time.Since(m.due)
		}
		if m.waiting == [2]int{} {
			r.meter.completed.Add(1)
		}
	}
	released := who == players && to > r.shown && len(r.sockets[players]) > 1
	if released {
		r.shown = to
	}
	r.mu.Unlock()
	if released {
		r.sendNext()
	}
	return to
}
