package results

import (
	"embed"
	"slices"

	"example.com/recess/games"
	"example.com/recess/internal/locale"
)

//go:embed words
var files embed.FS

func wordsIn(language locale.Locale) locale.Catalogue {
	return language.Catalogue(files.ReadFile, "words")
}

func texts(words locale.Catalogue, keys ...string) []any {
	cells := make([]any, len(keys))
	for i, key := range keys {
		cells[i] = words.Text(key, nil)
	}
	return cells
}

// A grid's cells are strings, numbers or nil. Its first row has the headings.
type grid [][]any

func (s Sheet) results(words locale.Catalogue) grid {
	headings := texts(words,
		"heading.name", "heading.id", "heading.email", "heading.team", "heading.alias", "heading.guest",
		"heading.rank", "heading.points", "heading.mark",
	)
	for i, round := range s.Rounds {
		headings = append(headings, round.heading(words, i+1))
	}
	cells := grid{headings}
	for _, row := range s.Rows {
		cells = append(cells, row.cells(words, s.Rounds))
	}
	if slices.ContainsFunc(s.Rows, func(row Row) bool { return row.Entry != "" }) {
		cells[0] = append(cells[0], texts(words, "heading.division", "heading.divisionRank", "heading.club", "heading.entry")...)
		for i, row := range s.Rows {
			cells[i+1] = append(cells[i+1], row.entryCells(words)...)
		}
	}
	return cells
}

func (r Row) entryCells(words locale.Catalogue) []any {
	var rank, entry any
	if r.DivisionRank > 0 {
		rank = r.DivisionRank
	}
	if r.Entry != "" {
		entry = words.Text("entry."+r.Entry, nil)
	}
	return []any{r.Division, rank, r.Club, entry}
}

// roundMarks shows what each pupil's mark is the mean of.
func (s Sheet) roundMarks(words locale.Catalogue) grid {
	cells := grid{texts(words, "heading.name", "heading.id", "heading.mark"), append(texts(words, "heading.fullMarks"), nil, nil)}
	for i, round := range s.Rounds {
		var full any
		if round.FullMarks > 0 {
			full = round.FullMarks
		}
		cells[0], cells[1] = append(cells[0], round.heading(words, i+1)), append(cells[1], full)
	}
	for _, row := range s.Rows {
		cells = append(cells, append([]any{row.Name, row.ID, optional(row.Mark)}, row.byRound(words, s.Rounds, row.Marks)...))
	}
	return cells
}

func (r Round) heading(words locale.Catalogue, number int) string {
	key := "round.counted"
	switch {
	case r.Void:
		key = "round.void"
	case r.Knockout:
		key = "round.knockout"
	case r.Luck:
		key = "round.luck"
	}
	return words.Text(key, games.Args{"round": number, "game": r.Game})
}

func (r Row) cells(words locale.Catalogue, rounds []Round) []any {
	var guest, rank, points any
	if r.Guest {
		guest = words.Text("cell.yes", nil)
	}
	if r.Rank > 0 {
		rank = r.Rank
	}
	if r.Rank > 0 || r.Points != 0 {
		points = r.Points
	}
	return append([]any{r.Name, r.ID, r.Email, r.Team, r.Alias, guest, rank, points, optional(r.Mark)}, r.byRound(words, rounds, r.Rounds)...)
}

func (r Row) byRound(words locale.Catalogue, rounds []Round, earned []*float64) (cells []any) {
	for i, round := range rounds {
		switch {
		case round.Void:
			cells = append(cells, words.Text("cell.void", nil))
		case i < len(earned) && earned[i] != nil:
			cells = append(cells, *earned[i])
		case i < len(r.Matches) && r.Matches[i] != "":
			cells = append(cells, words.Text("match."+r.Matches[i], nil))
		case slices.Contains(r.MadeUp, i+1):
			cells = append(cells, words.Text("cell.madeUp", nil))
		case round.Knockout || r.Open || r.Playing && i == len(rounds)-1:
			cells = append(cells, nil)
		default:
			cells = append(cells, words.Text("cell.absent", nil))
		}
	}
	return cells
}

func (s Sheet) record(words locale.Catalogue) grid {
	cells := grid{texts(words, "heading.time", "heading.action", "heading.round", "heading.name", "heading.points", "heading.reason")}
	for _, note := range s.Record {
		when := note.Time.UTC().Format("2006-01-02 15:04:05")
		cells = append(cells, []any{when, words.Text("action."+note.Action, nil), note.Round, note.Name, optional(note.Points), note.Reason})
	}
	return cells
}

func optional(number *float64) any {
	if number == nil {
		return nil
	}
	return *number
}
