// Package rooms is everything that can be asked of a room, whatever carries the request.
//
// A room is a log. internal/state is what a log means, and internal/live runs the rooms that are open.
// This package finds the room for a caller, decides who they are, and does what needs more than the
// log: class lists, queues and backups.
package rooms

import (
	"context"
	"errors"
	"sync"
	"time"

	"example.com/recess/games"
	"example.com/recess/internal/keys"
	"example.com/recess/internal/recent"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/school"
	"example.com/recess/internal/store"
	"example.com/recess/realtime"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/protocol"
	"example.com/recess/rooms/internal/state"
)

// A Service is the parts that serve rooms, and their lifetime. All of their methods may be called
// concurrently, and return errors that Refuse turns into a client's answer.
type Service struct {
	Creator   *Creator
	Members   *Members
	Events    *Events
	Standings *Standings
	Clients   *Clients
	Hosts     *Hosts
	Classes   *Classes
	SeatCards *SeatCards
	Queue     *Queue
	Daily     *Daily
	Replays   *Replays
	Deleter   *Deleter
	Summaries *Summaries
	Backups   *Backups
	Consoles  *Consoles
	Owned     *Owned
	// Keys are those of teachers, helpers and stewards.
	Keys keys.Ring
	// School has the classes' records.
	School school.Classes
	// Sockets runs the Clients' sessions.
	Sockets *realtime.Server

	config    Config
	catalog   state.Catalog
	directory live.Directory
	rooms     *opener
	cleanups  *cleanups
	refusals  *refusal.Reporter
	fullList  *recent.Cache[struct{}, []Listing]

	stop       context.CancelFunc
	background sync.WaitGroup
}

// New serves the rooms in a store, which must stay open until after Close.
func New(db store.Store, config Config) *Service {
	config = config.withDefaults()
	serving, stop := context.WithCancel(context.Background())
	catalog, directory := state.NewCatalog(config.Games), live.Directory{Store: db, Keep: config.keep}
	refusals, limits := refusal.NewReporter(config.Log, config.Metrics), newAddressLimits(config)
	cleanups := &cleanups{store: db, keep: config.keepRecords(), now: config.Now}
	profiles := newReporter(config.Profiles, cleanups)
	records, fullList := school.NewClasses(db), recent.New[struct{}, []Listing](keepFullList, 1)
	summaries := &Summaries{store: db, school: records, replays: make(chan struct{}, replaysAtOnce)}
	rooms := &opener{db, live.NewRegistry(live.Config{
		Store: db, Shared: db.Shared(), Catalog: catalog, Log: config.Log, Metrics: live.NewMetrics(config.Metrics), Refusals: refusals,
		Directory: directory, Profiles: profiles, AwayAfter: config.AwayAfter, IdleAfter: config.IdleAfter,
		AtRest: summaries.atRest, CommandRate: config.CommandRate, MaxLog: config.MaxLog, MaxLogBytes: config.MaxLogBytes,
	})}
	auth, secrets := &authorizer{store: db, rooms: rooms, limits: limits, ring: keys.Ring{Store: db}}, &secrets{store: db}
	classes := &Classes{config, db, records, rooms, auth, cleanups}
	cards := &SeatCards{db, rooms, classes, limits, config.keepRecords()}
	creator := &Creator{config, catalog, db, directory, rooms, auth, secrets, classes, limits}
	members := &Members{db, rooms, auth, secrets, cards, cleanups, limits}
	s := &Service{
		Keys:      auth.ring,
		School:    classes.school,
		Classes:   classes,
		Creator:   creator,
		Members:   members,
		Events:    &Events{db, members},
		Standings: &Standings{auth},
		Clients:   &Clients{auth, rooms, classes, limits, refusals, serving},
		Hosts:     &Hosts{catalog, auth, classes, cards},
		SeatCards: cards,
		Queue:     &Queue{config, catalog, db, directory, rooms, secrets, creator, members, sync.Map{}},
		Daily:     &Daily{catalog, newDailyTimes(db), rooms, auth, secrets, creator, members},
		Replays:   newReplays(catalog, db, rooms, auth),
		Deleter:   &Deleter{db, directory, fullList, rooms, auth, classes, cleanups, profiles},
		Summaries: summaries,
		Backups:   &Backups{config, catalog, db, creator, cards, classes, cleanups},
		Consoles:  &Consoles{auth, secrets},
		Owned:     &Owned{auth, classes},
		Sockets: realtime.NewServer(realtime.Config{
			MaxConnections: config.MaxConnections, Timeout: config.SocketTimeout, Pulse: []byte(protocol.Pulse),
		}),
		config: config, catalog: catalog, directory: directory, rooms: rooms, cleanups: cleanups, refusals: refusals, stop: stop,
		fullList: fullList,
	}
	auth.queue, summaries.rooms = s.Queue, rooms
	cleanups.run = s.cleanUp
	s.background.Go(func() { cleanups.loop(serving) })
	s.background.Go(func() { s.Deleter.sweepLoop(serving) })
	s.measure(config.Metrics)
	return s
}

// cleanUp hands a cleanup to the part that scheduled it.
func (s *Service) cleanUp(ctx context.Context, task cleanup) error {
	switch {
	case task.Class != nil:
		return s.Classes.finish(ctx, task.Class)
	case task.Guest != nil:
		return s.rooms.with(ctx, task.Guest.Room, func(room *live.Room) error { return s.Members.eraseUnlessSeated(ctx, room, task.Guest.Card) })
	case task.Owed != nil:
		return task.Owed.reopen(ctx, s.rooms)
	case task.Deletion != nil:
		if err := s.Deleter.deleteRooms(ctx, task.Deletion); err != nil {
			return err
		}
		return s.Deleter.eraseRecords(ctx, task.Deletion)
	}
	return errors.New("the cleanup is for a newer hub")
}

// Ready fails while the store is away or the service is stopping. A store that is full still serves
// reads, and every hub shares it, so that is reported but is no reason to send clients elsewhere.
func (s *Service) Ready(ctx context.Context) (full bool, err error) {
	if s.rooms.registry.Draining() {
		return false, refusal.ErrStopping
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	if err = s.rooms.store.Ping(ctx); errors.Is(err, store.ErrFull) {
		return true, nil
	}
	return false, err
}

// Playing reports whether a round is under way on this hub.
func (s *Service) Playing() bool { return s.rooms.registry.Playing() }

// Refuse returns, and counts, the answer that a client is given for an error.
func (s *Service) Refuse(err error) *games.Refusal {
	return s.refusals.Refuse(err)
}

// Drain answers the commands in flight, refuses more, and tells every client to reconnect.
// It gives up on those who are slow when the context ends.
func (s *Service) Drain(ctx context.Context) {
	s.rooms.registry.Drain(ctx)
	s.stop()
	s.Sockets.Shutdown(ctx)
}

// Close drops whatever Drain hasn't seen off. No request may be under way.
func (s *Service) Close() {
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	s.Drain(ended)
	s.background.Wait()
	s.rooms.registry.Close()
}
