package faults

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/hubtest"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/internal/testkit/sets"
	"example.com/recess/internal/testkit/witness"
)

// A year is what teachers and players have left on a hub.
type year struct {
	t *testing.T
	h *hub
	// pages are the paths that show marks and ratings, each with the key that opens it.
	pages map[string]string
	card  string
}

// yearAnswer has the fields that are needed of every route's.
type yearAnswer struct {
	Key, Code, Token, HostToken, Player, Class string
	Pupils                                     []struct{ SeatCode string }
}

func (y *year) send(method, path, token string, body any) (answer yearAnswer) {
	y.t.Helper()
	var whole json.RawMessage
	must(y.t, via(y.h).Call(patiently(y.t), method, path, token, body, &whole))
	_ = json.Unmarshal(whole, &answer) // Some routes use these names for other things.
	return answer
}

func (y *year) order(code, token string, command object) {
	y.t.Helper()
	command["id"] = rand.Text()
	y.send("POST", "/rooms/"+code+"/commands", token, command)
}

func (y *year) findSet(code, token string) {
	y.t.Helper()
	var frame []struct {
		Table string
		View  struct{ Board []string }
	}
	must(y.t, via(y.h).Call(patiently(y.t), "GET", "/rooms/"+code, token, nil, &frame))
	table := frame[len(frame)-1]
	y.order(code, token, object{"type": "move", "table": table.Table, "move": object{"claim": sets.Find(table.View.Board)}})
}

// teach gives a new teacher's class a lesson for each list of scores, in which -1 is an absence.
func (y *year) teach(lessons ...[]int) {
	key := y.send("POST", "/teachers", "", object{}).Key
	id := y.send("POST", "/classes", key, object{"name": "7B"}).Class
	class := "/classes/" + id
	pupils := y.send("PUT", class+"/roster", key, []byte("Name,ID\nAda Okafor,1\nBo Lindqvist,2\n李明,3\n")).Pupils
	y.card = pupils[0].SeatCode
	y.pages[class+"/marks.json"], y.pages[class+"/marks.csv"] = key, y.send("POST", class+"/helpers", key, object{"name": "Helper"}).Key
	for i, scores := range lessons {
		code := y.send("POST", "/rooms", key, object{
			"class": id, "game": "set", "format": "same-deal", "rounds": 1, "fullMarks": 3, "options": object{"noSet": "auto"},
		}).Code
		seats := map[string]int{}
		for pupil, score := range scores {
			if score >= 0 {
				seats[y.send("POST", "/rooms/"+code+"/members", "", object{"seatCode": pupils[pupil].SeatCode}).Token] = score
			}
		}
		y.order(code, key, object{"type": "start"})
		for seat, score := range seats {
			for range score {
				y.findSet(code, seat)
			}
		}
		y.order(code, key, object{"type": "endRound"})
		if i == 1 {
			y.order(code, key, object{"type": "correct", "round": 1, "member": "m1", "points": 62.5, "reason": "on paper"})
		}
		y.pages["/rooms/"+code+"/results.json"] = key
	}
}

// rate has new players play rated games, in each of which the first of a pair beats the second.
func (y *year) rate(count int, pairs ...[2]int) {
	players, played := make([]yearAnswer, count), make([]int, count)
	for i := range players {
		players[i] = y.send("POST", "/players", "", object{})
		y.pages["/players/"+players[i].Player], y.pages["/players/"+players[i].Player+"/games"] = "", players[i].Key
	}
	for _, pair := range pairs {
		room, loser := y.send("POST", "/rooms", "", object{"game": "set", "rated": true}), ""
		for _, i := range pair {
			loser = y.send("POST", "/rooms/"+room.Code+"/members", "", object{"playerKey": players[i].Key}).Token
		}
		y.order(room.Code, room.HostToken, object{"type": "start"})
		y.order(room.Code, loser, object{"type": "leave"})
		for _, i := range pair {
			played[i]++
			eventually(y.t, "the game is rated", func() bool {
				_, shown := get(y.t, y.h.URL+"/api/v1/players/"+players[i].Player)
				return strings.Contains(shown, fmt.Sprint(`"games":`, played[i]))
			})
		}
	}
}

// A rating's deviation grows by the moment.
var deviation = regexp.MustCompile(`("deviation":\d+\.\d)\d*`)

func (y *year) shownBy(h *hub) map[string]string {
	y.t.Helper()
	shown := map[string]string{}
	for path, key := range y.pages {
		var page []byte
		must(y.t, via(h).Call(patiently(y.t), "GET", path, key, nil, &page))
		shown[path] = deviation.ReplaceAllString(string(page), "$1")
	}
	return shown
}

func run(t *testing.T, command string, flags []string, file string) {
	t.Helper()
	if output, err := hubtest.Command(t, append(append([]string{command}, flags...), file)...).CombinedOutput(); err != nil {
		t.Fatalf("hub %s: %v: %s", command, err, output)
	}
}

func TestARestoredHubHasEveryMarkAndRating(t *testing.T) {
	onEitherStore(t, func(t *testing.T, flags ...string) {
		folder := t.TempDir()
		y := &year{t: t, h: startHub(t, flags...), pages: map[string]string{}}
		y.teach([]int{1, 2, 0}, []int{2, -1, 3}, []int{3, 1, 1})
		y.teach([]int{0, 3, 2})
		y.rate(4, [2]int{0, 1}, [2]int{2, 3}, [2]int{0, 2}, [2]int{3, 0}, [2]int{1, 2})
		// The hub's secret shows in this: a request that is repeated gets the same keys.
		repeat := func(h *hub) (keys client.Keys) {
			keys, err := witness.WithKey(via(h), "a-request-that-is-made-twice").Create(t.Context(), endless)
			must(t, err)
			return keys
		}
		keys, want := repeat(y.h), y.shownBy(y.h)
		for _, figure := range []string{`"marks":[33.33,62.5,100]`, `"marks":[66.67,null,33.33]`, `"games":3`} {
			equal(t, figure+" is in "+fmt.Sprint(want), strings.Contains(fmt.Sprint(want), figure), true)
		}

		exported := filepath.Join(folder, "backup.jsonl")
		run(t, "export", y.h.storeFlags, exported)
		y.h.Kill()
		daily := hubtest.Start(t, append(y.h.storeFlags, "--backup-dir", folder)...).AwaitLog(regexp.MustCompile(`"backed up" file=(\S+)\n`))
		for file, store := range map[string][]string{exported: {"--redis", redistest.Start(t).URL}, daily: {"--data", t.TempDir()}} {
			run(t, "import", store, file)
			restored := startHub(t, store...)
			if diff := cmp.Diff(want, y.shownBy(restored)); diff != "" {
				t.Errorf("after restoring %s (-before +after):\n%s", file, diff)
			}
			equal(t, "the repeated request's keys", repeat(restored), keys)
			must(t, via(restored).Call(t.Context(), "POST", "/seats", "", object{"seatCode": y.card}, nil))
		}
	})
}

func TestAHubKnowsTheBackupsOfTheStoreThatItLost(t *testing.T) {
	t.Parallel()
	redis, folder := redistest.Start(t), t.TempDir()
	start := func(prefix string) *hubtest.Hub {
		return hubtest.Start(t, "--redis", redis.URL, "--redis-prefix", prefix, "--backup-dir", folder)
	}
	first, backedUp := start("lost"), regexp.MustCompile(`"backed up" file=(\S+)\n`)
	today, old := first.AwaitLog(backedUp), filepath.Join(folder, "recess-2020-01-01.jsonl.gz")
	first.Kill()
	must(t, os.Rename(today, old))
	run(t, "import", []string{"--redis", redis.URL, "--redis-prefix", "restored"}, old)
	restored := start("restored")
	restored.AwaitLog(backedUp)
	equal(t, "whether the restored hub complains", strings.Contains(restored.Logs(), "another store"), false)
	equal(t, "the backup that an empty hub names", start("empty").AwaitLog(regexp.MustCompile(`another store.* newest=(\S+)\n`)), today)
}

func TestAnExportWithADamagedRoomFailsButKeepsTheRest(t *testing.T) {
	t.Parallel()
	redis, file := redistest.Start(t), filepath.Join(t.TempDir(), "backup.jsonl.gz")
	h := startHub(t, "--redis", redis.URL)
	deal(t, h, endless, 1)
	damaged := deal(t, h, endless, 1).Code
	redis.Do("lset", "recess:{"+damaged+"}", 1, "rubbish")
	for _, args := range [][]string{{"export", "--redis", redis.URL, file}, {"import", "--data", t.TempDir(), file}} {
		output, err := hubtest.Command(t, args...).CombinedOutput()
		if err == nil || !strings.HasPrefix(string(output), "Rooms "+args[0]+"ed: 1\n") || !strings.Contains(string(output), damaged) {
			t.Errorf("hub %s: %v: %s", args[0], err, output)
		}
	}
}

// startBigExport returns an export that has begun, and is too large to end before it is read.
func startBigExport(t *testing.T, h *hub) (backup io.Reader, wait func() error) {
	t.Helper()
	command := hubtest.Command(t, append([]string{"export"}, h.storeFlags...)...)
	var complaint bytes.Buffer
	command.Stderr = &complaint
	output, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	t.Cleanup(func() { _ = command.Process.Kill() })
	first := make([]byte, 1)
	_, err = io.ReadFull(output, first)
	must(t, err)
	return io.MultiReader(bytes.NewReader(first), output), func() error {
		if err := command.Wait(); err != nil {
			return fmt.Errorf("%w: %s", err, &complaint)
		}
		return nil
	}
}

// startFullHub runs a hub with more records than pipes and sockets can hold.
func startFullHub(t *testing.T, store []string) *hub {
	t.Helper()
	const records = 24
	lines := []byte(`{"recessBackup":2}` + "\n")
	for i := range records {
		lines = fmt.Appendf(lines, `{"record":{"key":"ballast%d","value":"%s"}}`+"\n", i, strings.Repeat("AAAA", 1<<18))
	}
	file := filepath.Join(t.TempDir(), "ballast.jsonl")
	must(t, os.WriteFile(file, fmt.Appendf(lines, `{"rooms":0,"records":%d}`, records), 0o600))
	if store == nil {
		store = []string{"--data", t.TempDir()}
	}
	run(t, "import", store, file)
	h := startHub(t, store...)
	h.storeFlags = store
	return h
}

func TestGamesGoOnDuringAnExportHoweverSlowlyItIsRead(t *testing.T) {
	onEitherStore(t, func(t *testing.T, flags ...string) {
		h := startFullHub(t, flags)
		r := deal(t, h, endless, 1)
		player := dial(t, h.URL, r.Code, r.seats[0].Token)
		defer player.close()
		player.do(r.drop())

		backup, wait := startBigExport(t, h)
		var file bytes.Buffer
		for read := int64(1); read > 0; {
			player.do(r.drop())
			read, _ = io.CopyN(&file, backup, 4<<20)
		}
		must(t, wait())
		restore := hubtest.Command(t, "import", "--data", t.TempDir())
		restore.Stdin = &file
		output, _ := restore.CombinedOutput()
		equal(t, "the import's report", string(output), "Rooms imported: 1\n")
	})
}

func TestAnExportFailsIfItsHubDies(t *testing.T) {
	t.Parallel()
	h := startFullHub(t, nil)
	backup, wait := startBigExport(t, h)
	h.Kill()
	_, _ = io.Copy(io.Discard, backup)
	if err := wait(); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("got %v, want it to say that the backup is cut short", err)
	}
}
