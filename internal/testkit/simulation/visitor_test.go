package simulation

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/witness"
)

type role int

const (
	member role = iota
	host
	spectator
)

func (r role) String() string { return [...]string{"member", "host", "spectator"}[r] }

// A visitor is someone in a room, who notes all that they are told.
type visitor struct {
	role  role
	token string
	// secrets are what only they and the host may see, and draft is a comment that they type in Buggles.
	secrets []string
	draft   string
	// name is what the host knows them by in a lesson, and player the id of their profile.
	name, player string
	// quitsAfter, unless zero, is how far into a game they walk out.
	quitsAfter time.Duration

	random *rand.Rand
	conn   *client.Conn

	mu   sync.Mutex
	sees sight
	gone bool
	told []client.Message
	acks []witness.Ack
}

// A sight is the latest that a visitor has been shown.
type sight struct {
	room  *client.Room
	table *client.Table
}

// listen runs until the connection ends.
func (v *visitor) listen(ctx context.Context) error {
	for {
		message, err := v.conn.Next(ctx)
		if err != nil {
			return err
		}
		v.mu.Lock()
		v.told = append(v.told, message)
		if message.Table != nil {
			v.sees.table = message.Table
		} else if message.Room != nil {
			v.sees.room = message.Room
		}
		v.mu.Unlock()
	}
}

func (v *visitor) look() (_ sight, gone bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.sees, v.gone
}

func (v *visitor) leave() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.gone = true
}

// send reports whether a command was acknowledged. Anyone who acts on an old view may be refused, so that is no problem.
func (v *visitor) send(ctx context.Context, command string, fields object) (acknowledged bool) {
	seq, err := v.conn.Send(ctx, command, fields)
	if err != nil {
		return false
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	ack := witness.Ack{Seq: seq, Type: command, Member: v.sees.room.You}
	if move, ok := fields["move"].(json.RawMessage); ok {
		ack.Move = string(move)
	}
	v.acks = append(v.acks, ack)
	return true
}

// think waits as long as a quick player might, and reports whether the visit goes on.
func (v *visitor) think(ctx context.Context) bool {
	time.Sleep(between(v.random, 100*time.Millisecond, 1500*time.Millisecond))
	return ctx.Err() == nil
}
