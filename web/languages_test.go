package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"

	"example.com/recess/rooms"
)

func TestThePageComesInTheBrowsersLanguage(t *testing.T) {
	router := chi.NewRouter()
	newApp(nil).route(router)
	for accepted, want := range map[string]string{
		"": `lang="en" dir="ltr"`, "sv-SE,sv;q=0.9": `lang="en"`, "??": `lang="en"`, "en-GB,de;q=0.8": `lang="en"`,
		"sv,de;q=0.8,en;q=0.5": `lang="de"`, "pt-PT": `lang="pt"`, "zh-CN,zh;q=0.9": `lang="zh"`, "ar-EG": `lang="ar" dir="rtl"`,
	} {
		request, response := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.Header.Set("Accept-Language", accepted)
		router.ServeHTTP(response, request)
		page := response.Body.String()
		if !strings.Contains(page, "<html "+want) || strings.Contains(page, "needs JavaScript") != strings.Contains(want, `"en"`) {
			t.Errorf("%q got %s; want %s", accepted, page, want)
		}
		if vary := response.Header().Values("Vary"); !strings.Contains(strings.Join(vary, ","), "Accept-Language") {
			t.Errorf("a cache would give this page to everyone: Vary is %q", vary)
		}
	}
}

func TestGamesAreDescribedInTheLanguageThatIsAskedFor(t *testing.T) {
	s := serve(t, rooms.Config{})
	english, japanese := s.ok("GET games", "", "", "Accept-Language", "ja"), s.ok("GET games?lang=ja-JP", "", "")
	for _, path := range [][]any{
		{"games", 0, "summary"},
		{"games", 1, "title"},
		{"games", 0, "options", 0, "label"},
		{"games", 0, "options", 0, "choices", 0, "label"},
		{"games", 0, "options", 0, "choices", 0, "help"},
	} {
		if got := japanese.at(path...); got == nil || got == english.at(path...) {
			t.Errorf("%v is %q", path, got)
		}
	}
	if title := japanese.at("games", 1, "englishTitle"); title != "War" || english.at("games", 1, "englishTitle") != nil {
		t.Errorf("the English title is %q", title)
	}
}

func TestTheStandingsAreSearchedByTranslatedAliases(t *testing.T) {
	s := serve(t, rooms.Config{})
	room := s.create(`{"game": "set", "format": "swiss", "openStandings": true}`)
	for _, command := range []string{`"addBot", "count": 2`, `"start"`, `"endRound"`} {
		s.ok("POST rooms/"+room.code+"/commands", room.host, fmt.Sprintf(`{"id": %q, "type": %s}`, command, command))
	}
	find := "GET rooms/" + room.code + "/standings?find=Piep"
	same(t, []string{s.ok(find, "", "").text("total"), s.ok(find+"&lang=de", "", "").text("total")}, []string{"0", "1"})
}
