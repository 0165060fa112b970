package load

import (
	"errors"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// A room sends one game's moves.
type room struct {
	game     Game
	seats    []*websocket.Conn
	players  *viewers
	audience Audience // nil until there are spectators

	mu    sync.Mutex
	due   []time.Time // of each move so far
	sent  int
	shown int // the newest move that any player has seen
}

func newRoom(game Game, seats []*websocket.Conn) *room {
	r := &room{game: game, seats: seats}
	r.players = &viewers{game: game, onNews: r.noteShown}
	for _, ws := range seats {
		r.players.add(ws)
	}
	return r
}

// schedule adds a move that fell due at the given time.
func (r *room) schedule(due time.Time) {
	r.mu.Lock()
	r.due = append(r.due, due)
	r.mu.Unlock()
	r.sendNext()
}

func (r *room) noteShown(move int) {
	r.mu.Lock()
	if r.shown = max(r.shown, move); move > r.sent {
		r.players.Fail(errors.New("a frame showed a move that wasn't made"))
	}
	r.mu.Unlock()
	r.sendNext()
}

// sendNext sends the oldest move that is due. A move that overtook the one before it, from another
// socket, would be out of turn, so it waits until that one is shown, while its clock runs.
func (r *room) sendNext() {
	r.mu.Lock()
	if r.sent == len(r.due) || len(r.seats) > 1 && r.shown < r.sent {
		r.mu.Unlock()
		return
	}
	ws := r.seats[r.sent%len(r.seats)]
	r.sent++
	n := r.sent
	r.mu.Unlock()
	r.players.Fail(r.game.Move(ws, n))
}

// A standing is how far a room has got.
type standing struct {
	due                 []time.Time
	players, spectators Tally
}

func (r *room) standing() standing {
	s := standing{players: r.players.Tally()}
	if r.audience != nil {
		s.spectators = r.audience.Tally()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	s.due = r.due
	return s
}

// completed is how many moves everyone has seen.
func (s standing) completed() int {
	completed := min(len(s.due), len(s.players.SeenAt))
	if s.spectators.Viewers > 0 {
		return min(completed, len(s.spectators.SeenAt))
	}
	return completed
}

func (r *room) close() {
	r.players.Close()
	if r.audience != nil {
		r.audience.Close()
	}
}
