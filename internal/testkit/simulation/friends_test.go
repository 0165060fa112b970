package simulation

import (
	"context"
	"math/rand/v2"
	"time"

	"example.com/recess/rooms"
)

// profileCount is few enough that players are often at several tables at once.
const profileCount = 5

type profile struct{ Player, Key string }

func (w *world) makeProfiles() {
	for range profileCount {
		made, err := post[profile](w.t.Context(), w.from(0), "/players", "", object{})
		w.must(err)
		w.profiles = append(w.profiles, made)
	}
}

// playWithFriends plays in one rated room after another. Between them, the groups play every game.
func (w *world) playWithFriends(group int) {
	for n := group; n < len(w.games) || !w.ending.Load(); n += friendGroups {
		w.try("a casual room", w.losses.Load(), func(ctx context.Context) error {
			return w.playCasually(ctx, w.random("casual", n), w.games[n%len(w.games)])
		})
	}
}

func (w *world) playCasually(ctx context.Context, random *rand.Rand, game rooms.GameInfo) error {
	settings, mode := pickMode(random, game, "casual")
	settings["rated"] = true
	r := &room{settings: settings, format: "casual", games: 1 + random.IntN(2), timeLimit: between(random, 6*time.Second, 15*time.Second)}
	people := min(mode.MaxPlayers, max(mode.MinPlayers, 2+random.IntN(2)))
	if mode.Bots && people < mode.MaxPlayers && random.IntN(5) == 0 {
		r.bots = 1
	}
	if err := w.create(ctx, w.from(random.IntN(hubCount)), r, ""); err != nil {
		return err
	}
	for _, i := range random.Perm(profileCount)[:people] {
		v := &visitor{player: w.profiles[i].Player}
		if err := r.join(ctx, w.from(random.IntN(hubCount)), v, object{"playerKey": w.profiles[i].Key}); err != nil {
			return err
		}
	}
	// Someone walks out. The result then waits for them after everyone has gone, so that only the hubs can see to it.
	if r.games == 1 {
		r.visitors[len(r.visitors)-1].quitsAfter = r.timeLimit / 2
	}
	return w.hold(ctx, r, random)
}
