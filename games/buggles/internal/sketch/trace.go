// Package sketch writes a program for a picture, as bots do: stroke by stroke, nearest first.
package sketch

import (
	"fmt"
	"slices"

	"example.com/recess/games/buggles/internal/world"
)

// A pen writes down what its buggle does.
type pen struct {
	buggle          world.Buggle
	target, picture world.Picture
	written         Sketch
}

// A stroke paints cells of one colour in a line.
type stroke struct {
	from   world.Cell
	toward world.Heading
	length int
}

// Trace returns commands that paint the target and end at the goal.
func Trace(target world.Picture, goal world.Pose) Sketch {
	p := &pen{buggle: world.NewBuggle(), target: target, picture: target.Cleared()}
	for wanted := target.Painted(); len(wanted) > 0; wanted = slices.DeleteFunc(wanted, p.isRight) {
		p.draw(p.nextStroke(wanted))
	}
	p.travel(goal.Cell)
	p.face(goal.Facing)
	return p.written
}

func (p *pen) isRight(cell world.Cell) bool { return p.picture.At(cell) == p.target.At(cell) }

// nextStroke starts at the nearest wanted cell. Its ties are broken from the buggle's own point
// of view, so that a picture that repeats, even turned, tends to get commands that repeat.
func (p *pen) nextStroke(wanted []world.Cell) stroke {
	from := slices.MinFunc(wanted, func(a, b world.Cell) int { return p.remoteness(a) - p.remoteness(b) })
	var best stroke
	bestWorth := -1
	for _, lefts := range []int{0, 1, 3, 2} {
		s := p.longestStroke(from, p.buggle.Facing.Turned(lefts))
		worth := 2 * s.length
		if p.target.At(from.Toward(s.toward, s.length)) != world.Blank {
			worth++
		}
		if s.length > 0 && worth > bestWorth {
			best, bestWorth = s, worth
		}
	}
	return best
}

// longestStroke stops short of a corner, from which the next stroke can go on without lifting the brush.
func (p *pen) longestStroke(from world.Cell, toward world.Heading) stroke {
	s := stroke{from: from, toward: toward}
	for at := from; p.target.At(at) == p.target.At(from) && !p.isRight(at); s.length++ {
		next := at.Toward(toward, 1)
		if !p.target.Holds(next) || s.length > 0 && p.isRight(next) && p.branches(at, toward) {
			break
		}
		at = next
	}
	return s
}

func (p *pen) branches(at world.Cell, toward world.Heading) bool {
	return !p.isRight(at.Toward(toward.Turned(1), 1)) || !p.isRight(at.Toward(toward.Turned(-1), 1))
}

// offset is how far a cell is in front of the buggle, and to its left.
func (p *pen) offset(to world.Cell) (ahead, left int) {
	front := world.Cell{}.Toward(p.buggle.Facing, 1)
	dx, dy := to.X-p.buggle.X, to.Y-p.buggle.Y
	return dx*front.X + dy*front.Y, dy*front.X - dx*front.Y
}

func (p *pen) remoteness(cell world.Cell) int {
	const span = 128 // more than any offset, so that each term only breaks the ties of the one before
	ahead, left := p.offset(cell)
	return ((max(ahead, -ahead)+max(left, -left))*span+ahead)*span + left
}

func (p *pen) draw(s stroke) {
	p.travel(s.from)
	if colour := p.target.At(s.from); colour != p.buggle.Colour {
		p.buggle.Colour = colour
		p.write("setColor(%q)", colour.Name())
	}
	if p.buggle.BrushUp {
		p.buggle.BrushUp = false
		p.write("brushDown()")
	}
	if s.toward == p.buggle.Facing.Turned(2) {
		p.walk(-s.length)
		return
	}
	p.face(s.toward)
	p.walk(s.length)
}

func (p *pen) travel(to world.Cell) {
	if to != p.buggle.Cell && !p.buggle.BrushUp {
		p.buggle.BrushUp = true
		p.write("brushUp()")
	}
	ahead, left := p.offset(to)
	p.walk(ahead)
	if left != 0 {
		p.face(p.buggle.Facing.Turned(1))
		p.walk(left)
	}
}

func (p *pen) face(heading world.Heading) {
	for p.buggle.Facing != heading {
		lefts, command := 1, "left()"
		if p.buggle.Facing.Turned(-1) == heading {
			lefts, command = -1, "right()"
		}
		p.buggle.Facing = p.buggle.Facing.Turned(lefts)
		p.write("%s", command)
	}
}

func (p *pen) walk(steps int) {
	if steps > 0 {
		p.write("forward(%d)", p.buggle.Walk(p.picture, p.buggle.Facing, steps))
	} else if steps < 0 {
		p.write("backward(%d)", p.buggle.Walk(p.picture, p.buggle.Facing.Turned(2), -steps))
	}
}

func (p *pen) write(format string, args ...any) {
	p.written = append(p.written, fmt.Sprintf(format, args...)+"\n")
}
