// Package world is the grid that a buggle walks and paints. (1,1) is the bottom left, and north is up.
package world

import (
	"bytes"
	"encoding/json"
	"slices"
)

// A Colour is the letter that stands for it in a picture.
type Colour byte

// The colours that rules name. ColourNamed finds the rest.
const (
	Blank Colour = '.'
	Red   Colour = 'r'
)

// ColourNames are what setColor takes.
var ColourNames = []string{"red", "orange", "yellow", "green", "cyan", "blue", "magenta", "white"}

// ColourNamed returns the colour with one of ColourNames, and otherwise Blank.
func ColourNamed(name string) Colour {
	if !slices.Contains(ColourNames, name) {
		return Blank
	}
	return Colour(name[0])
}

// Name undoes ColourNamed.
func (c Colour) Name() string {
	for _, name := range ColourNames {
		if Colour(name[0]) == c {
			return name
		}
	}
	return ""
}

// A Picture is rows of colours, the top one first. In JSON each row is a string.
type Picture [][]byte

// NewPicture returns a blank picture.
func NewPicture(width, height int) Picture {
	picture := make(Picture, height)
	for row := range picture {
		picture[row] = bytes.Repeat([]byte{byte(Blank)}, width)
	}
	return picture
}

// Cleared returns a blank picture of the same size.
func (p Picture) Cleared() Picture { return NewPicture(len(p[0]), len(p)) }

// Holds reports whether the cell is inside the border.
func (p Picture) Holds(c Cell) bool {
	return 1 <= c.Y && c.Y <= len(p) && 1 <= c.X && c.X <= len(p[0])
}

// At returns a cell's colour. Outside the border all is Blank.
func (p Picture) At(c Cell) Colour {
	if !p.Holds(c) {
		return Blank
	}
	return Colour(p[len(p)-c.Y][c.X-1])
}

// Paint colours a cell that the picture holds.
func (p Picture) Paint(c Cell, colour Colour) { p[len(p)-c.Y][c.X-1] = byte(colour) }

// Painted lists the cells that aren't blank, from the top left.
func (p Picture) Painted() []Cell {
	var cells []Cell
	for row, colours := range p {
		for column, colour := range colours {
			if Colour(colour) != Blank {
				cells = append(cells, Cell{X: column + 1, Y: len(p) - row})
			}
		}
	}
	return cells
}

// Differences counts the cells in which two pictures of one size differ.
func (p Picture) Differences(other Picture) int {
	count := 0
	for row := range p {
		for column := range p[row] {
			if p[row][column] != other[row][column] {
				count++
			}
		}
	}
	return count
}

// MarshalJSON writes each row as a string.
func (p Picture) MarshalJSON() ([]byte, error) {
	rows := make([]string, len(p))
	for i, row := range p {
		rows[i] = string(row)
	}
	return json.Marshal(rows)
}

// UnmarshalJSON undoes MarshalJSON.
func (p *Picture) UnmarshalJSON(data []byte) error {
	var rows []string
	err := json.Unmarshal(data, &rows)
	*p = nil
	for _, row := range rows {
		*p = append(*p, []byte(row))
	}
	return err
}
