package backup

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var partialName = regexp.MustCompile(`^(.+)\.\w{8}\.partial$`)

// replaceFile leaves an earlier backup alone unless the new one is whole. Only its owner can read the
// file, since it holds class lists. Where it can, it gives the file no name until then, so that a killed
// export leaves nothing. Elsewhere the name is in plain sight, and the next export removes the file.
func replaceFile(name string, write func(io.Writer) error) error {
	// The rename would put a file in the place of /dev/null, or of a link such as /dev/stdout.
	if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is a folder, a link or a device: name a file", name)
	}
	removePartials(filepath.Dir(name), func(whole string) bool { return whole == filepath.Base(name) })
	partial := name + "." + rand.Text()[:8] + ".partial"
	file, giveName, err := createUnnamed(partial)
	if err != nil {
		giveName = func() error { return nil }
		if file, err = os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600); err != nil {
			return fmt.Errorf("can't write %s: %w", name, errors.Unwrap(err))
		}
	}
	defer os.Remove(partial)
	if err = errors.Join(write(file), file.Sync()); err == nil {
		err = giveName()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if err := os.Rename(partial, name); err != nil {
		return err
	}
	// The name must outlast a power cut before an older backup is dropped. Not every system can sync a folder.
	if folder, err := os.Open(filepath.Dir(name)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

// removePartials removes what killed exports to the chosen names left, and the hidden files of earlier hubs.
func removePartials(folder string, chosen func(name string) bool) {
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		partial := partialName.FindStringSubmatch(file.Name())
		if partial != nil && chosen(partial[1]) || strings.HasPrefix(file.Name(), ".recess-export-") {
			_ = os.Remove(filepath.Join(folder, file.Name()))
		}
	}
}
