// Package backup writes and reads the files that hold backups, and keeps a folder of daily ones.
// What is in a backup is up to rooms.Backups.
package backup

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/klauspost/compress/gzip"
)

func compressed(name string) bool { return strings.HasSuffix(name, ".gz") }

// Unreadable is the error of an export that is finished, but lacks some rooms. It has each one's code and cause.
type Unreadable []string

func (u Unreadable) Error() string {
	const named = 10
	return fmt.Sprintf("all was backed up but %d of the rooms, which can't be read: %s", len(u), strings.Join(u[:min(len(u), named)], ", "))
}

// Write stores what export writes, compressed if the name ends in .gz. If the error is
// an Unreadable, the backup is stored all the same.
func Write(name string, export func(io.Writer) error) error { return write(name, "", export) }

// write puts a label in the header of a compressed file.
func write(name, label string, export func(io.Writer) error) error {
	var unreadable Unreadable
	finish := func(w io.Writer) error {
		if err := export(w); !errors.As(err, &unreadable) {
			return err
		}
		return nil
	}
	err := replaceFile(name, func(file io.Writer) error {
		if !compressed(name) {
			return finish(file)
		}
		zipped := gzip.NewWriter(file)
		zipped.Comment = label
		if err := finish(zipped); err != nil {
			return err
		}
		return zipped.Close()
	})
	if err == nil && unreadable != nil {
		return unreadable
	}
	return err
}

// labelOf returns "" for a file that has none, or can't be read.
func labelOf(name string) string {
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return ""
	}
	return unzipped.Comment
}

// Read passes restore what Write was given.
func Read(name string, restore func(io.Reader) error) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	if !compressed(name) {
		return restore(file)
	}
	// The checksum comes last, and a damaged record mustn't be stored before then.
	unzipped, err := gzip.NewReader(file)
	if err == nil {
		_, err = io.Copy(io.Discard, unzipped)
	}
	if errors.Is(err, gzip.ErrHeader) {
		return fmt.Errorf("%s isn't compressed with gzip, as its name says", name)
	} else if err != nil {
		return fmt.Errorf("%s is cut short or damaged (%w): nothing was imported", name, err)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	if err := unzipped.Reset(file); err != nil {
		return err
	}
	return restore(unzipped)
}
