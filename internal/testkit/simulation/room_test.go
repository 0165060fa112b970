package simulation

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/client"
	"example.com/recess/rooms"
)

// A room is one that clients have made and used.
type room struct {
	client.Keys
	settings object
	format   string
	// games is how many are played in a casual room, and bots how many join them.
	games, bots int
	// The host ends a casual game or homework after timeLimit.
	timeLimit time.Duration
	visitors  []*visitor
	// whole is set if it was played to its end, and sawLoss if the store lost anything meanwhile.
	whole, sawLoss bool
	lossesBefore   int64
	// warmResults are what each hub gave as a lesson's results while it still had the room open,
	// and warmAt is an entry that they all had by then.
	warmResults []string
	warmAt      int64
}

func (r *room) String() string { return fmt.Sprint("room ", r.Code, " ", r.settings) }

func (r *room) casual() bool { return r.format == "casual" }

// pickMode returns the settings of a room in any of a game's modes that fit the format, or nil.
func pickMode(random *rand.Rand, game rooms.GameInfo, format string) (settings object, mode rooms.ModeInfo) {
	fitting := slices.DeleteFunc(slices.Clone(game.Modes), func(mode rooms.ModeInfo) bool { return !slices.Contains(mode.Formats, format) })
	if len(fitting) == 0 {
		return nil, mode
	}
	settings, mode = object{"game": game.ID, "format": format}, oneOf(random, fitting)
	if mode.ID != "" {
		settings["options"] = object{"mode": mode.ID}
	}
	return settings, mode
}

func (w *world) create(ctx context.Context, c *client.Client, r *room, key string) (err error) {
	r.lossesBefore = w.losses.Load()
	if r.Keys, err = post[client.Keys](ctx, c, "/rooms", key, r.settings); err != nil {
		return err
	}
	r.visitors = []*visitor{{role: host, token: r.HostToken}, {role: spectator}, {role: spectator}}
	w.total.add("rooms: "+r.format, 1)
	w.total.add(fmt.Sprint("rooms of ", r.settings["game"]), 1)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.rooms = append(w.rooms, r)
	return nil
}

func (r *room) join(ctx context.Context, c *client.Client, v *visitor, body object) error {
	seat, err := post[client.Seat](ctx, c, "/rooms/"+r.Code+"/members", "", body)
	if err == nil {
		v.token, v.draft = seat.Token, fmt.Sprintf("# draft %d of %s", len(r.visitors), r.WatchID)
		r.visitors = append(r.visitors, v)
	}
	return err
}

// hold has everyone come, spread over the hubs, and returns when all have been shown the end.
func (w *world) hold(ctx context.Context, r *room, random *rand.Rand) error {
	visits, ctx := errgroup.WithContext(ctx)
	visit, end := context.WithCancel(ctx)
	defer end()
	for i, v := range r.visitors {
		v.random = rand.New(rand.NewPCG(random.Uint64(), 0))
		visits.Go(func() error {
			if err := r.visit(visit, w.from(i), v); visit.Err() == nil {
				return err
			}
			return nil
		})
	}
	visits.Go(func() error {
		defer end()
		for !r.seenToEnd() {
			if time.Sleep(100 * time.Millisecond); ctx.Err() != nil {
				return fmt.Errorf("%v didn't end for everyone:%s", r, r.sights())
			}
		}
		return nil
	})
	err := visits.Wait()
	r.whole, r.sawLoss = err == nil, w.losses.Load() > r.lossesBefore
	return err
}

func (r *room) visit(ctx context.Context, c *client.Client, v *visitor) (err error) {
	code := r.Code
	if v.role == spectator {
		code = r.WatchID
	}
	if v.conn, err = insist(ctx, c, func(c *client.Client) (*client.Conn, error) { return c.Connect(ctx, code, v.token) }); err != nil {
		return err
	}
	defer v.conn.Close()
	parts, stay := errgroup.WithContext(ctx)
	parts.Go(func() error { return v.listen(stay) })
	act := [...]func(context.Context, *room, sight){member: (&player{visitor: v}).play, host: (&director{visitor: v}).direct, spectator: v.watch}[v.role]
	for dealt := time.Now(); v.think(stay); {
		sees, _ := v.look()
		if sees.table == nil {
			dealt = time.Now()
		}
		if v.quitsAfter != 0 && time.Since(dealt) > v.quitsAfter {
			v.leave()
			_ = v.conn.Close()
			_ = parts.Wait()
			return nil
		}
		if sees.room != nil {
			act(stay, r, sees)
		}
	}
	return parts.Wait()
}

func (r *room) ended(shown *client.Room) bool {
	return shown != nil && shown.Phase == "over" && shown.Round >= r.games
}

func (r *room) seenToEnd() bool {
	return !slices.ContainsFunc(r.visitors, func(v *visitor) bool {
		sees, gone := v.look()
		return !gone && !r.ended(sees.room)
	})
}

func (r *room) sights() (text string) {
	for _, v := range r.visitors {
		if sees, _ := v.look(); sees.room != nil {
			text += fmt.Sprintf(" a %v saw %q in round %d at entry %d;", v.role, sees.room.Phase, sees.room.Round, sees.room.Seq)
		}
	}
	return text
}
