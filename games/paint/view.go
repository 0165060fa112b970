package paint

import "example.com/recess/games"

// pairs has a letter for each pair of colours, at five times the first plus the second.
const pairs = "abcdefghijklmnopqrstuvwxy"

type view struct {
	// Dots has a letter for every two dots, row by row from the top left.
	Dots string `json:"dots"`
	// Marks are [x, y, colour, seat, stamp or text], since names for the fields would treble their size.
	Marks    [][5]any     `json:"marks"`
	Captions bool         `json:"captions"`
	EndsAt   games.Millis `json:"endsAt"`
}

func (s *state) View() any {
	painted := s.Picture.Colours
	dots := make([]byte, len(painted)/2)
	for i := range dots {
		dots[i] = pairs[int(painted[2*i])*len(colours)+int(painted[2*i+1])]
	}
	marks := make([][5]any, len(s.Picture.Marks))
	for i, m := range s.Picture.Marks {
		marks[i] = [5]any{m.At[0], m.At[1], m.Colour, m.Seat, m.Stamp}
		if m.Text != "" {
			marks[i][4] = m.Text
		}
	}
	return view{Dots: string(dots), Marks: marks, Captions: s.Captions, EndsAt: s.EndsAt}
}

func (s *state) Private(int) any { return nil }
