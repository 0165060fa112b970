package results

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"example.com/recess/internal/locale"
)

// byteOrderMark tells Excel that the file is UTF-8.
const byteOrderMark = "\uFEFF"

// WriteCSV writes the marks, without the record, since a gradebook wants one table.
func WriteCSV(w io.Writer, s Sheet) error { return s.results(wordsIn(s.Locale)).writeCSV(w, s.Locale) }

func (g grid) writeCSV(w io.Writer, reader locale.Locale) error {
	separator, decimalMark := reader.ListSeparator(), "."
	if reader.DecimalComma() {
		decimalMark = ","
	}
	var lines [][]string
	for _, row := range g {
		line := make([]string, len(row))
		for i, cell := range row {
			line[i] = csvField(cell, decimalMark, guards[separator])
		}
		lines = append(lines, line)
	}
	lines[0][0] = byteOrderMark + lines[0][0]
	writer := csv.NewWriter(w)
	writer.Comma, writer.UseCRLF = separator, true
	if err := writer.WriteAll(lines); err != nil {
		return fmt.Errorf("write results as CSV: %w", err)
	}
	return nil
}

// guards are by a file's separator. Each guards the cells that an Excel makes which expects the other one.
var guards = map[rune]*strings.Replacer{',': guardAfter(";"), ';': guardAfter(",")}

func guardAfter(separator string) *strings.Replacer {
	var pairs []string
	for _, start := range []string{"=", "+", "-", "@", `"`} {
		pairs = append(pairs, separator+start, separator+"'"+start)
	}
	return strings.NewReplacer(pairs...)
}

func csvField(cell any, decimalMark string, guard *strings.Replacer) string {
	switch value := cell.(type) {
	case int:
		return strconv.Itoa(value)
	case float64:
		return strings.Replace(strconv.FormatFloat(value, 'f', -1, 64), ".", decimalMark, 1)
	case string:
		// The apostrophe keeps a spreadsheet from running the text as a formula.
		if strings.IndexAny(strings.TrimLeft(value, " "), "=+-@\t\r\n") == 0 {
			value = "'" + value
		}
		return guard.Replace(value)
	}
	return ""
}
