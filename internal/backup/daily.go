package backup

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	// dailyName is a layout for time.Format.
	dailyName = "recess-2006-01-02.jsonl.gz"
	// The date is looked at often, since a timer stands still while a laptop sleeps.
	lookEvery  = time.Minute
	retryAfter = 15 * time.Minute
)

// Daily keeps one backup for each day in a folder. It touches no file whose name it wouldn't give.
type Daily struct {
	Folder string
	// Keep is how many to keep, or 0 for all. It counts files and not days, so a hub that was off all summer drops one.
	Keep   int
	Export func(context.Context, io.Writer) error
	Log    *slog.Logger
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

// backUp never replaces a backup, lest a hub that has lost its store write over the last good one.
func (d *Daily) backUp(ctx context.Context, now time.Time) error {
	path := filepath.Join(d.Folder, now.Format(dailyName))
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(d.Folder, 0o700); err != nil {
		return err
	}
	removePartials(d.Folder, func(name string) bool { _, err := time.Parse(dailyName, name); return err == nil })
	err := Write(path, func(w io.Writer) error { return d.Export(ctx, w) })
	if err != nil {
		return err
	}
	d.Log.Info("backed up", "file", path)
	for newer, path := range d.upTo(now) {
		if d.Keep > 0 && newer >= d.Keep {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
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
