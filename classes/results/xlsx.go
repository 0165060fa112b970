package results

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"example.com/recess/internal/locale"
)

const (
	// textFormat is Excel's "@", under which 00417 and =1+1 stay text even when the cell is edited.
	textFormat  = 49
	widestCell  = 48
	cellPadding = 3
)

// WriteXLSX writes a workbook with the results, the record if the host changed any, and each round's marks if they aren't its points.
func WriteXLSX(w io.Writer, s Sheet) error {
	words := wordsIn(s.Locale)
	tabs := []tab{{words.Text("sheet.results", nil), s.results(words)}}
	if len(s.Record) > 0 {
		tabs = append(tabs, tab{words.Text("sheet.record", nil), s.record(words)})
	}
	if slices.ContainsFunc(s.Rounds, func(r Round) bool { return r.FullMarks > 0 }) {
		tabs = append(tabs, tab{words.Text("sheet.marks", nil), s.roundMarks(words)})
	}
	return writeWorkbook(w, s.Locale, tabs...)
}

type tab struct {
	name  string
	cells grid
}

func writeWorkbook(w io.Writer, language locale.Locale, tabs ...tab) error {
	book := excelize.NewFile()
	err := book.SetSheetName(book.GetSheetName(0), tabs[0].name)
	for _, tab := range tabs {
		err = errors.Join(err, addSheet(book, tab.name, tab.cells, language.RightToLeft()))
	}
	if err == nil {
		err = book.Write(w)
	}
	if err = errors.Join(err, book.Close()); err != nil {
		return fmt.Errorf("write results as xlsx: %w", err)
	}
	return nil
}

func addSheet(book *excelize.File, name string, cells grid, rightToLeft bool) error {
	_, sheetErr := book.NewSheet(name)
	viewErr := book.SetSheetView(name, 0, &excelize.ViewOptions{RightToLeft: &rightToLeft})
	bold, boldErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	text, textErr := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	stream, streamErr := book.NewStreamWriter(name)
	if err := errors.Join(sheetErr, viewErr, boldErr, textErr, streamErr); err != nil {
		return err
	}
	err := stream.SetPanes(&excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"})
	for column := range cells[0] {
		err = errors.Join(err, stream.SetColWidth(column+1, column+1, cells.width(column)))
	}
	for i, row := range cells {
		style := text
		if i == 0 {
			style = bold
		}
		err = errors.Join(err, stream.SetRow(fmt.Sprintf("A%d", i+1), styleText(row, style)))
	}
	return errors.Join(err, stream.Flush())
}

func styleText(row []any, style int) []any {
	styled := make([]any, len(row))
	for i, cell := range row {
		styled[i] = cell
		if _, isText := cell.(string); isText {
			styled[i] = excelize.Cell{StyleID: style, Value: cell}
		}
	}
	return styled
}

func (g grid) width(column int) float64 {
	longest := 0
	for _, row := range g {
		longest = max(longest, utf8.RuneCountInString(fmt.Sprint(row[column])))
	}
	return float64(min(longest, widestCell) + cellPadding)
}
