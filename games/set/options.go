package set

import (
	"slices"

	"example.com/recess/games"
)

// The values of the options "noSet" and "penalty".
const (
	noSetSwap = "swap"
	noSetAdd  = "add"
	noSetAuto = "auto"

	penaltyLockout = "lockout"
	penaltyPoint   = "point"
	penaltyNone    = "none"
)

// rules are the options that anyone may know.
type rules struct {
	Mode string `json:"mode"`
	// NoSet is empty in a fixed mode.
	NoSet   string `json:"noSet,omitempty"`
	Penalty string `json:"penalty"`
	Target  int    `json:"target,omitempty"`
	Seconds int    `json:"seconds,omitempty"`
	Hints   bool   `json:"hints,omitempty"`
}

// takesCalls reports whether it is up to the players to say that there is no set.
func (r rules) takesCalls() bool { return r.NoSet == noSetSwap || r.NoSet == noSetAdd }

func describeOptions() []games.Option {
	var choices []games.Choice
	var dealing []string
	most := 0
	for _, m := range modes {
		choices = append(choices, games.Choice{Value: m.id, Label: m.label, Help: m.help})
		most = max(most, m.most)
		if !m.fixed {
			dealing = append(dealing, m.id)
		}
	}
	return []games.Option{
		{Name: "mode", Label: "Mode", Kind: games.KindChoice, Default: modes[0].id, Choices: choices},
		{Name: "noSet", Label: "When there is no set", Kind: games.KindChoice, Default: noSetSwap, Modes: dealing, Choices: []games.Choice{
			{Value: noSetSwap, Label: "Call it, swap three", Help: "A true call replaces the three oldest cards."},
			{Value: noSetAdd, Label: "Call it, add three", Help: "A true call deals three more cards."},
			{Value: noSetAuto, Label: "Add three unasked", Help: "There is always a set on the board."},
		}},
		{Name: "penalty", Label: "A mistake costs", Kind: games.KindChoice, Default: penaltyLockout, Choices: []games.Choice{
			{Value: penaltyLockout, Label: "3 seconds"},
			{Value: penaltyPoint, Label: "A point"},
			{Value: penaltyNone, Label: "Nothing"},
		}},
		{Name: "hints", Label: "Hints", Help: "Each request shows everyone one more card of a set.", Kind: games.KindSwitch, Default: false, Declared: true},
		{Name: "target", Label: "Winning score", Help: "End when someone reaches it.", Kind: games.KindNumber, Min: 1, Max: most, Advanced: true},
		{Name: "seconds", Label: "Time limit", Help: "End after this many seconds.", Kind: games.KindNumber, Min: 1, Max: 7200, Advanced: true},
		{
			Name: "deck", Label: "Top of the deck", Help: "Cards to deal first, like 0120: number, colour, shading and shape, each 0 to 2.",
			Kind: games.KindList, Max: packSize, Modes: dealing, Advanced: true, Secret: true, Declared: true,
		},
	}
}

// readOptions returns the rules and the cards to put on top of the deck.
func readOptions(options games.Options) (rules, []card, error) {
	var given struct {
		rules
		Deck []string `json:"deck"`
	}
	if err := options.Decode(&given); err != nil {
		return rules{}, nil, err
	}
	m := modeNamed(given.Mode)
	if given.Target > m.most {
		return rules{}, nil, games.BadOption("target", "can't be reached: the mode %q has at most %d sets", m.id, m.most)
	}
	top, err := readDeck(m, given.Deck)
	return given.rules, top, err
}

func readDeck(m *mode, names []string) ([]card, error) {
	if len(names) == 0 {
		return nil, nil
	}
	top, err := parseCards(names)
	if err != nil {
		return nil, games.BadOption("deck", "names %v", err)
	}
	if strays := without(slices.Clone(top), m.pack(games.NewRand(""))); len(strays) > 0 {
		return nil, games.BadOption("deck", "names %s, which isn't a card of the mode %q", strays[0], m.id)
	}
	return top, nil
}
