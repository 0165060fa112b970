package web

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"

	"example.com/recess/games"
	"example.com/recess/internal/locale"
	"example.com/recess/rooms"
)

type gameEntry struct {
	rooms.GameInfo
	Page string `json:"page"`
	// EnglishTitle is there if Title was translated. Votes and refusals name a game by it.
	EnglishTitle string `json:"englishTitle,omitempty"`
}

func (s *server) listGames(w http.ResponseWriter, r *http.Request) {
	writeJSON(w, http.StatusOK, map[string]any{"games": s.gamesIn(requestOf(r, nil).locale())})
}

func (s *server) gamesIn(asked locale.Locale) []gameEntry {
	language, entries := s.app.languages.closest(asked), []gameEntry{}
	for _, game := range s.rooms.Games() {
		entry := gameEntry{GameInfo: game, Page: s.app.prefix() + "games/" + game.ID + "/view.js"}
		if language != locale.English {
			entry.translate(s.app.gameWords[language]()[game.ID])
		}
		entries = append(entries, entry)
	}
	return entries
}

// gameWords returns each game's catalogue, with the words of the options that all games have.
func (l *languages) gameWords(language locale.Locale, ids []string) map[string]locale.Catalogue {
	all := map[string]locale.Catalogue{}
	for _, id := range ids {
		all[id] = l.catalogue(language, "words/options")
		maps.Copy(all[id], l.catalogue(language, "games/"+id+"/words"))
	}
	return all
}

// translate uses the keys that games.Words.Describe does. A game that has no catalogue keeps its own texts.
func (e *gameEntry) translate(words locale.Catalogue) {
	if title := cmp.Or(words["title"], e.Title); title != e.Title {
		e.Title, e.EnglishTitle = title, e.Title
	}
	e.Summary, e.Options = cmp.Or(words["summary"], e.Summary), slices.Clone(e.Options)
	for i := range e.Options {
		translateOption(&e.Options[i], words)
	}
}

func translateOption(option *games.Option, words locale.Catalogue) {
	key := "options." + option.Name
	option.Label, option.Help = cmp.Or(words[key], option.Label), cmp.Or(words[key+".help"], option.Help)
	option.Choices = slices.Clone(option.Choices)
	for i := range option.Choices {
		choice := &option.Choices[i]
		value, _ := json.Marshal(choice.Value) // the rooms have already made it JSON
		key := key + "." + strings.Trim(string(value), `"`)
		choice.Label, choice.Help = cmp.Or(words[key], choice.Label), cmp.Or(words[key+".help"], choice.Help)
	}
}
