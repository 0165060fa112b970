// Package results writes a competition's marks for spreadsheets, gradebooks and programs.
package results

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"example.com/recess/internal/locale"
	"example.com/recess/internal/names"
)

// A Sheet is everything that is exported.
type Sheet struct {
	Rounds []Round `json:"rounds"`
	Rows   []Row   `json:"results"`
	Record []Note  `json:"record"`
	// Locale is that of a spreadsheet's reader.
	Locale locale.Locale `json:"-"`
}

// Translate sets the Locale, and puts into its language the names that the hub made up, and the games'
// titles, which are given by their English ones.
func (s *Sheet) Translate(reader locale.Locale, titles map[string]string) {
	translator, aliases := names.In(reader), map[string]string{}
	s.Locale = reader
	for i, round := range s.Rounds {
		s.Rounds[i].Game = cmp.Or(titles[round.Game], round.Game)
	}
	for i := range s.Rows {
		row := &s.Rows[i]
		aliases[row.Alias] = translator.Member(row.Alias)
		row.Name, row.Alias, row.Team = cmp.Or(aliases[row.Name], row.Name), aliases[row.Alias], translator.Team(row.Team)
	}
	for i, note := range s.Record {
		s.Record[i].Name = cmp.Or(aliases[note.Name], note.Name)
	}
}

// A Round is one that was started.
type Round struct {
	Game string `json:"game"`
	Luck bool   `json:"luck"`
	Void bool   `json:"void"`
	// Knockout marks a round that only those still in play, so that missing it is no absence.
	Knockout bool `json:"knockout,omitempty"`
	// FullMarks is the score that earned a mark of 100, or 0 if the marks are the points.
	FullMarks int `json:"fullMarks,omitempty"`
}

// A Row is one pupil's results.
type Row struct {
	Member string `json:"member"`
	Name   string `json:"name"`
	Alias  string `json:"alias"`
	ID     string `json:"id"`
	Email  string `json:"email"`
	Team   string `json:"team"`
	// Entry is how far an event's entrant has got, and is "" for anyone else, as are the three after it.
	Entry        string `json:"entry,omitempty"`
	Club         string `json:"club,omitempty"`
	Division     string `json:"division,omitempty"`
	DivisionRank int    `json:"divisionRank,omitempty"`
	// Guest marks someone who isn't on the class list.
	Guest bool `json:"guest"`
	// Rank is 0 for someone unranked.
	Rank   int     `json:"rank"`
	Points float64 `json:"points"`
	// Mark is nil if no round that counts toward it was attended.
	Mark *float64 `json:"mark"`
	// Rounds has nil for an absence.
	Rounds []*float64 `json:"rounds"`
	// Marks is like Rounds, in a format whose marks aren't its points.
	Marks []*float64 `json:"marks,omitempty"`
	// Matches has "won", "lost", "bye" or "" for each round, if the pupil played in a knockout.
	Matches []string `json:"matches,omitempty"`
	// Playing marks someone whose last round is still to be decided, so that its nil is no absence.
	Playing bool `json:"playing,omitempty"`
	// Open marks someone whose homework isn't due yet, so that no nil is an absence.
	Open bool `json:"open,omitempty"`
	// MadeUp has the rounds, counted from 1, that they missed and played later. Those have a mark and no points.
	MadeUp []int `json:"madeUp,omitempty"`
}

// A Note records a change that the host made to the results.
type Note struct {
	Action string    `json:"action"`
	Round  int       `json:"round"`
	Name   string    `json:"name,omitempty"`
	Points *float64  `json:"points,omitempty"`
	Reason string    `json:"reason,omitempty"`
	Time   time.Time `json:"time"`
}

// WriteJSON writes the sheet with every list present, and an item a round in every row.
func WriteJSON(w io.Writer, s Sheet) error {
	whole := Sheet{
		Rounds: append([]Round{}, s.Rounds...),
		Rows:   append([]Row{}, s.Rows...),
		Record: append([]Note{}, s.Record...),
	}
	for i, row := range s.Rows {
		whole.Rows[i].Rounds = make([]*float64, len(s.Rounds))
		copy(whole.Rows[i].Rounds, row.Rounds)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(whole); err != nil {
		return fmt.Errorf("write results as JSON: %w", err)
	}
	return nil
}
