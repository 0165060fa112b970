package rooms

import (
	"context"
	"errors"
	"time"

	"example.com/recess/games"
	"example.com/recess/internal/school"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

// The tests are outside the package, since they use classes too.

type BackupLine = backupLine

var ModesOf = modesOf

func (s *Service) Catalog() state.Catalog { return s.catalog }

func (s *Service) RunCleanups(ctx context.Context, now time.Time) {
	s.cleanups.runDue(ctx, now, func([]byte) bool { return false })
}

func (s *Service) Sweep(ctx context.Context) { s.Deleter.sweep(ctx) }

func (s *Service) CountDailyTime(ctx context.Context, room string, millis games.Millis) error {
	_, _, err := s.Daily.times.add(ctx, dateAt(0), room, millis)
	return err
}

func (s *Service) ReadState(ctx context.Context, code string, look func(*state.Room)) error {
	return s.rooms.with(ctx, code, func(room *live.Room) error { room.Read(look); return nil })
}

func (s *Service) ReportMembers(ctx context.Context, room *state.Room) ([]MemberReport, error) {
	people, err := s.Classes.people(ctx, room.Origin.Code, school.IDOf(room.Origin.Class), room.Members.Roster)
	return reportMembers(room, people), err
}

// DeleteHalfway deletes a class's rooms, and leaves their records to a cleanup that is already due.
func (s *Service) DeleteHalfway(ctx context.Context, code string) error {
	return s.rooms.with(ctx, code, func(room *live.Room) error {
		plan, err := s.Deleter.planRoom(ctx, room, true)
		return errors.Join(err, s.cleanups.schedule(ctx, "left", 0, cleanup{Deletion: plan}), s.Deleter.deleteRooms(ctx, plan))
	})
}
