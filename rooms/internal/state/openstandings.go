package state

import (
	"slices"
	"strings"

	"example.com/recess/games"
	"example.com/recess/internal/locale"
	"example.com/recess/internal/names"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/store"
)

// Whoever watches is given a page of the standings and a part of the bracket, so that what they are
// sent doesn't grow with the field.
const (
	linesAPage   = 25
	stagesAPart  = 4
	matchesAPart = 1 << (stagesAPart - 1)
)

// A StandingsQuery chooses lines of the standings. Page counts from 1.
type StandingsQuery struct {
	Page           int
	Division, Find string
	// Language is the one in which Find looks for an alias.
	Language locale.Locale
}

// StandingsView is a page of the standings. docs/programmers/standings.md explains each field.
type StandingsView struct {
	Title     string     `json:"title,omitempty"`
	Format    string     `json:"format"`
	Phase     Phase      `json:"phase"`
	Round     int        `json:"round"`
	Rounds    int        `json:"rounds"`
	StartsAt  store.Time `json:"startsAt,omitempty"`
	Divisions []string   `json:"divisions,omitempty"`
	// Knockout has no stages.
	Knockout *KnockoutView `json:"knockout,omitempty"`

	Total int            `json:"total"`
	Page  int            `json:"page"`
	Pages int            `json:"pages"`
	Lines []StandingLine `json:"lines"`
}

// A StandingLine is one player's place, and what decides it. It never has their mark.
type StandingLine struct {
	ID              string       `json:"id"`
	Name            string       `json:"name"`
	Rank            int          `json:"rank,omitempty"`
	Division        string       `json:"division,omitempty"`
	DivisionRank    int          `json:"divisionRank,omitempty"`
	Points          float64      `json:"points"`
	Buchholz        float64      `json:"buchholz,omitempty"`
	SonnebornBerger float64      `json:"sonnebornBerger,omitempty"`
	Took            games.Millis `json:"took,omitempty"`
	// Reached is the field of their latest stage of a knockout, or 1 for its champion.
	Reached int `json:"reached,omitempty"`
}

// A BracketPart is up to four stages of a bracket, with up to eight matches in the first.
type BracketPart struct {
	// Fields has those of all the stages from which a part can start.
	Fields []int       `json:"fields"`
	Part   int         `json:"part"`
	Parts  int         `json:"parts"`
	Stages []StageView `json:"stages"`
}

// OpenStandings is the results as anyone may read them. It is good until the room next changes.
type OpenStandings struct {
	room   *Room
	all    *overview
	stages []StageView
	// searchKeys has an item for each line, in each language that someone has searched in.
	searchKeys map[locale.Locale][]string
}

// OpenStandings refuses unless the host has opened them, and while anyone can still do homework.
func (r *Room) OpenStandings() (*OpenStandings, error) {
	if !r.Settings.OpenStandings {
		return nil, refusal.New("standings_closed")
	}
	if r.Homework.Open() {
		return nil, refusal.New("standings_closed.homework")
	}
	all := r.currentOverview()
	if all.open == nil {
		if all.open = (&OpenStandings{room: r, all: all, searchKeys: map[locale.Locale][]string{}}); all.Knockout != nil {
			all.open.stages = r.Knockout.Stages()
		}
	}
	return all.open, nil
}

// Page gives the last page in place of one that is past the end.
func (o *OpenStandings) Page(query StandingsQuery) StandingsView {
	all, places := o.all, o.matching(query)
	view := StandingsView{
		Title: all.Title, Format: all.Format, Phase: all.Phase, Round: all.Round, Rounds: all.Rounds,
		Total: len(places), Pages: max(1, (len(places)+linesAPage-1)/linesAPage), Lines: []StandingLine{},
	}
	if event := o.room.Settings.Event; event != nil {
		view.StartsAt, view.Divisions = event.StartsAt, event.Divisions
	}
	if all.Knockout != nil {
		view.Knockout = &KnockoutView{Field: all.Knockout.Field, Champion: all.Knockout.Champion}
	}
	view.Page = max(1, min(query.Page, view.Pages))
	for _, place := range places[(view.Page-1)*linesAPage : min(len(places), view.Page*linesAPage)] {
		view.Lines = append(view.Lines, o.line(o.memberAt(place)))
	}
	return view
}

func (o *OpenStandings) memberAt(place int) *Member {
	return o.room.Members.Get(MemberID(o.room.Competition.ranked().order[place].Player))
}

// matching returns indexes into the order of the standings.
func (o *OpenStandings) matching(query StandingsQuery) []int {
	count, wanted := len(o.room.Competition.ranked().order), strings.Fields(names.Key(query.Find))
	keys := o.searchKeys[query.Language]
	if len(wanted) > 0 && keys == nil {
		translator := names.In(query.Language)
		for place := range count {
			keys = append(keys, names.Key(translator.Member(o.memberAt(place).Shown())))
		}
		o.searchKeys[query.Language] = keys
	}
	places := make([]int, 0, count)
	for place := range count {
		lacks := func(word string) bool { return !strings.Contains(keys[place], word) }
		if (query.Division == "" || o.memberAt(place).Division == query.Division) && !slices.ContainsFunc(wanted, lacks) {
			places = append(places, place)
		}
	}
	return places
}

func (o *OpenStandings) line(member *Member) StandingLine {
	standing, match := o.room.Competition.ranked().byMember[member.ID], o.all.matches[member.ID.String()]
	line := StandingLine{
		ID: member.ID.String(), Name: member.Shown(), Rank: standing.Rank, Division: member.Division, DivisionRank: standing.DivisionRank,
		Points: standing.Points.Float(), Buchholz: standing.Buchholz.Float(), SonnebornBerger: standing.SonnebornBerger.Float(),
		Took: standing.Took, Reached: match.Field,
	}
	switch {
	case match.Status == "champion":
		line.Reached = 1
	case match.MatchView != nil && match.Third:
		line.Reached = 4
	case match.Status == "through":
		line.Reached /= 2
	}
	return line
}

// Bracket returns a part, counted from 1, that starts at the stage with the given field, or else at the one in play.
func (o *OpenStandings) Bracket(field, part int) BracketPart {
	view := BracketPart{Fields: []int{}, Part: 1, Parts: 1, Stages: []StageView{}}
	if o.stages == nil {
		return view
	}
	first := 0
	for i, stage := range o.stages[:max(1, len(o.stages)-stagesAPart+1)] {
		if view.Fields = append(view.Fields, stage.Field); stage.Field == field || field == 0 && stage.Started {
			first = i
		}
	}
	view.Parts = max(1, o.stages[first].Field/2/matchesAPart)
	view.Part = max(1, min(part, view.Parts))
	for column, stage := range o.stages[first:min(len(o.stages), first+stagesAPart)] {
		if count := matchesAPart >> column; view.Parts > 1 {
			stage.Matches = stage.Matches[(view.Part-1)*count : view.Part*count]
		}
		view.Stages = append(view.Stages, stage)
	}
	return view
}
