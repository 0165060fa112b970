package players

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"example.com/recess/internal/recent"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/store"
)

const (
	leaderboardLength = 100
	// A full board is shown again for up to so long, since finding it means reading every player's rating.
	keepFullBoards, keptBoardBytes = 5 * time.Second, 4 << 20
	leaderBytes                    = 128
)

// Leaderboards rank the players of each mode whose ratings aren't provisional.
type Leaderboards struct {
	records records
	off     bool
	full    *recent.Cache[string, []Leader]
}

func newLeaderboards(records records, off bool) *Leaderboards {
	return &Leaderboards{records, off, recent.New[string, []Leader](keepFullBoards, keptBoardBytes)}
}

// A boardItem is a player's copy of a rating, in the index of its mode.
type boardItem struct {
	Name string `json:"name"`
	rating
	// Struck keeps a struck player's place, so that an import doesn't put their older item there.
	Struck bool `json:"struck,omitempty"`
}

func (r *rating) board() string { return "leaders:" + r.Game + ":" + r.Mode }

// A Leader is a line of a leaderboard.
type Leader struct {
	Player    string  `json:"player"`
	Name      string  `json:"name"`
	Rating    float64 `json:"rating"`
	Deviation float64 `json:"deviation"`
	Games     int     `json:"games"`
}

// Top returns the best players of a mode, the best first.
func (l *Leaderboards) Top(ctx context.Context, game, mode string) ([]Leader, error) {
	if l.off {
		return nil, refusal.New("public_off.leaderboards")
	}
	board := (&rating{Game: game, Mode: mode}).board()
	leaders, err := l.full.GetOrRead(board, func() ([]Leader, int, error) {
		leaders, err := l.read(ctx, board)
		if len(leaders) < leaderboardLength {
			return leaders, 0, err
		}
		return slices.Clone(leaders), leaderboardLength * leaderBytes, nil // The copy lets go of those below the last place.
	})
	return slices.Clone(leaders), err
}

func (l *Leaderboards) read(ctx context.Context, board string) ([]Leader, error) {
	items, err := l.records.Indexed(ctx, board)
	if err != nil {
		return nil, err
	}
	leaders, now := []Leader{}, time.Now()
	for id, data := range items {
		var item boardItem
		if err := json.Unmarshal(data, &item); err != nil {
			return nil, fmt.Errorf("decode a leader: %w", err)
		}
		if shown := item.shown(now); !shown.Provisional && !item.Struck {
			leaders = append(leaders, Leader{id, item.Name, shown.Rating, shown.Deviation, shown.Games})
		}
	}
	slices.SortFunc(leaders, func(a, b Leader) int { return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(a.Player, b.Player)) })
	return leaders[:min(len(leaders), leaderboardLength)], nil
}

// Strike takes a player off every leaderboard, or lets them back. It is for whoever runs the hub, and returns their name.
func (l *Leaderboards) Strike(ctx context.Context, id string, struck bool) (string, error) {
	if _, err := l.records.get(ctx, id); err != nil {
		return "", err
	}
	p, err := l.records.update(ctx, id, func(p *profile) error { p.Struck = struck; return nil })
	if err != nil {
		return "", err
	}
	return p.Name, l.republish(ctx, p)
}

// republish is for a change to who is shown, or by what name, which this hub shows at once.
func (l *Leaderboards) republish(ctx context.Context, p profile) error {
	defer l.full.Clear()
	return l.publish(ctx, p, p.Ratings...)
}

// publish copies a profile's ratings in the given modes to their leaderboards. It then looks at the profile
// again, since a copy that another hub's change has overtaken must not be the last to be written.
func (l *Leaderboards) publish(ctx context.Context, p profile, modes ...rating) error {
	for id := p.ID; ; {
		for _, mode := range modes {
			item, err := p.boardItem(mode.board())
			if err == nil {
				err = l.records.Index(ctx, mode.board(), id, item, store.Forever)
			}
			if err != nil {
				return err
			}
		}
		now, err := l.records.get(ctx, id)
		if err != nil && !errors.Is(err, errNoPlayer) {
			return err
		}
		if now.Name == p.Name && now.Struck == p.Struck && reflect.DeepEqual(now.Ratings, p.Ratings) {
			return nil
		}
		p = now
	}
}

// boardItem returns nil if the player has no place on a board.
func (p *profile) boardItem(board string) ([]byte, error) {
	for _, r := range p.Ratings {
		if r.Chart = nil; r.board() == board && (p.Struck || r.Deviation <= provisionalAbove) {
			return json.Marshal(boardItem{p.Name, r, p.Struck})
		}
	}
	return nil, nil
}
