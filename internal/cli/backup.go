package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"example.com/recess/internal/backup"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/boltstore"
	"example.com/recess/internal/store/stores"
	"example.com/recess/rooms"
)

func (p program) exportRooms(ctx context.Context, args []string) error {
	s, err := p.parse(args, 1)
	if err != nil {
		return err
	}
	if boltstore.IsDataFile(s.file()) {
		return usageError{fmt.Errorf("%s is a store, which the backup would replace: give its folder as --data, and then a name for the backup", s.file())}
	}
	s.store.RedisMayLose = true // A backup is how rooms leave such a Redis.
	if err := s.checkStoreUsed(ctx); err != nil {
		return err
	}
	var summary string
	export := func(w io.Writer) (err error) {
		summary, err = s.doTask(ctx, "export", "", w)
		return err
	}
	if name := s.file(); name == "" {
		err = export(p.stdout)
	} else {
		err = backup.Write(name, export)
	}
	if err == nil || errors.As(err, new(backup.Unreadable)) {
		fmt.Fprint(p.stderr, summary)
	}
	return err
}

// checkStoreUsed refuses a store that was named by mistake. It would seem to have lost
// everything, and its empty backup could replace a good one.
func (s *settings) checkStoreUsed(ctx context.Context) error {
	if s.store.Redis == "" {
		if boltstore.Missing(s.store.Data) {
			return fmt.Errorf("no hub has kept anything in %s: give the hub's own --data or --redis", s.store.Data)
		}
		return nil
	}
	db, err := stores.Open(ctx, s.store, slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	defer db.Close()
	for _, err := range db.Rooms(ctx) {
		return err
	}
	for _, err := range db.Lasting(ctx) {
		return err
	}
	return fmt.Errorf("no hub has kept anything in that Redis under %q: give the hub's own --redis and --redis-prefix", s.store.RedisPrefix)
}

func exportAll(ctx context.Context, hub openHub, _ string) (string, error) {
	count, err := hub.Backups.Export(ctx, hub.data)
	return fmt.Sprintf("Rooms exported: %d\n", count), err
}

func (p program) importRooms(ctx context.Context, args []string) error {
	s, err := p.parse(args, 1)
	if err != nil {
		return err
	}
	restore := func(r io.Reader) error {
		db, err := stores.Open(ctx, s.store, s.rooms.Log)
		if err != nil {
			return err
		}
		service := rooms.New(db, s.rooms)
		added, skipped, err := service.Backups.Import(ctx, r)
		service.Close()
		if err == nil || added > 0 {
			fmt.Fprintf(p.stderr, "Rooms imported: %d\n", added)
		}
		if len(skipped) > 0 {
			fmt.Fprintf(p.stderr, "Left as they are, since they exist: %s\n", strings.Join(skipped, " "))
		}
		return errors.Join(err, db.Close())
	}
	if s.file() == "" {
		return restore(os.Stdin)
	}
	return backup.Read(s.file(), restore)
}

// file returns the file that the arguments name, or "" for a standard stream.
func (s *settings) file() string {
	if len(s.args) == 0 || s.args[0] == "-" {
		return ""
	}
	return s.args[0]
}

// backUpDaily does so until the context ends, if the settings ask for it.
func backUpDaily(ctx context.Context, s *settings, db store.Records, backups *rooms.Backups) {
	if s.backupDir == "" {
		return
	}
	daily := &backup.Daily{Folder: s.backupDir, Keep: s.keepBackups, Store: db, Log: s.rooms.Log, Export: func(ctx context.Context, w io.Writer) error {
		_, err := backups.Export(ctx, w)
		return err
	}}
	gauge := func(name, help string, read func() int) {
		promauto.With(s.rooms.Metrics).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("recess_backup_timestamp_seconds", "When the newest daily backup was made, or 0.", func() int { return int(daily.Latest().Unix()) })
	gauge("recess_backup_unreadable_rooms", "Rooms that this hub's last daily backup had to leave out.", daily.Unreadable)
	gauge("recess_backups_of_other_stores", "Daily backups of a store that this one hasn't imported.", daily.Foreign)
	daily.Run(ctx)
}
