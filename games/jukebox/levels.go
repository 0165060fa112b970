package jukebox

import (
	"fmt"

	"example.com/recess/games"
)

type level struct {
	title, idea string
	machine     *machine
}

// levels are part of the rules: stored rooms name them by number, so they can only be added to.
var levels = []level{
	{"See-saw", "A switch flips after every ball.", wire(
		sw(1, "red", 1, "blue"))},
	{"Pairs", "A pocket waits until it is full.", wire(
		sw(2, "red", 2, "blue"))},
	{"Lopsided", "Pockets come in different sizes.", wire(
		sw(3, "red", 2, "blue"))},
	{"Crossed tubes", "The nearest bucket isn't always the one: follow the tube.", wire(
		sw(3, "blue", 2, "red"))},
	{"Fork", "One switch deals balls to two others.", wire(
		sw(1, "b", 1, "c"), sw(1, "red", 1, "blue"), sw(2, "red", 2, "blue"))},
	{"Wrong foot", "A switch can start out pointing right.", wire(
		sw(1, "b", 1, "c").turned(), sw(2, "red", 1, "blue").turned(), sw(1, "red", 2, "blue").turned())},
	{"Last in, first out", "A pocket lets its newest ball out first.", wire(
		sw(2, "red", 3, "b"), sw(1, "red", 2, "blue"))},
	{"Leftovers", "Two balls don't fill a pocket for three.", wire(
		sw(2, "b", 1, "blue"), sw(3, "red", 1, "blue"))},
	{"Merge", "Two tubes can feed one switch.", wire(
		sw(2, "b", 1, "b"), sw(2, "red", 2, "blue"))},
	{"Twice turned", "A second pocket turns the order back again.", wire(
		sw(2, "red", 3, "b"), sw(3, "c", 1, "blue"), sw(1, "red", 2, "blue"))},
	{"Short cut", "A later ball can overtake one that is waiting.", wire(
		sw(2, "b", 1, "c"), sw(1, "red", 3, "c"), sw(1, "red", 2, "blue"))},
	{"Diamond", "Streams that part can meet again, out of step.", wire(
		sw(3, "b", 2, "c"), sw(2, "red", 1, "d"), sw(1, "d", 3, "blue"), sw(1, "red", 2, "blue"))},
	{"Slow lane", "Balls on a quiet branch wait while many others pass.", wire(
		sw(1, "b", 3, "d"), sw(1, "c", 2, "d"), sw(3, "red", 2, "blue"), sw(2, "red", 2, "blue"))},
	{"Avalanche", "One ball can empty every pocket on its way down.", wire(
		sw(1, "red", 3, "b"), sw(3, "c", 1, "blue"), sw(1, "red", 3, "d"), sw(1, "red", 2, "blue"))},
	{"The full jukebox", "A ball can wait for many turns, so plan far ahead.", wire(
		sw(3, "b", 2, "c"), sw(2, "d", 1, "e"), sw(3, "e", 1, "f"),
		sw(2, "red", 1, "f"), sw(1, "red", 2, "f"), sw(1, "red", 3, "blue"))},
}

func levelChoices() []games.Choice {
	choices := make([]games.Choice, len(levels))
	for i, l := range levels {
		choices[i] = games.Choice{Value: i + 1, Label: fmt.Sprintf("%d. %s", i+1, l.title), Help: l.idea}
	}
	return choices
}

// wire builds a machine whose inlet is its first switch.
func wire(switches ...switchDesign) *machine { return mustBuild(lettered(1, switches)) }

// lettered names the switches a, b, c… and gives the first few an inlet each.
func lettered(inlets int, switches []switchDesign) design {
	d := design{Switches: map[string]switchDesign{}}
	for i, s := range switches {
		d.Switches[letter(i)] = s
	}
	d.Inlets = d.names()[:inlets]
	return d
}

func letter(i int) string { return string(rune('a' + i)) }

func sw(leftSize int, leftTo string, rightSize int, rightTo string) switchDesign {
	return switchDesign{
		Points: sideNames[left],
		Left:   pocketDesign{Size: leftSize, To: leftTo},
		Right:  pocketDesign{Size: rightSize, To: rightTo},
	}
}

func (s switchDesign) turned() switchDesign {
	s.Points = sideNames[right]
	return s
}
