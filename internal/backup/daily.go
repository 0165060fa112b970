package backup

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"example.com/recess/internal/store"
)

const (
	// dailyName is a layout for time.Format.
	dailyName = "recess-2006-01-02.jsonl.gz"
	// The date is looked at often, since a timer stands still while a laptop sleeps.
	lookEvery  = time.Minute
	retryAfter = 15 * time.Minute
)

// Daily keeps one backup for each day in a folder. It drops one only if a newer one has taken its place:
// never for a backup of another store, such as an emptied one, or for one that lacks a room.
type Daily struct {
	Folder string
	// Keep is how many to keep, or 0 for all. It counts files and not days, so a hub that was off all summer drops one.
	Keep   int
	Export func(context.Context, io.Writer) error
	// Store is the one that is exported.
	Store store.Records
	Log   *slog.Logger

	// lastIDs spares reading every backup each minute.
	lastIDs             []string
	unreadable, foreign atomic.Int64
}

// Run makes a backup whenever today has none, until the context ends.
func (d *Daily) Run(ctx context.Context) {
	for {
		wait := lookEvery
		if err := d.backUp(ctx, time.Now()); err != nil && ctx.Err() == nil {
			d.Log.Error("the daily backup failed, and will be tried again", "folder", d.Folder, "error", err)
			wait = retryAfter
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}

// Latest returns when the newest backup was made, or the start of Unix time if there is none.
func (d *Daily) Latest() time.Time {
	for _, path := range d.upTo(time.Now()) {
		if info, err := os.Stat(path); err == nil {
			return info.ModTime()
		}
	}
	return time.Unix(0, 0)
}

// Unreadable returns how many rooms the last backup that this hub made had to leave out.
func (d *Daily) Unreadable() int { return int(d.unreadable.Load()) }

// Foreign returns how many of the backups are of a store that this one hasn't imported.
func (d *Daily) Foreign() int { return int(d.foreign.Load()) }

// backUp never replaces a backup, lest a hub that has lost its store write over the last good one.
func (d *Daily) backUp(ctx context.Context, now time.Time) error {
	path := filepath.Join(d.Folder, now.Format(dailyName))
	ids, err := storeIDs(ctx, d.Store)
	if err == nil && (d.Foreign() > 0 || !slices.Equal(ids, d.lastIDs)) {
		d.lastIDs = ids
		d.own(ids, now)
	}
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := errors.Join(err, os.MkdirAll(d.Folder, 0o700)); err != nil {
		return err
	}
	removePartials(d.Folder, func(name string) bool { _, err := time.Parse(dailyName, name); return err == nil })
	err = write(path, ids[0], func(w io.Writer) error { return d.Export(ctx, w) })
	unreadable, _ := errors.AsType[Unreadable](err)
	if err != nil && unreadable == nil {
		return err
	}
	if d.unreadable.Store(int64(len(unreadable))); unreadable != nil {
		// The log has no codes.
		d.Log.Error(`backed up all but some damaged rooms, which "hub export" names; no backup is dropped until they are mended`, "file", path, "rooms", len(unreadable))
		return nil
	}
	d.Log.Info("backed up", "file", path)
	for newer, path := range d.own(ids, now) {
		if d.Keep > 0 && newer >= d.Keep {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}

// own lists the backups that were made of a store with one of the ids, newest first, and reports the rest.
func (d *Daily) own(ids []string, now time.Time) []string {
	all := d.upTo(now)
	own := slices.DeleteFunc(slices.Clone(all), func(path string) bool { return !slices.Contains(ids, labelOf(path)) })
	if foreign := int64(len(all) - len(own)); d.foreign.Swap(foreign) < foreign {
		d.Log.Error("some backups are of another store, so this one may have lost its data; they are kept until you import the newest of them or move them away",
			"folder", d.Folder, "backups", foreign, "newest", all[slices.IndexFunc(all, func(path string) bool { return !slices.Contains(own, path) })])
	}
	return own
}

// upTo lists the backups, newest first. Any from a day still to come show a wrong clock, then or now, and are left out.
func (d *Daily) upTo(now time.Time) (paths []string) {
	files, _ := os.ReadDir(d.Folder)
	for _, file := range slices.Backward(files) {
		if _, err := time.Parse(dailyName, file.Name()); err == nil && file.Name() <= now.Format(dailyName) {
			paths = append(paths, filepath.Join(d.Folder, file.Name()))
		}
	}
	return paths
}
