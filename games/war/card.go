package war

import (
	"cmp"
	"slices"
	"strings"
)

// A card is its rank and then its suit, as in "TD". The empty card is no card.
type card string

const (
	aceHigh = "23456789TJQKA"
	aceLow  = "A23456789TJQK"
	suits   = "CDHS"
	topBid  = len(aceLow)
)

func newDeck() []card {
	var deck []card
	for _, rank := range aceHigh {
		for _, suit := range suits {
			deck = append(deck, card([]rune{rank, suit}))
		}
	}
	return deck
}

// bidCard is the card worth this value in a seat's own suit. Suits repeat from the fifth seat.
func bidCard(value, seat int) card {
	return card([]byte{aceLow[value-1], "SHCD"[seat%len(suits)]})
}

// valueIn counts from 1 in an order of ranks. No card is worth 0.
func (c card) valueIn(order string) int {
	if c == "" {
		return 0
	}
	return 1 + strings.IndexByte(order, c[0])
}

func sortHand(cards []card) {
	slices.SortFunc(cards, func(a, b card) int {
		return cmp.Or(a.valueIn(aceHigh)-b.valueIn(aceHigh), cmp.Compare(a, b))
	})
}

// highest returns the seat that showed the one highest card, or nobody.
func highest(shown []card, order string) int {
	winner, best := nobody, 0
	for seat, c := range shown {
		if value := c.valueIn(order); value > best {
			winner, best = seat, value
		} else if value == best {
			winner = nobody
		}
	}
	return winner
}
