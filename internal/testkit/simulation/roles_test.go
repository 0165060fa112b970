package simulation

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"example.com/recess/client"
	"example.com/recess/games"
	"example.com/recess/internal/catalog"
)

// strokeLength is how many moves a painter makes at a go, so that some logs grow long enough for a snapshot.
const strokeLength = 20

// A player makes the moves that the game's own bot would, only sooner.
type player struct {
	*visitor
	// moved is the last view that they moved in, and drafted the last table at which they typed their draft.
	moved   *client.Table
	drafted string
}

func (p *player) play(ctx context.Context, r *room, sees sight) {
	table := sees.table
	if table == nil || table.Result != nil {
		if r.format == "homework" && p.random.IntN(3) == 0 {
			p.send(ctx, "begin", nil)
		}
		return
	}
	seat := slices.Index(table.Players, sees.room.You)
	if seat < 0 || table.Phase != "playing" || table == p.moved {
		return
	}
	moves := 1
	if table.Game == "paint" {
		moves = strokeLength
	}
	for range moves {
		move := p.choose(table, seat)
		if move == nil {
			return
		}
		spelt, _ := json.Marshal(move) // Games' moves are JSON.
		if p.send(ctx, "move", object{"table": table.ID, "move": json.RawMessage(spelt)}) {
			p.moved = table
		}
	}
}

func (p *player) choose(table *client.Table, seat int) any {
	switch {
	case table.Game == "paint":
		return object{"dots": [][]int{{p.random.IntN(20), p.random.IntN(20)}}, "colour": "red"}
	case table.Game == "buggles" && p.drafted != table.ID:
		p.drafted = table.ID
		return object{"draft": p.draft}
	}
	all := catalog.All()
	game := all[slices.IndexFunc(all, func(game games.Game) bool { return game.Info().ID == table.Game })]
	plan, moves := game.(games.Botter).Bot(games.Sight{
		Seat: seat, Level: 2, Scores: table.Scores, View: table.View, Private: table.Private,
		Rand: func(int) *games.Rand { return games.NewRand(fmt.Sprint(p.random.Uint64())) },
	})
	if !moves {
		return nil
	}
	return plan.Move
}

// A director is a host, who keeps a room moving and now and then interferes.
type director struct {
	*visitor
	// round is the one in play, and began is when they first saw it.
	round int
	began time.Time
}

func (d *director) direct(ctx context.Context, r *room, sees sight) {
	shown := sees.room
	if d.began.IsZero() || shown.Round != d.round {
		d.round, d.began = shown.Round, time.Now()
	}
	switch dice := d.random.IntN(30); {
	case r.ended(shown):
	case shown.Phase == "paused":
		d.send(ctx, "resume", nil)
	case shown.Phase == "lobby" && r.bots > 0 && !slices.ContainsFunc(shown.Members, func(m client.Member) bool { return m.Bot > 0 }):
		d.send(ctx, "addBot", object{"level": 2, "count": r.bots})
	case shown.Phase != "playing":
		d.send(ctx, "start", object{"round": shown.Round + 1})
	case r.timeLimit > 0 && time.Since(d.began) > r.timeLimit:
		d.send(ctx, "finish", nil)
	case dice == 0:
		d.send(ctx, "pause", nil)
	case dice == 1:
		d.send(ctx, "addTime", object{"seconds": 1})
	default:
		d.watch(ctx, r, sees)
	}
}

// watch has a spectator or a host ask for tables, whether or not they may see them.
func (v *visitor) watch(ctx context.Context, r *room, _ sight) {
	if !r.casual() && v.random.IntN(5) == 0 {
		_, _ = v.conn.Send(ctx, "watch", object{"follow": fmt.Sprint("m", 1+v.random.IntN(pupilsPerClass))})
	}
}
