package backup

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/recess/internal/store"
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

// An idStore has only the index of ids, and takes no time.
type idStore struct {
	store.Records
	ids map[string][]byte
}

func emptyStore() idStore { return idStore{ids: map[string][]byte{}} }

func (s idStore) Indexed(context.Context, string) (map[string][]byte, error) { return s.ids, nil }

func (s idStore) Index(_ context.Context, _, key string, value []byte, _ time.Duration) error {
	s.ids[key] = value
	return nil
}

// runFor returns what the folder's backups then hold, oldest first.
func runFor(t *testing.T, daily *Daily, length time.Duration) string {
	ctx, cancel := context.WithTimeout(t.Context(), length)
	defer cancel()
	daily.Run(ctx)
	var held []string
	for _, path := range slices.Backward(daily.upTo(time.Now())) {
		content, err := text(path)
		if err != nil {
			t.Fatal(err)
		}
		held = append(held, content)
	}
	return strings.Join(held, " ")
}

func writing(content string, err error) func(context.Context, io.Writer) error {
	return func(_ context.Context, w io.Writer) error { _, _ = io.WriteString(w, content); return err }
}

func TestAnEmptiedStoreDropsNoBackupUntilOneIsImported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		lost, other := emptyStore(), emptyStore()
		daily := &Daily{Folder: t.TempDir(), Keep: 2, Store: lost, Log: slog.New(slog.NewTextHandler(&log, nil)), Export: writing("good", nil)}
		want := func(length time.Duration, held string, foreign int) {
			t.Helper()
			if got := runFor(t, daily, length); got != held || daily.Foreign() != foreign {
				t.Errorf("the folder has %q, of which %d are foreign; want %q and %d", got, daily.Foreign(), held, foreign)
			}
		}
		want(2*day+time.Second, "good good", 0)
		newest := daily.upTo(time.Now())[0]
		daily.Store, daily.Export = other, writing("empty", nil)
		want(time.Second, "good good", 2)
		want(3*day, "good good empty empty", 2)
		if errs := regexp.MustCompile(`ERROR.*`).FindAllString(log.String(), -1); len(errs) != 1 || !strings.Contains(errs[0], filepath.Base(newest)) {
			t.Errorf("the log has the errors %q, want one that names %s", errs, newest)
		}

		maps.Copy(other.ids, lost.ids)
		daily.Export = writing("restored", nil)
		want(time.Second, "good good empty empty", 0)
		want(day, "empty restored", 0)
	})
}

func TestABackupThatLacksARoomIsKeptAndDropsNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		daily := &Daily{Folder: t.TempDir(), Keep: 1, Store: emptyStore(), Log: slog.New(slog.DiscardHandler)}
		for _, step := range []struct {
			export     func(context.Context, io.Writer) error
			length     time.Duration
			held       string
			unreadable int
		}{
			{writing("whole", nil), time.Second, "whole", 0},
			{writing("part", Unreadable{"ABCDEF"}), 2 * day, "whole part part", 1},
			{writing("mended", nil), day, "mended", 0},
		} {
			daily.Export = step.export
			if got := runFor(t, daily, step.length); got != step.held || daily.Unreadable() != step.unreadable {
				t.Errorf("the folder has %q, and %d rooms are unreadable; want %q and %d", got, daily.Unreadable(), step.held, step.unreadable)
			}
		}
	})
}

func TestAFolderKeepsTheNewestDaysAndLosesNoneToAFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder, began := t.TempDir(), time.Now()
		var failing atomic.Bool
		var made atomic.Int32
		daily := &Daily{Folder: folder, Keep: 2, Store: emptyStore(), Log: slog.New(slog.DiscardHandler), Export: func(_ context.Context, w io.Writer) error {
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
