package players

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"example.com/recess/internal/limit"
	"example.com/recess/internal/names"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
	"example.com/recess/rooms"
)

// profilesPerHour is for one address, which a whole school may share.
const profilesPerHour = 2000

// Profiles makes, shows and deletes profiles.
type Profiles struct {
	records   records
	boards    *Leaderboards
	creations *limit.Addresses
}

// Keyed is a profile with a key to it.
type Keyed struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Key    string `json:"key"`
}

// Create makes a profile. The seed is a secret, and the same one makes the same profile.
func (ps *Profiles) Create(ctx context.Context, address, seed string) (Keyed, error) {
	if !ps.creations.Take(address) {
		return Keyed{}, refusal.New("rate_limited.players")
	}
	id := secret.ID(seed, "player")
	sum := sha256.Sum256([]byte(id))
	made := Keyed{Player: id, Name: names.Alias(binary.BigEndian.Uint64(sum[:])), Key: newKey(id, seed)}
	data, err := json.Marshal(profile{ID: id, Name: made.Name, Keys: []string{secret.Hash(made.Key)}, Created: store.Time(time.Now().UnixMilli())})
	if err != nil {
		return Keyed{}, fmt.Errorf("encode profile: %w", err)
	}
	_, err = ps.records.PutIfAbsent(ctx, profileKey(id), data, store.Forever)
	return made, err
}

// Identify returns whose a key is.
func (ps *Profiles) Identify(ctx context.Context, key string) (rooms.Player, error) {
	p, err := ps.records.own(ctx, Caller{Key: key})
	if err != nil {
		return rooms.Player{}, err
	}
	return rooms.Player{ID: p.ID, Name: p.Name}, nil
}

// Public is what anyone who knows a player's id may see.
type Public struct {
	Player  string   `json:"player"`
	Name    string   `json:"name"`
	Ratings []Rating `json:"ratings"`
}

// Private is what only the player sees.
type Private struct {
	Public
	Created store.Time `json:"created"`
	Played  int        `json:"played"`
	Struck  bool       `json:"struck,omitempty"`
	Bests   []Best     `json:"bests"`
	Daily   Streak     `json:"daily,omitzero"`
}

func (p *profile) public() Public {
	shown := Public{Player: p.ID, Name: p.Name, Ratings: []Rating{}}
	for _, r := range p.Ratings {
		shown.Ratings = append(shown.Ratings, r.shown(time.Now()))
	}
	return shown
}

func (p *profile) private() Private {
	shown := Private{
		Public: p.public(), Created: p.Created, Played: p.played(), Struck: p.Struck, Bests: append([]Best{}, p.Bests...), Daily: p.Daily,
	}
	for i, r := range p.Ratings {
		shown.Ratings[i].Chart = r.Chart
	}
	return shown
}

// Show returns a player's name and ratings.
func (ps *Profiles) Show(ctx context.Context, id string) (Public, error) {
	p, err := ps.records.get(ctx, id)
	return p.public(), err
}

// ShowOwn returns the caller's profile.
func (ps *Profiles) ShowOwn(ctx context.Context, caller Caller) (Private, error) {
	p, err := ps.records.own(ctx, caller)
	return p.private(), err
}

// Rename draws another name. None is ever typed, since strangers see it.
func (ps *Profiles) Rename(ctx context.Context, caller Caller) (Private, error) {
	n := rand.Uint64() >> 1
	p, err := ps.records.updateOwn(ctx, caller, func(p *profile) {
		if p.Name == names.Alias(n) {
			n++
		}
		p.Name = names.Alias(n)
	})
	if err != nil {
		return Private{}, err
	}
	return p.private(), ps.boards.republish(ctx, p)
}

// Delete erases a profile and all that belongs to it. The profile goes last, so a failed request can be repeated.
func (ps *Profiles) Delete(ctx context.Context, caller Caller) error {
	if _, err := ps.records.own(ctx, caller); err != nil {
		return err
	}
	defer ps.boards.full.Clear()
	return ps.records.Erasing(ctx, func() error {
		for {
			if err := ps.erase(ctx, idOf(caller.Key)); !errors.Is(err, store.ErrMoved) {
				return orMissing(err, nil)
			}
		}
	})
}

// erase fails with ErrMoved if a game was counted meanwhile.
func (ps *Profiles) erase(ctx context.Context, id string) error {
	var p profile
	stored, err := ps.records.Get(ctx, profileKey(id))
	if err == nil {
		err = json.Unmarshal(stored, &p)
	}
	for i := 0; i < len(p.Ratings) && err == nil; i++ {
		err = ps.records.Index(ctx, p.Ratings[i].board(), id, nil, 0)
	}
	// A hub that died may have written the next page, or not erased the one before the first.
	for page := max(0, p.firstPage()-1); page <= p.Pages && err == nil; page++ {
		err = ps.records.Put(ctx, pageKey(id, page), nil, 0)
	}
	if err != nil {
		return err
	}
	return ps.records.Swap(ctx, profileKey(id), stored, nil, 0)
}
