package backup

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const day = 24 * time.Hour

func text(name string) (read string, err error) {
	err = Read(name, func(r io.Reader) error {
		data, err := io.ReadAll(r)
		read = string(data)
		return err
	})
	return read, err
}

func TestAFolderKeepsTheNewestDaysAndLosesNoneToAFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder, began := t.TempDir(), time.Now()
		var failing atomic.Bool
		var made atomic.Int32
		daily := &Daily{Folder: folder, Keep: 2, Log: slog.New(slog.DiscardHandler), Export: func(_ context.Context, w io.Writer) error {
			if failing.Load() {
				return io.ErrUnexpectedEOF
			}
			_, err := fmt.Fprint(w, made.Add(1))
			return err
		}}
		named := func(days int) string {
			return filepath.Join(folder, began.Add(time.Duration(days)*day).Format(dailyName))
		}
		others := []string{filepath.Join(folder, "notes.txt"), filepath.Join(folder, "recess-1999-01-01.jsonl"), named(5000), named(5001)}
		for _, name := range append(others, named(-9)+".ABCDEFGH.partial") {
			if err := os.WriteFile(name, nil, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		run := func(length time.Duration, want map[int]string) {
			t.Helper()
			ctx, cancel := context.WithTimeout(t.Context(), length)
			defer cancel()
			daily.Run(ctx)
			for days, want := range want {
				if got, err := text(named(days)); got != want {
					t.Errorf("day %d has backup %q (%v), want %q", days, got, err, want)
				}
			}
			if files, _ := os.ReadDir(folder); len(files) != len(want)+len(others) {
				t.Errorf("the folder has %v", files)
			}
		}
		run(time.Second, map[int]string{0: "1"})
		run(time.Second, map[int]string{0: "1"})
		run(3*day, map[int]string{2: "3", 3: "4"})
		failing.Store(true)
		run(3*day, map[int]string{2: "3", 3: "4"})
		time.AfterFunc(time.Second, func() { failing.Store(false) })
		run(retryAfter+time.Second, map[int]string{3: "4", 6: "5"})
		time.Sleep(50 * day)
		run(time.Second, map[int]string{6: "5", 56: "6"})
		daily.Keep = 0
		run(day, map[int]string{6: "5", 56: "6", 57: "7"})
	})
}

func TestNothingIsReadOfADamagedCompressedFile(t *testing.T) {
	name := filepath.Join(t.TempDir(), "backup.gz")
	if err := Write(name, func(w io.Writer) error { _, err := io.WriteString(w, "a backup"); return err }); err != nil {
		t.Fatal(err)
	}
	whole, _ := os.ReadFile(name)
	for content, want := range map[string]string{
		string(whole[:len(whole)-3]):                "cut short",
		string(whole[:len(whole)-8]) + "01234567":   "damaged",
		`{"recessBackup":2}` + "\n" + `{"rooms":0}`: "isn't compressed",
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := text(name); got != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("read %q with %v, want nothing and %q", got, err, want)
		}
	}
}
