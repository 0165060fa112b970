package war

import (
	"cmp"
	"slices"

	"example.com/recess/games"
)

// nobody is the winner of a tie.
const nobody = -1

type state struct {
	Settings settings    `json:"settings"`
	Rand     *games.Rand `json:"rand"`
	Seats    []player    `json:"seats"`
	Round    int         `json:"round"`
	// Since is when the round opened.
	Since  games.Millis `json:"since"`
	EndsAt games.Millis `json:"endsAt"`
	// Pot counts the cards that ties have left for the next winner.
	Pot int `json:"pot"`
	// Prizes are all thirteen, in the order of the rounds.
	Prizes  []int         `json:"prizes"`
	History []auction     `json:"history"`
	Last    *outcome      `json:"last"`
	Final   *games.Result `json:"final"`
}

type player struct {
	// Cards are a pile, top first, or a hand, lowest first.
	Cards []card `json:"cards"`
	// Chosen is sealed, and stays among Cards, until the round is shown.
	Chosen card `json:"chosen"`
	Taken  int  `json:"taken"`
	// OutIn is the round in which a player of classic lost their last card, or 0.
	OutIn int  `json:"outIn"`
	Away  bool `json:"away"`
}

type move struct {
	Round int  `json:"round"`
	Card  card `json:"card,omitempty"`
}

func choosing(mode string) bool { return mode == hand || mode == bids }

func (s *state) Judge(m games.Move) (func(), error) {
	var request move
	if err := m.Decode(&request); err != nil {
		return nil, err
	}
	p := &s.Seats[m.Seat]
	switch {
	case request.Round < 1 || request.Round > s.Round:
		return nil, games.Refuse("bad_move", `A move names its "round", and this is round %d.`, s.Round)
	case request.Round < s.Round:
		return nil, games.Refuse("too_late", "Round %d has been shown already.", request.Round)
	case len(p.Cards) == 0:
		return nil, games.Refuse("out_of_cards", "You have no cards left.")
	case p.Chosen != "":
		return nil, games.Refuse("already_played", "Your card for this round is down already.")
	}
	chosen, err := s.pick(p, request.Card)
	if err != nil {
		return nil, err
	}
	return func() {
		p.Chosen = chosen
		s.showIfReady(m.Now)
	}, nil
}

func (s *state) pick(p *player, named card) (card, error) {
	switch {
	case !choosing(s.Settings.Mode) && named != "":
		return "", games.Refuse("bad_move", `In this mode the top card is played, so leave out "card".`)
	case !choosing(s.Settings.Mode):
		return p.Cards[0], nil
	case named == "":
		return "", games.Refuse("bad_move", `Choose a "card" from your hand.`)
	case !slices.Contains(p.Cards, named):
		return "", games.Refuse("not_in_hand", "You don't hold the card %.8q.", string(named))
	}
	return named, nil
}

// showIfReady waits for nobody who is away. It does need one card to be down,
// or a table that everyone had left would play itself out at once.
func (s *state) showIfReady(now games.Millis) {
	awaited := func(p player) bool { return len(p.Cards) > 0 && p.Chosen == "" && !p.Away }
	ready := func(p player) bool { return p.Chosen != "" }
	if !slices.ContainsFunc(s.Seats, awaited) && slices.ContainsFunc(s.Seats, ready) {
		s.show(now)
	}
}

func (s *state) turnEnds() games.Millis {
	return s.Since + games.Millis(s.Settings.TurnSeconds)*games.Second
}

func (s *state) Deadline() games.Millis { return min(s.turnEnds(), s.EndsAt) }

func (s *state) Tick(now games.Millis) {
	if now >= s.EndsAt {
		s.End(now)
	} else {
		s.show(now)
	}
}

func (s *state) SetAway(seat int, away bool, now games.Millis) {
	s.Seats[seat].Away = away
	s.showIfReady(now)
}

// End ranks by score. Of those who ran out of cards, whoever lasted longer is ahead.
func (s *state) End(games.Millis) {
	scores := s.Scores()
	s.Final = games.Rank(len(scores), func(a, b int) bool {
		return cmp.Or(scores[a]-scores[b], s.Seats[a].OutIn-s.Seats[b].OutIn) > 0
	})
}

func (s *state) Scores() []int {
	scores := make([]int, len(s.Seats))
	for seat, p := range s.Seats {
		scores[seat] = p.Taken
		if s.Settings.Mode == classic {
			scores[seat] = len(p.Cards)
		}
	}
	return scores
}

func (s *state) Result() *games.Result { return s.Final }
