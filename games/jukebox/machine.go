package jukebox

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Sides index a switch's pockets.
const (
	left = iota
	right
)

var sideNames = [...]string{left: "left", right: "right"}

// A place is where a tube leads: a switch's index, or after the switches the red and the blue bucket.
type place int

// A machine is a checked design, ready to run. It never changes, so tables share it.
type machine struct {
	design  design
	names   []string // by place
	inlets  []place
	pockets [][2]pocket // by switch and side
	encoded []byte      // the design, encoded once for every view
}

type pocket struct {
	size int
	to   place
}

func build(d design) (*machine, error) {
	if err := d.check(); err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(d)
	if err != nil {
		return nil, fmt.Errorf("encode machine: %w", err)
	}
	m := d.assemble()
	m.encoded = encoded
	return m, nil
}

// assemble makes a machine that runs but can't be encoded, from a design that has been checked.
func (d design) assemble() *machine {
	switches := d.names()
	m := &machine{design: d, names: slices.Concat(switches, colourNames[:])}
	find := func(name string) place { return place(slices.Index(m.names, name)) }
	for _, name := range d.Inlets {
		m.inlets = append(m.inlets, find(name))
	}
	for _, name := range switches {
		s := d.Switches[name]
		m.pockets = append(m.pockets, [2]pocket{{s.Left.Size, find(s.Left.To)}, {s.Right.Size, find(s.Right.To)}})
	}
	return m
}

// mustBuild is for our own designs.
func mustBuild(d design) *machine {
	m, err := build(d)
	if err != nil {
		panic("jukebox: " + err.Error())
	}
	return m
}

// start returns the position before any ball is dropped.
func (m *machine) start() position {
	p := make(position, len(m.pockets))
	for i := range p {
		p[i].Side = slices.Index(sideNames[:], m.design.Switches[m.names[i]].Points)
	}
	return p
}

// bucket returns the colour of the bucket at a place, or false at a switch.
func (m *machine) bucket(at place) (colour, bool) {
	return colour(int(at) - len(m.pockets)), int(at) >= len(m.pockets)
}

func (m *machine) MarshalJSON() ([]byte, error) { return m.encoded, nil }

func (m *machine) UnmarshalJSON(data []byte) error {
	d, err := parseDesign(data)
	if err != nil {
		return err
	}
	built, err := build(d)
	if err != nil {
		return err
	}
	*m = *built
	return nil
}
