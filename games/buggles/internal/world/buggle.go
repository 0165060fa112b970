package world

// A Cell is a place on the grid.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// A Heading counts left turns from east.
type Heading int

// The four headings.
const (
	East Heading = iota
	North
	West
	South
)

// Turned returns the heading after some left turns, or right turns if negative.
func (h Heading) Turned(lefts int) Heading { return (h + Heading(lefts)) & 3 }

// Toward returns the cell that lies a distance away, or behind if that is negative.
func (c Cell) Toward(h Heading, distance int) Cell {
	c.X += distance * [...]int{1, 0, -1, 0}[h]
	c.Y += distance * [...]int{0, 1, 0, -1}[h]
	return c
}

// A Pose is where a buggle stands and which way it faces.
type Pose struct {
	Cell
	Facing Heading `json:"facing"`
}

// A Buggle walks and paints.
type Buggle struct {
	Pose
	Colour  Colour
	BrushUp bool
}

// NewBuggle returns a buggle as every program finds it.
func NewBuggle() Buggle {
	return Buggle{Pose: Pose{Cell: Cell{X: 1, Y: 1}, Facing: East}, Colour: Red}
}

// Walk takes steps toward a heading without turning, painting each cell that it leaves.
// It returns how many it took, which is fewer than asked if it met the border.
func (b *Buggle) Walk(on Picture, toward Heading, steps int) int {
	for taken := range steps {
		next := b.Toward(toward, 1)
		if !on.Holds(next) {
			return taken
		}
		if !b.BrushUp {
			on.Paint(b.Cell, b.Colour)
		}
		b.Cell = next
	}
	return steps
}
