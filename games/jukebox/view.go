package jukebox

import "example.com/recess/games"

// A view hides nothing: the puzzle is in reading the machine.
type view struct {
	Machine   *machine     `json:"machine"`
	Level     int          `json:"level,omitempty"`
	Goal      int          `json:"goal,omitempty"`
	TurnLimit int          `json:"turnLimit,omitempty"`
	Switches  []switchView `json:"switches"`
	Buckets   bucketsView  `json:"buckets"`
	Last      *lastDrop    `json:"last,omitempty"`
	Turn      int          `json:"turn"`
	Turns     int          `json:"turns"`
	Since     games.Millis `json:"since"`
	Deadline  games.Millis `json:"deadline,omitempty"`
}

type switchView struct {
	Name   string `json:"name"`
	Points string `json:"points"`
	// Balls wait in the pocket pointed at, oldest first.
	Balls []ball `json:"balls,omitempty"`
}

type bucketsView struct {
	Red  tally `json:"red"`
	Blue tally `json:"blue"`
}

type tally struct {
	Right int `json:"right"`
	Wrong int `json:"wrong"`
}

// A lastDrop is all that one drop set moving, in order. Once made it never changes, so views share it.
type lastDrop struct {
	Number int   `json:"number"`
	Inlet  int   `json:"inlet"`
	Random bool  `json:"random,omitempty"`
	Path   []leg `json:"path"`
}

// A leg is one ball's run down one tube. From is empty for the inlet's.
type leg struct {
	Ball ball   `json:"ball"`
	From string `json:"from,omitempty"`
	To   string `json:"to"`
}

func (m *machine) leg(b ball, from, to place) leg {
	if from == outside {
		return leg{Ball: b, To: m.names[to]}
	}
	return leg{Ball: b, From: m.names[from], To: m.names[to]}
}

func (t *table) View() any {
	v := &view{
		Machine: t.Machine, Level: t.Level, Goal: t.Goal, TurnLimit: t.TurnLimit,
		Switches: make([]switchView, len(t.Position)),
		Buckets:  bucketsView{Red: t.Buckets[red], Blue: t.Buckets[blue]},
		Last:     t.Last, Turn: t.Turn, Turns: t.Turns, Since: t.Since,
	}
	for i, l := range t.Position {
		v.Switches[i] = switchView{
			Name: t.Machine.names[i], Points: sideNames[l.Side], Balls: append([]ball(nil), l.Balls[:l.Held]...),
		}
	}
	if deadline := t.Deadline(); deadline != games.Never {
		v.Deadline = deadline
	}
	return v
}
