package buggles

import "example.com/recess/games/buggles/internal/world"

const (
	ringsWidth, ringsHeight = 25, 13
	// A ring is 7 cells square, walked anticlockwise from its bottom left corner.
	sideSteps = 6
	ringSteps = 4 * sideSteps
)

type ring struct {
	colour string
	start  world.Cell
}

// rings are in the order of the chain: each is linked with the next.
var rings = [...]ring{
	{"red", world.Cell{X: 2, Y: 6}},
	{"yellow", world.Cell{X: 6, Y: 2}},
	{"blue", world.Cell{X: 10, Y: 6}},
	{"cyan", world.Cell{X: 14, Y: 2}},
	{"magenta", world.Cell{X: 18, Y: 6}},
}

// A crossing is a cell of two rings. The one that is over must be the later to leave it.
type crossing struct {
	cell        world.Cell
	over, under int
}

var crossings = [...]crossing{
	{world.Cell{X: 8, Y: 8}, 0, 1},
	{world.Cell{X: 6, Y: 6}, 1, 0},
	{world.Cell{X: 10, Y: 8}, 1, 2},
	{world.Cell{X: 12, Y: 6}, 2, 1},
	{world.Cell{X: 16, Y: 8}, 2, 3},
	{world.Cell{X: 14, Y: 6}, 3, 2},
	{world.Cell{X: 18, Y: 8}, 3, 4},
	{world.Cell{X: 20, Y: 6}, 4, 3},
}

// cellAfter is where the ring's buggle stands once it has taken some steps.
func (r ring) cellAfter(steps int) world.Cell {
	cell := r.start
	for heading := world.East; steps > 0; heading++ {
		cell = cell.Toward(heading, min(steps, sideSteps))
		steps -= sideSteps
	}
	return cell
}

// hasLeft reports whether a buggle that has taken some steps has painted the cell.
func (r ring) hasLeft(cell world.Cell, steps int) bool {
	for step := range steps {
		if r.cellAfter(step) == cell {
			return true
		}
	}
	return false
}

func (r ring) paint() world.Colour { return world.ColourNamed(r.colour) }

// ringsTarget is the picture to draw. It is shared, and must not be changed.
var ringsTarget = linkRings()

func linkRings() world.Picture {
	picture := world.NewPicture(ringsWidth, ringsHeight)
	for _, r := range rings {
		for step := range ringSteps {
			picture.Paint(r.cellAfter(step), r.paint())
		}
	}
	for _, c := range crossings {
		picture.Paint(c.cell, rings[c.over].paint())
	}
	return picture
}
