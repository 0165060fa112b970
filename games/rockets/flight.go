package rockets

import (
	"slices"

	"example.com/recess/games"
)

// lookAhead bounds how far a move is flown ahead, and how far a browser runs moving ships from one view.
const lookAhead = 5000 / stepMillis

// launchPads are offsets from the middle, each opposite the one before or after it.
var launchPads = [...]vector{
	{-30_000, 0},
	{30_000, 0},
	{0, -30_000},
	{0, 30_000},
	{-21_000, -21_000},
	{21_000, 21_000},
	{21_000, -21_000},
	{-21_000, 21_000},
}

type move struct {
	Thrust []int64 `json:"thrust"`
}

// A flight is one table's game.
type flight struct {
	Space   space
	Pilots  []pilot
	Pellets []vector
	Rand    *games.Rand
	// Step n ends at StartedAt + n*stepMillis. Due is the next that must be shown, and Last ends the game.
	StartedAt games.Millis
	Due, Last int
	Outcome   *games.Result
}

type pilot struct {
	Score, ScoredAt   int
	Steers, SteeredAt int
}

func newFlight(setup games.Setup, chosen settings) *flight {
	f := &flight{
		Space:  space{Wrap: chosen.Edges == edgesWrap},
		Pilots: make([]pilot, setup.Players), Rand: setup.Rand,
		StartedAt: setup.Now, Last: chosen.Seconds * int(games.Second) / stepMillis,
	}
	for seat := range setup.Players {
		pad := launchPads[(seat+setup.Opener)%setup.Players]
		f.Space.Ships = append(f.Space.Ships, ship{At: arena.scaled(1, 2).plus(pad), Heading: pad.scaled(-1, 1000)})
	}
	for range 3 + setup.Players/2 {
		f.Pellets = append(f.Pellets, f.placePellet())
	}
	f.Due = f.nextShown()
	return f
}

func (f *flight) Judge(m games.Move) (func(), error) {
	var asked move
	if err := m.Decode(&asked); err != nil {
		return nil, err
	}
	if len(asked.Thrust) != len(vector{}) || slices.Min(asked.Thrust) < -1 || slices.Max(asked.Thrust) > 1 {
		return nil, games.Refuse("bad_move", `The "thrust" is two numbers, rightward and downward, each -1, 0 or 1.`)
	}
	thrust := vector(asked.Thrust)
	if thrust == f.Space.Ships[m.Seat].Thrust {
		return nil, games.Refuse("no_change", "Your ship already has that thrust. Send only changes.")
	}
	return func() {
		f.steer(m.Seat, thrust, m.Now)
		f.Pilots[m.Seat].Steers++
		f.Pilots[m.Seat].SteeredAt = f.Space.Step
	}, nil
}

// SetAway cuts the engine of a ship whose pilot has gone.
func (f *flight) SetAway(seat int, away bool, now games.Millis) {
	if away {
		f.steer(seat, vector{}, now)
	}
}

func (f *flight) steer(seat int, thrust vector, now games.Millis) {
	f.flyTo(now)
	f.Space.Ships[seat].Thrust = thrust
	f.Due = f.nextShown()
}

func (f *flight) flyTo(now games.Millis) {
	for target := min(f.Last, int((now-f.StartedAt)/stepMillis)); f.Space.Step < target; {
		f.Space.advance()
		f.collect()
	}
}

// nextShown flies a copy ahead to the next step that a browser couldn't work out for itself.
func (f *flight) nextShown() int {
	ahead := f.Space
	ahead.Ships = slices.Clone(ahead.Ships)
	before := make([]ship, len(ahead.Ships))
	for limit := min(f.Last, ahead.Step+lookAhead); ahead.Step < limit; {
		copy(before, ahead.Ships)
		ahead.advance()
		if slices.ContainsFunc(f.Pellets, ahead.touches) {
			break
		}
		if slices.Equal(before, ahead.Ships) {
			return f.Last
		}
	}
	return ahead.Step
}

func (f *flight) Deadline() games.Millis { return f.StartedAt + games.Millis(f.Due)*stepMillis }

func (f *flight) Tick(now games.Millis) {
	if f.flyTo(now); f.Space.Step == f.Last {
		f.End(now)
		return
	}
	f.Due = f.nextShown()
}

func (f *flight) End(now games.Millis) {
	f.flyTo(now)
	f.Outcome = games.Rank(len(f.Pilots), func(a, b int) bool {
		mine, theirs := f.Pilots[a], f.Pilots[b]
		return mine.Score > theirs.Score || mine.Score == theirs.Score && mine.ScoredAt < theirs.ScoredAt
	})
}

func (f *flight) Scores() []int {
	scores := make([]int, len(f.Pilots))
	for seat, p := range f.Pilots {
		scores[seat] = p.Score
	}
	return scores
}

func (f *flight) Result() *games.Result { return f.Outcome }
