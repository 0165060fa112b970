package backup

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func TestAnExportThatStopsAtAnyPointLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	backup := filepath.Join(folder, "backup")
	want := func(when, text string) {
		t.Helper()
		files, _ := filepath.Glob(filepath.Join(folder, "*"))
		if got, _ := os.ReadFile(backup); string(got) != text || !slices.Equal(files, []string{backup, backup + ".mine.partial"}) {
			t.Errorf("%s, the backup is %q, and the folder has %q", when, got, files)
		}
	}
	for _, name := range []string{"backup", "backup.mine.partial", "backup.ABCDEFGH.partial", ".recess-export-123"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if file, _, err := createUnnamed(backup); err != nil {
		t.Skip("this file system has no unnamed files: ", err)
	} else {
		_ = file.Close()
	}
	for _, failure := range []error{io.ErrShortWrite, nil} {
		err := replaceFile(backup, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			want("while it is written", "old")
			return errors.Join(err, failure)
		})
		if !errors.Is(err, failure) {
			t.Fatal(err)
		}
	}
	want("at the end", "new")
}

func TestAnExportReplacesOnlyAFile(t *testing.T) {
	folder := t.TempDir()
	pipe, link := filepath.Join(folder, "pipe"), filepath.Join(folder, "link")
	if err := errors.Join(syscall.Mkfifo(pipe, 0o600), os.Symlink("elsewhere", link)); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{pipe, link, folder} {
		if err := Write(name, func(io.Writer) error { return nil }); err == nil || !strings.Contains(err.Error(), "name a file") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
