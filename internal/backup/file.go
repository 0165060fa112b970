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

// Write stores what export writes, compressed if the name ends in .gz.
func Write(name string, export func(io.Writer) error) error {
	if !compressed(name) {
		return replaceFile(name, export)
	}
	return replaceFile(name, func(file io.Writer) error {
		zipped := gzip.NewWriter(file)
		if err := export(zipped); err != nil {
			return err
		}
		return zipped.Close()
	})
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
