// Package roster reads class lists as schools export them and teachers paste them.
// It keeps a pupil's name, id, e-mail and team, and nothing else that the file holds.
package roster

import (
	"bytes"

	"example.com/recess/games"
)

// MaxSize is the largest file that is read, in bytes.
const MaxSize = 2 << 20

const (
	maxRows    = 10_000
	maxColumns = 256
)

// A List is what a file was read as.
type List struct {
	Pupils  []Pupil   `json:"pupils"`
	Skipped []Skipped `json:"skipped"`
	// Encoding is "UTF-8", "UTF-16LE", "UTF-16BE", "Windows-1252" or "xlsx".
	Encoding string `json:"encoding"`
	// OrderGuessed is set if the file didn't say which part of a name is the given one.
	OrderGuessed bool `json:"orderGuessed"`
}

// A Pupil has a Name with the given name first.
type Pupil struct {
	Name  string `json:"name"`
	ID    string `json:"id,omitempty"`
	Email string `json:"email,omitempty"`
	Team  string `json:"team,omitempty"`
}

// Skipped is a row that is neither a pupil, the headings nor empty.
type Skipped struct {
	// Line counts from 1.
	Line int `json:"line"`
	// Text is enough to recognise the row by: its name or its label, never its other cells.
	Text   string `json:"text"`
	Reason string `json:"reason"`
}

// Read reads CSV, TSV, xlsx or plain text. Swap exchanges given and family names.
// It refuses with "too_large" or "bad_roster".
func Read(file []byte, swap bool) (List, error) {
	if len(file) > MaxSize {
		return List{}, tooLarge("The file is over %d MB.", MaxSize>>20)
	}
	read := readText
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		read = readWorkbook
	}
	rows, encoding, err := read(file)
	if err != nil {
		return List{}, err
	}
	if len(rows) == 0 {
		return List{}, unreadable("The list is empty.")
	}
	list := collect(rows, layoutOf(rows), swap)
	if len(list.Pupils) == 0 {
		return List{}, unreadable("No pupils' names were found in the list.")
	}
	list.Encoding = encoding
	return list, nil
}

func unreadable(cause string) error {
	return games.Refuse("bad_roster", "%s Paste the names, one a line, or choose a CSV or xlsx file with a column headed Name.", cause)
}

func tooLarge(cause string, limit int) error {
	return games.Refuse("too_large", cause+" Export only this class, or paste its names.", limit)
}

func tooManyRows() error { return tooLarge("The list has over %d rows.", maxRows) }
