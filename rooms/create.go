package rooms

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"example.com/recess/games"
	"example.com/recess/internal/keys"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/school"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/protocol"
	"example.com/recess/rooms/internal/state"
)

var errNoPublic = refusal.New("public_off")

// A Creator makes rooms.
type Creator struct {
	config    Config
	catalog   state.Catalog
	store     store.Store
	directory live.Directory
	rooms     *opener
	auth      *authorizer
	secrets   *secrets
	classes   *Classes
	limits    addressLimits
}

// Settings are those of a room that a client wants to set.
type Settings = protocol.Settings

// A NewRoom is what a room is to be made with.
type NewRoom struct {
	Settings
	// Class is the id of the class that plays. ClassFrom names one by an earlier competition of its own.
	Class     string   `json:"class"`
	ClassFrom *Created `json:"classFrom"`
}

// Created is the keys to a new room.
type Created struct {
	Code      string `json:"code"`
	WatchID   string `json:"watchId"`
	HostToken string `json:"hostToken"`
}

// Create makes a room.
func (c *Creator) Create(ctx context.Context, caller Caller, asked NewRoom) (Created, error) {
	maker, err := c.maker(ctx, caller)
	if err != nil {
		return Created{}, err
	}
	settings, err := asked.ForNewRoom(c.catalog)
	if err != nil {
		return Created{}, err
	}
	return withTimeout(ctx, c.rooms, func(ctx context.Context) (Created, error) {
		if asked.Class != "" || asked.ClassFrom != nil {
			return c.createInClass(ctx, caller, settings, asked)
		}
		return c.create(ctx, caller, maker, state.Origin{}, settings)
	})
}

// create makes a room that is the maker's, who may be the zero Holder.
func (c *Creator) create(ctx context.Context, caller Caller, maker keys.Holder, origin state.Origin, settings state.Settings) (Created, error) {
	switch {
	case settings.Public && c.config.NoPublic:
		return Created{}, errNoPublic
	case settings.Event != nil && origin.Class != "":
		return Created{}, state.ErrEventClass
	case c.rooms.registry.Draining():
		return Created{}, refusal.ErrStopping
	case !c.limits.creations.Take(caller.Address):
		return Created{}, errTooManyRooms
	}
	seed, err := c.secrets.seed(ctx, caller.RequestID, "create")
	if err != nil {
		return Created{}, err
	}
	casual := settings.Format == state.Casual
	answer := Created{WatchID: secret.ID(seed, "watch"), HostToken: secret.Derive(seed, "host")}
	origin.WatchID, origin.HostToken, origin.Secret = answer.WatchID, secret.Hash(answer.HostToken), secret.New()
	if answer.HostToken, err = c.setOwner(ctx, caller, maker, answer); err != nil {
		return Created{}, err
	}
	if !casual {
		origin.MaxMembers = c.config.MaxMembers
		if origin.Class == "" {
			origin.Class = secret.Derive(seed, "class")
		}
	}
	for attempt := 0; answer.Code == ""; attempt++ {
		origin.Code = secret.RoomCode(seed, strconv.Itoa(attempt))
		if ours, err := c.claimCode(ctx, origin, settings); err != nil {
			return Created{}, err
		} else if ours {
			answer.Code = origin.Code
		}
	}
	if err := c.makeFindable(ctx, origin, casual, c.config.Now().UnixMilli()); err != nil {
		return Created{}, err
	}
	if settings.IsHomework() {
		if err := c.directory.KeepHomework(ctx, answer.Code, settings.Due); err != nil {
			return Created{}, err
		}
	}
	if settings.Event != nil {
		if err := c.directory.KeepEvent(ctx, answer.Code, settings.Event); err != nil {
			return Created{}, err
		}
	}
	if !casual && maker.Teacher != "" {
		lesson := keys.Lesson{Code: answer.Code, WatchID: answer.WatchID, Class: school.IDOf(origin.Class), Title: settings.Title, Time: c.config.Now().UnixMilli()}
		if err := c.auth.ring.ListLesson(ctx, maker.Teacher, lesson); err != nil {
			return Created{}, err
		}
	}
	if settings.Public {
		err = c.rooms.with(ctx, answer.Code, func(room *live.Room) error { return room.List(ctx) })
	}
	return answer, err
}

// claimCode reports whether the room under the code is this one, made now or by an earlier attempt.
func (c *Creator) claimCode(ctx context.Context, origin state.Origin, settings state.Settings) (bool, error) {
	first, err := state.Encode(state.Creation(c.catalog, origin, settings))
	if err != nil {
		return false, fmt.Errorf("encode room: %w", err)
	}
	err = c.store.Create(ctx, origin.Code, first, c.config.keep(settings.Format == state.Casual))
	if !errors.Is(err, store.ErrExists) {
		return err == nil, err
	}
	entries, _, err := c.store.Read(ctx, origin.Code, 1, 1)
	var existing state.CreateEntry
	if err != nil || len(entries) == 0 || json.Unmarshal(entries[0].Data, &existing) != nil || existing.Origin == nil {
		return false, err
	}
	return existing.Origin.HostToken == origin.HostToken, nil
}

// makeFindable stores the records that lead to a room from its watch id and its class.
func (c *Creator) makeFindable(ctx context.Context, origin state.Origin, casual bool, born int64) error {
	if err := c.directory.KeepWatchID(ctx, origin, casual); err != nil || casual {
		return err
	}
	return c.store.Index(ctx, classIndex(school.IDOf(origin.Class)), origin.Code, strconv.AppendInt(nil, born, 10), c.config.keepRecords())
}

// createInClass makes a lesson for the class that is asked for, whose seat cards are good in it.
func (c *Creator) createInClass(ctx context.Context, caller Caller, settings state.Settings, asked NewRoom) (Created, error) {
	class, maker, err := c.classFor(ctx, caller, settings, asked)
	if err != nil {
		return Created{}, err
	}
	if len(class.Lessons) >= maxLessons {
		return Created{}, refusal.With("class_full.lessons", games.Args{"max": maxLessons})
	}
	made, err := c.create(ctx, caller, maker, state.Origin{Class: class.Secret}, settings)
	if err != nil {
		return Created{}, err
	}
	return made, c.rooms.with(ctx, made.Code, func(room *live.Room) error { return c.classes.settle(ctx, room, &class, false) })
}

// classFor returns the class that a new room names, and as whom the caller may use it.
func (c *Creator) classFor(ctx context.Context, caller Caller, settings state.Settings, asked NewRoom) (class school.Class, maker keys.Holder, err error) {
	switch from := asked.ClassFrom; {
	case from != nil && asked.Class != "":
		return class, maker, refusal.New("bad_option.classTwice")
	case from != nil && settings.Format == state.Casual:
		return class, maker, refusal.New("bad_option.classFromCasual")
	case settings.Format == state.Casual:
		return class, maker, refusal.New("bad_option.classCasual")
	case from != nil:
		h, err := c.auth.enter(ctx, Caller{Room: from.Code, Token: from.HostToken, Cookies: caller.Cookies, Address: caller.Address}, needHelper)
		if err != nil {
			return class, maker, err
		}
		defer h.Release()
		if class, err = c.classes.ofRoom(ctx, h.Room); errors.Is(err, school.ErrNoClass) {
			err = refusal.New("bad_option.classFromNoList")
		}
		return class, h.host, err
	}
	holders, err := c.auth.ring.Holders(ctx, caller.Keys()...)
	if err == nil {
		class, err = c.classes.school.Get(ctx, asked.Class)
	}
	if err == nil {
		maker, err = holders.Use(class)
	}
	return class, maker, err
}
