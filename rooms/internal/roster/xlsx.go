package roster

import (
	"archive/zip"
	"bytes"
	"errors"

	"github.com/xuri/excelize/v2"

	"example.com/recess/games"
)

// maxUnzipped bounds what a workbook may inflate to. All of it stays in memory, never in a temporary file.
const maxUnzipped = 10 * MaxSize

// readWorkbook reads the first visible sheet with headings, or else the first that isn't empty.
// Cells come as Excel shows them, so a number formatted as 00417 keeps its zeros.
func readWorkbook(file []byte) (rows []row, encoding string, err error) {
	if inflates(file) {
		return nil, "", games.Refuse("too_large", "This workbook unpacks to over %d MiB. Copy the class into a new one, or save it as CSV.", maxUnzipped>>20)
	}
	damaged := unreadable("This isn't an xlsx workbook, or it is damaged.")
	defer func() {
		// excelize indexes by what the file claims, and can panic on a damaged one.
		if recover() != nil {
			rows, err = nil, damaged
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil || book.SheetCount == 0 {
		return nil, "", damaged
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		sheet, err := readSheet(book, name)
		if err != nil {
			return nil, "", damaged
		}
		if len(sheet) > maxRows {
			return nil, "", tooManyRows()
		}
		if at, _ := findHeadings(sheet); at != absent && at < len(sheet)-1 {
			return sheet, "xlsx", nil
		}
		if rows == nil {
			rows = sheet
		}
	}
	return rows, "xlsx", nil
}

// inflates goes by the sizes that the archive declares, to which unpacking it is held.
func inflates(file []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return false
	}
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, maxUnzipped+1)
	}
	return size > maxUnzipped
}

func readSheet(book *excelize.File, name string) ([]row, error) {
	lines, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	var rows []row
	for line := 1; line <= excelize.TotalRows && len(rows) <= maxRows && err == nil && lines.Next(); line++ {
		var cells []string
		cells, err = lines.Columns()
		rows = appendRow(rows, line, cells, false)
	}
	return rows, errors.Join(err, lines.Error(), lines.Close())
}
