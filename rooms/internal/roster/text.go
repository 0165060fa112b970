package roster

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"
)

var (
	markup        = regexp.MustCompile(`(?i)^\s*(<(\?xml|!doctype|html|table|meta)|\[?\s*\{\s*")`)
	separatorLine = regexp.MustCompile(`(?i)^"?sep=([,;|\t])"?[,;\t ]*\n`)
)

func readText(file []byte) ([]row, string, error) {
	text, encoding, err := decode(file)
	if err != nil {
		return nil, "", err
	}
	var rows []row
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		rows = split(text[len(declared[0])-1:], rune(declared[1][0]))
	} else {
		rows = splitByBest(text)
	}
	if len(rows) > maxRows {
		return nil, "", tooManyRows()
	}
	return unfold(rows), encoding, nil
}

// splitByBest uses the separator under which most headings appear, or else the first that splits
// half of the rows. The comma comes last, since it also stands inside names.
func splitByBest(text string) []row {
	var headed, plain []row
	mostKnown := 1
	for _, separator := range "\t;|," {
		if separator != ',' && !strings.ContainsRune(text, separator) {
			continue
		}
		rows := split(text, separator)
		if separator == ',' {
			spreadProse(rows)
		}
		if _, known := findHeadings(rows); known > mostKnown {
			headed, mostKnown = rows, known
		}
		wide := count(rows, row.wide)
		trailing := strings.Count(text, string(separator)+"\n")
		if plain == nil && (separator == ',' || 2*max(wide, trailing) >= len(rows)) {
			plain = rows
		}
	}
	if headed != nil {
		return headed
	}
	return plain
}

// spreadProse takes every comma for part of a name if half of them look it, or if the list has one heading.
func spreadProse(rows []row) {
	wide := count(rows, row.wide)
	prose := count(rows, func(r row) bool { return r.wide() && r.prose })
	if 2*prose >= wide || len(rows[0].cells) == 1 && kindOf(rows[0].cells[0]).names() && !most(rows, row.wide) {
		for i := range rows {
			rows[i].prose = true
		}
	}
}

// split reads well-formed CSV whole, and anything else line by line, so that a stray quotation mark
// can't swallow the pupils after it.
func split(text string, separator rune) []row {
	if rows, err := appendRecords(nil, text, separator, 0); err == nil {
		return rows
	}
	var rows []row
	number := 0
	for line := range strings.Lines(text) {
		var err error
		if rows, err = appendRecords(rows, line, separator, number); err != nil {
			cells := strings.Split(line, string(separator))
			for i, cell := range cells {
				cells[i] = unquote(tidy(cell))
			}
			rows = appendRow(rows, number+1, cells, separator == ',' && strings.Contains(line, ", "))
		}
		if number++; len(rows) > maxRows {
			break
		}
	}
	return rows
}

func appendRecords(rows []row, text string, separator rune, linesBefore int) ([]row, error) {
	if strings.TrimSpace(text) == "" {
		return rows, nil
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	for len(rows) <= maxRows {
		from := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return rows, err
		}
		line, _ := reader.FieldPos(0)
		source := text[from:reader.InputOffset()]
		prose := separator == ',' && (strings.Contains(source, ", ") || strings.Contains(source, ",\u00a0"))
		rows = appendRow(rows, linesBefore+line, cells, prose)
	}
	return rows, nil
}

// unquote drops the quotation marks around a cell, or a lone one, and keeps those of a nickname.
func unquote(cell string) string {
	if strings.Count(cell, `"`)%2 == 1 || strings.HasPrefix(cell, `"`) && strings.HasSuffix(cell, `"`) {
		return strings.Trim(cell, `"`)
	}
	return cell
}

// unfold turns a list that was typed as running text, several names to a line, into a row a name.
func unfold(rows []row) []row {
	running := false
	for _, r := range rows {
		cells := r.filled()
		whole := count(cells, func(cell string) bool { return strings.Contains(cell, " ") })
		running = running || whole >= 3 && (r.prose || whole > 3) || len(rows) == 1 && (len(cells) >= 3 || whole >= 2)
	}
	if !running {
		return rows
	}
	var unfolded []row
	for _, r := range rows {
		for _, cell := range r.filled() {
			if isTitle(r) || !isName(cell) || kindOf(cell) != unknown || len(unfolded) == maxRows {
				return rows
			}
			unfolded = append(unfolded, row{line: r.line, cells: []string{cell}})
		}
	}
	return unfolded
}
