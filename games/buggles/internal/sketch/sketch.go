package sketch

import (
	"fmt"
	"slices"
	"strings"

	"example.com/recess/games/buggles/internal/program"
)

// A Sketch is a program in pieces, each a command or a whole loop, with a statement a line.
type Sketch []string

// Statements counts them as the rules do.
func (s Sketch) Statements() int { return strings.Count(strings.Join(s, ""), "\n") }

// String returns as much of the program as the rules allow.
func (s Sketch) String() string {
	for excess := s.Statements() - program.MaxStatements; excess > 0; s = s[:len(s)-1] {
		excess -= s[len(s)-1:].Statements()
	}
	return strings.Join(s, "")
}

// WithLoops returns the same program with its repeats made into loops, the greatest saving first.
func (s Sketch) WithLoops() Sketch {
	start, period, times := s.bestRepeat()
	if times == 0 {
		return s
	}
	body := strings.TrimSuffix(strings.Join(s[start:start+period].WithLoops(), ""), "\n")
	loop := fmt.Sprintf("for _ in range(%d):\n    %s\n", times, strings.ReplaceAll(body, "\n", "\n    "))
	return slices.Concat(s[:start], Sketch{loop}, s[start+period*times:]).WithLoops()
}

func (s Sketch) bestRepeat() (start, period, times int) {
	saved := 1 // A loop's own line must be paid for.
	for p := 1; p <= len(s)/2; p++ {
		echoes := 0 // how many pieces in a row have been the same as the one p before
		for i := p; i < len(s); i++ {
			if echoes++; s[i] != s[i-p] {
				echoes = 0
			}
			if echoes > saved && echoes%p == 0 {
				start, period, times, saved = i+1-echoes-p, p, echoes/p+1, echoes
			}
		}
	}
	return start, period, times
}
