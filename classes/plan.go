package classes

import (
	"encoding/json"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/recess/games"
	"example.com/recess/games/strictjson"
	"example.com/recess/internal/refusal"
	"example.com/recess/rooms"
)

const (
	// MaxPlanFile bounds a plan as it is sent, which may be indented.
	MaxPlanFile = 256 << 10
	// maxPlanSize leaves room for a class beside the plan, in the request that makes a room of it.
	maxPlanSize = 15 << 10
)

// A Plan is a lesson that can be taught again: those of a competition's settings that suit any class on any day.
// It is stored, and passed between teachers, with only the options that were chosen.
type Plan struct {
	Title        string      `json:"title"`
	Format       string      `json:"format"`
	RoundSeconds int         `json:"roundSeconds"`
	Rounds       []PlanRound `json:"plan"`
	Teams        int         `json:"teams,omitempty"`
	FullMarks    int         `json:"fullMarks,omitempty"`
	TypedNames   bool        `json:"typedNames,omitempty"`
	Reactions    *bool       `json:"reactions,omitempty"`
	EnoughRounds bool        `json:"enoughRounds,omitempty"`
	Final        int         `json:"final,omitempty"`
	FinalGame    *PlanRound  `json:"finalGame,omitempty"`
	BestOf       int         `json:"bestOf,omitempty"`
	ThirdPlace   bool        `json:"thirdPlace,omitempty"`
}

// A PlanRound is one round's game.
type PlanRound struct {
	Game      string        `json:"game"`
	Options   games.Options `json:"options,omitempty"`
	FullMarks int           `json:"fullMarks,omitempty"`
}

// Read returns the plan in a file, unless no room could be made of it on this hub.
func (p *Plans) Read(file []byte) (plan Plan, err error) {
	// An editor or a mail program may have added a byte order mark.
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || !json.Valid(text) {
		return plan, refusal.New("bad_plan")
	}
	if err := strictjson.Decode(text, &plan); err != nil {
		return plan, refusal.With("bad_plan.shape", strictjson.Args("cause", err))
	}
	if len(plan.Rounds) == 0 {
		return plan, refusal.New("bad_plan.noRounds")
	}
	compact, err := json.Marshal(plan)
	if err != nil {
		return plan, err
	}
	if len(compact) > maxPlanSize {
		return plan, refusal.With("too_large.plan", games.Args{"kib": maxPlanSize >> 10})
	}
	var settings rooms.Settings
	if err := json.Unmarshal(compact, &settings); err != nil {
		return plan, err
	}
	if plan.Title, err = p.rooms.CheckSettings(settings); err != nil {
		return plan, p.nameRound(plan, err)
	}
	if plan.Title == "" {
		return plan, refusal.New("bad_plan.noTitle")
	}
	return plan, nil
}

// nameRound says which round a plan was refused for, if it was for one.
func (p *Plans) nameRound(plan Plan, refused error) error {
	for i, round := range plan.Rounds {
		if _, err := p.rooms.CheckSettings(rooms.Settings{Game: round.Game, Options: round.Options}); err != nil {
			cause := refusal.Of(err)
			return refusal.With("bad_plan.round", games.Args{"round": i + 1, "cause": cause.Message, "key": cause.Key, "args": cause.Args})
		}
	}
	return refused
}
