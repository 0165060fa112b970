package gametest

import (
	"errors"
	"fmt"
	"slices"

	"example.com/recess/games"
)

// dice is a small game: players take turns to add a hidden roll, times their stake, to their score.
// Its flaw, if it has one, breaks the contract in one way.
type dice struct {
	flaw  string
	calls *int
}

type diceState struct {
	dice
	Rand    *games.Rand
	Seed    string
	Points  []int
	Away    []bool
	Turn    int
	Next    int
	Due     games.Millis
	Outcome *games.Result
	bonus   int
}

type stake struct {
	Stake int `json:"stake"`
}

func newDice(flaw string) dice { return dice{flaw, new(int)} }

func (dice) Info() games.Info { return games.Info{ID: "dice", Title: "Dice", Version: 1} }

func (d dice) Traits(games.Options) (games.Traits, error) {
	if d.flaw == "plain error for options" {
		return games.Traits{}, errors.New("no")
	}
	return games.Traits{MinPlayers: 2, MaxPlayers: 4}, nil
}

func (d dice) Blank(int) games.State { return &diceState{dice: d} }

func (d dice) Deal(setup games.Setup) games.State {
	s := &diceState{
		dice: d, Rand: setup.Rand, Seed: string(setup.Options["seed"]), Next: 1, Due: setup.Now + games.Second,
		Points: make([]int, setup.Players), Away: make([]bool, setup.Players),
	}
	if d.flaw == "impure deal" {
		s.Points[0] = d.count()
	}
	return s
}

func (d dice) count() int {
	*d.calls++
	return *d.calls
}

func (d dice) Bot(sight games.Sight) (games.Plan, bool) {
	var turn int
	_, _ = fmt.Sscanf(string(sight.View), "[%d", &turn)
	plan := games.Plan{Turn: turn, Move: stake{sight.Level}}
	switch d.flaw {
	case "impure bot":
		plan.At = games.Millis(d.count())
	case "babbling bot":
		plan.Move = stake{9}
	}
	return plan, turn%len(sight.Scores) == sight.Seat
}

func (s *diceState) Judge(m games.Move) (func(), error) {
	var move stake
	switch err := m.Decode(&move); {
	case err != nil && s.flaw == "plain error":
		return nil, errors.New("no")
	case err != nil && s.flaw == "refusal changes":
		s.Next++
		return nil, err
	case err != nil:
		return nil, err
	case move.Stake < 1 || move.Stake > 3:
		return nil, games.Refuse("bad_move", "Stake 1 to 3.")
	case m.Seat != s.Turn%len(s.Points) || s.flaw == "refuses all":
		return nil, games.Refuse("not_your_turn", "Wait.")
	case s.flaw == "judge changes":
		s.Rand.Uint64()
	case s.flaw == "no play":
		return nil, nil
	}
	return func() {
		s.Points[m.Seat] += move.Stake*s.Next + s.bonus
		if s.flaw == "unexported field" {
			s.bonus++
		}
		s.pass(m.Now)
	}, nil
}

func (s *diceState) pass(now games.Millis) {
	s.Turn++
	s.Next, s.Due = 1+s.Rand.IntN(6), now+games.Second
	if s.flaw == "deadline in the past" {
		s.Due = games.Second
	}
	if s.Turn == 24 && s.flaw != "endless" {
		s.finish()
	}
}

func (s *diceState) finish() {
	s.Outcome = games.RankByScore(s.Points)
	switch s.flaw {
	case "ranks from zero":
		for seat := range s.Outcome.Ranks {
			s.Outcome.Ranks[seat]--
		}
	case "loser wins":
		s.Outcome.Winners = []int{slices.Index(s.Points, slices.Min(s.Points))}
	case "no ranks":
		s.Outcome.Ranks = nil
	}
}

func (s *diceState) Deadline() games.Millis {
	if s.flaw == "waits for the absent" && s.Away[s.Turn%len(s.Away)] {
		return games.Never
	}
	return s.Due
}

func (s *diceState) Tick(now games.Millis) {
	if s.flaw != "stuck deadline" {
		s.pass(now)
	}
}

func (s *diceState) SetAway(seat int, away bool, now games.Millis) {
	s.Away[seat], s.Due = away, now+games.Second
}

func (s *diceState) End(games.Millis) {
	if s.flaw != "ignores End" {
		s.finish()
	}
}

func (s *diceState) Scores() []int {
	if s.flaw == "extra score" {
		return append([]int{0}, s.Points...)
	}
	return s.Points
}

func (s *diceState) Result() *games.Result { return s.Outcome }

func (s *diceState) View() any {
	if s.flaw == "view changes" {
		s.Next++
	}
	leaks := map[string]any{"shows the roll": s.Next, "shows the seed": s.Seed, "shows the generator": s.Rand}
	return []any{s.Turn, leaks[s.flaw]}
}

func (s *diceState) Private(seat int) any {
	if s.flaw == "tells one seat" && seat == 1 {
		return s.Next
	}
	return nil
}
