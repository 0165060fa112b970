package faults

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/internal/testkit/witness"
)

// atOnce makes many attempts together, and counts them by their refusal, "" being success.
func atOnce(t *testing.T, count int, attempt func(i int) error) map[string]int {
	t.Helper()
	errs := make([]error, count)
	var attempts sync.WaitGroup
	for i := range errs {
		attempts.Go(func() { errs[i] = attempt(i) })
	}
	attempts.Wait()
	outcomes := map[string]int{}
	for _, err := range errs {
		outcomes[verdict(t, err)]++
	}
	return outcomes
}

func tryToJoin(t *testing.T, h *hub, code string) (client.Seat, error) {
	return witness.Insist(patiently(t), via(h), func(c *client.Client) (client.Seat, error) { return c.Join(t.Context(), code, "") })
}

func TestAHundredJoinsForTheLastSeats(t *testing.T) {
	t.Parallel()
	hubs := startLinkedHubs(t, redistest.Start(t), 2)
	const seats = 6
	keys := create(t, hubs[0], client.Settings{Game: "war"})
	join(t, hubs[0], keys.Code, "Early")
	outcomes := atOnce(t, 100, func(i int) error { _, err := tryToJoin(t, hubs[i%2], keys.Code); return err })
	equal(t, "outcomes", fmt.Sprint(outcomes), fmt.Sprint(map[string]int{"": seats - 1, "room_full": 100 - seats + 1}))
	for _, h := range hubs {
		watcher := dial(t, h.URL, keys.Code, "")
		equal(t, "members", watcher.room.MemberCount, seats)
		watcher.close()
	}
	wantRest(t, hubs...)
}

// holdBack is how long a hub's requests take to reach Redis while two claims race.
const holdBack = 200 * time.Millisecond

// board12 holds the sets top, middle and crossing, which shares a card with each of the others.
var (
	board12  = strings.Fields("0000 0001 0002 0010 0011 0012 0020 0021 0100 0101 0110 0111")
	top      = []string{"0000", "0001", "0002"}
	middle   = []string{"0010", "0011", "0012"}
	crossing = []string{"0000", "0010", "0020"}
)

func TestTwoClaimsAtOnce(t *testing.T) {
	t.Parallel()
	hubs := startLinkedHubs(t, redistest.Start(t), 2)
	// race has both claims pass their hubs' checks before either is stored.
	race := func(second []string, target int) (room, [2]*socket, []string) {
		r := deal(t, hubs[0], client.Settings{Game: "set", Options: object{"deck": board12, "target": target}}, 2)
		var players [2]*socket
		claims := []object{r.move(object{"claim": top}), r.move(object{"claim": second})}
		for i, h := range hubs {
			players[i] = dial(t, h.URL, r.Code, r.seats[i].Token)
		}
		for i, h := range hubs {
			h.link.Delay(holdBack, 0)
			players[i].send(claims[i])
		}
		var refusals []string
		for i, h := range hubs {
			if code := players[i].awaitAnswer(claims[i]).Code; code != "" {
				refusals = append(refusals, code)
			}
			h.link.Heal()
		}
		return r, players, refusals
	}
	points := func(want int) func(*client.Table) bool {
		return func(table *client.Table) bool { return table.Scores[0]+table.Scores[1] == want }
	}

	_, players, refusals := race(middle, 20)
	equal(t, "refusals on different cards", len(refusals), 0)
	equal(t, "scores", fmt.Sprint(players[0].awaitTable(points(2)).Scores), "[1 1]")

	_, players, refusals = race(crossing, 20)
	loser := players[slices.Index(players[0].awaitTable(points(1)).Scores, 0)]
	if !slices.Equal(refusals, []string{"too_late"}) {
		// A claim that was still being held for a slower rival loses by its verdict.
		loser.awaitTable(func(table *client.Table) bool { return strings.Contains(string(table.Private), "too_late") })
	}
	equal(t, "the loser's scores", fmt.Sprint(loser.awaitTable(points(1)).Scores), fmt.Sprint(players[0].table.Scores))

	r, players, _ := race(middle, 1)
	over := func(table *client.Table) bool { return table.Result != nil }
	equal(t, "the other hub's end", witness.Summary(players[1].awaitTable(over)), witness.Summary(players[0].awaitTable(over)))
	_, page := get(t, hubs[1].URL+"/api/v1/rooms/"+r.Code)
	equal(t, "wins counted", fmt.Sprint(regexp.MustCompile(`"wins":[1-9]`).FindAllString(page, -1)), `["wins":1]`)
}

// incidental matches what differs between any two rooms: their codes, their clocks and their logs' lengths.
var incidental = regexp.MustCompile(`"(code|watchId|now|since|millis|seq)":("[\w-]+"|\d+)|,?"(watchers|away)":\w+`)

func TestHiddenCardsChangeNoByteThatIsSent(t *testing.T) {
	t.Parallel()
	h := startHub(t, "--away-after", "1h")
	seen := func(deck ...string) []string {
		r := deal(t, h, client.Settings{Game: "set", Options: object{"deck": deck}}, 2)
		late := join(t, h, r.Code, "Late")
		var answers []string
		note := func(path, token string) {
			var answer json.RawMessage
			must(t, via(h).Call(t.Context(), http.MethodGet, path, token, nil, &answer))
			answers = append(answers, incidental.ReplaceAllString(string(answer), ""))
		}
		everyone := func() {
			for _, token := range []string{r.seats[0].Token, r.seats[1].Token, late.Token, r.HostToken, ""} {
				note("/rooms/"+r.Code, token)
				// It stays open, or its player might forfeit at the end in one room and not in the other.
				s := dial(t, h.URL, r.Code, token)
				answers = append(answers, incidental.ReplaceAllString(witness.Summary(s.table)+string(s.table.Private), ""))
			}
			note("/rooms/"+r.WatchID, "")
		}
		everyone()
		dial(t, h.URL, r.Code, r.HostToken).do(object{"type": "finish"})
		everyone()
		note("/rooms/"+r.WatchID+"/tables/"+r.table+"/replay", "")
		return answers
	}
	one, other := seen(append(board12, "2222", "2221")...), seen(append(board12, "1111", "1212")...)
	for i := range one {
		equal(t, "the answer", other[i], one[i])
	}
	equal(t, "a card on the board shows", slices.Equal(seen(append([]string{"2222"}, board12...)...), one), false)
}
