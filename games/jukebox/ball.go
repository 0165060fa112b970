package jukebox

import (
	"fmt"
	"slices"
)

type colour int

const (
	red colour = iota
	blue
)

var colourNames = [...]string{red: "red", blue: "blue"}

// A ball is a colour and the seat that dropped it. It is written as "r0" or "b7".
type ball uint8

var ballTexts = func() (texts [2 * maxPlayers][]byte) {
	for b := range ball(len(texts)) {
		texts[b] = fmt.Appendf(nil, "%c%d", colourNames[b.colour()][0], b.seat())
	}
	return texts
}()

func newBall(c colour, seat int) ball { return ball(2*seat + int(c)) }

func (b ball) colour() colour { return colour(b % 2) }

func (b ball) seat() int { return int(b / 2) }

// worth is what the ball scores in a bucket.
func (b ball) worth(bucket colour) int {
	if b.colour() == bucket {
		return 1
	}
	return -1
}

func (b ball) MarshalText() ([]byte, error) { return ballTexts[b], nil }

func (b *ball) UnmarshalText(text []byte) error {
	for candidate := range ball(len(ballTexts)) {
		if slices.Equal(ballTexts[candidate], text) {
			*b = candidate
			return nil
		}
	}
	return fmt.Errorf("%q isn't a ball", text)
}
