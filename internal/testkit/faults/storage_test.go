package faults

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/hubtest"
	"example.com/recess/internal/testkit/process"
	"example.com/recess/internal/testkit/redistest"
)

// wantFullUntil moves until the store is full, checks that all is as was acknowledged, and frees space.
func wantFullUntil(t *testing.T, h *hub, fill, free func()) {
	t.Helper()
	r := deal(t, h, endless, 1)
	player, stored := dial(t, h.URL, r.Code, r.seats[0].Token), 0
	fill()
	for ctx := patiently(t); ; must(t, ctx.Err()) {
		move := r.drop()
		var a answer
		eventually(t, "the move has its verdict", func() bool { a = player.ask(move); return a.Code != "try_again" })
		if a.Code != "" {
			equal(t, "the refusal", a.Code, "store_full")
			break
		}
		stored++
	}
	wantReadiness(t, h, "full")
	equal(t, "drops", r.drops(t, h), stored)

	free()
	player.do(r.drop())
	wantReadiness(t, h, "ready")
	player.close()
	wantRest(t, h)
	h.Restart()
	equal(t, "drops after a restart", r.drops(t, h), stored+1)
}

func wantReadiness(t *testing.T, h *hub, want string) {
	t.Helper()
	eventually(t, "readyz is 200 and says "+want, func() bool {
		status, body := get(t, h.URL+"/readyz")
		return status == http.StatusOK && strings.Contains(body, `"status":"`+want+`"`)
	})
}

func TestRedisOutOfMemory(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	limit := func(bytes int) func() { return func() { redis.Do("config", "set", "maxmemory", bytes) } }
	wantFullUntil(t, startHub(t, "--redis", redis.URL), limit(1), limit(0))
}

// A classRoom is a competition with a class list.
type classRoom struct {
	client.Keys
	t *testing.T
	// card is the first pupil's seat code.
	card string
}

func openClassRoom(t *testing.T, h *hub, pupil string) classRoom {
	t.Helper()
	l := classRoom{Keys: create(t, h, client.Settings{Game: "set", Format: "same-deal"}), t: t}
	l.card = l.enrol(h, pupil)
	return l
}

func (l classRoom) enrol(h *hub, pupil string) (card string) {
	l.t.Helper()
	var list struct{ Pupils []struct{ SeatCode string } }
	status, body := l.ask(h, "PUT", "/roster", "Name,ID\n"+pupil+",7001\nBo Lindqvist,7002\n")
	equal(l.t, body, status, http.StatusOK)
	must(l.t, json.Unmarshal([]byte(body), &list))
	return list.Pupils[0].SeatCode
}

// ask sends a request as the host.
func (l classRoom) ask(h *hub, method, path, body string) (status int, answer string) {
	l.t.Helper()
	request, err := http.NewRequest(method, h.URL+"/api/v1/rooms/"+l.Code+path, strings.NewReader(body))
	must(l.t, err)
	request.Header.Set("Authorization", "Bearer "+l.HostToken)
	response, err := plainHTTP.Do(request)
	must(l.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(l.t, err)
	return response.StatusCode, string(text)
}

func TestResultsAreReadWhileRedisRefusesWrites(t *testing.T) {
	t.Parallel()
	set := func(name string) func(*redistest.Server) func() {
		return func(redis *redistest.Server) func() {
			redis.Do("config", "set", name, 1)
			return func() { redis.Do("config", "set", name, 0) }
		}
	}
	for name, test := range map[string]struct {
		cause func(*redistest.Server) (mend func())
		// deleting is the refusal of a deletion, where Redis takes no write of any kind.
		deleting string
	}{
		"memory":     {set("maxmemory"), ""},
		"disk":       {(*redistest.Server).FailDisk, "store_full"},
		"no replica": {set("min-replicas-to-write"), "try_again"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			redis := redistest.Start(t)
			h := startHub(t, "--redis", redis.URL)
			l, game := openClassRoom(t, h, "Ada Okafor"), deal(t, h, endless, 1)
			mend := test.cause(redis)
			h.Restart()

			wantReadiness(t, h, "full")
			for _, path := range []string{"/results.csv", "/results.json", "/class"} {
				_, body := l.ask(h, "GET", path, "")
				equal(t, path+" names the pupil, in "+body, strings.Contains(body, "Ada Okafor"), true)
			}
			equal(t, "drops", game.drops(t, h), 0)
			must(t, via(h).Call(t.Context(), "GET", "/rooms", "", nil, nil))
			must(t, via(h).Call(t.Context(), "POST", "/seats", "", object{"seatCode": l.card}, nil))
			equal(t, "rooms in a backup", len(export(t, h)), 2)

			remove := func() error { return via(h).Call(t.Context(), "DELETE", "/rooms/"+l.Code, l.HostToken, nil, nil) }
			equal(t, "the deletion's refusal", verdict(t, remove()), test.deleting)
			if mend(); test.deleting != "" {
				must(t, remove())
			}
			status, _ := l.ask(h, "GET", "/class", "")
			equal(t, "the deleted room's status", status, http.StatusNotFound)
			wantReadiness(t, h, "ready")
		})
	}
}

func TestNamesLeaveRedisFilesThoughTheirHubIsKilled(t *testing.T) {
	t.Parallel()
	for name, erase := range map[string]func(classRoom, *hub){
		"deleted":  func(l classRoom, h *hub) { l.ask(h, "DELETE", "", "") },
		"replaced": func(l classRoom, h *hub) { l.enrol(h, "Dee Moyo") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			redis := redistest.Start(t, "--appendfsync", "always")
			h := startHub(t, "--redis", redis.URL)
			openClassRoom(t, h, "Cy Tanaka")
			l := openClassRoom(t, h, "Ada Okafor")
			equal(t, "the name is on disk", redis.OnDisk("Okafor"), true)
			erase(l, h)
			h.Kill()
			redis.Restart()
			h.Restart()
			eventually(t, "the name has left the disk", func() bool { return !redis.OnDisk("Okafor") })
			equal(t, "another class is on disk", redis.OnDisk("Tanaka"), true)
		})
	}
}

func TestARedisThatCanLoseRoomsIsRefusedButCanBeBackedUp(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t, "--appendonly", "no")
	deal(t, startHub(t, "--redis", redis.URL, "--redis-may-lose"), endless, 1)
	for _, command := range []string{"serve", "import"} {
		run, err := process.Start(hubtest.Command(t, command, "--addr", "127.0.0.1:0", "--redis", redis.URL))
		must(t, err)
		t.Cleanup(run.Kill)
		code, err := run.Wait(patiently(t))
		must(t, err)
		equal(t, command+"'s exit code", code, 1)
		equal(t, run.Output(), strings.Contains(run.Output(), "appendonly") && strings.Contains(run.Output(), "--redis-may-lose"), true)
	}
	backup, err := hubtest.Command(t, "export", "--redis", redis.URL).Output()
	must(t, err)
	equal(t, "the backup has the room", bytes.Contains(backup, []byte("Player 0")), true)
}

func TestADataFileInUseOrDamagedIsLeftAlone(t *testing.T) {
	t.Parallel()
	h := startHub(t)
	r, file := deal(t, h, endless, 1), filepath.Join(h.Data, "recess.db")
	wantRefusal := func(advice string) {
		t.Helper()
		output, err := hubtest.Command(t, "import", "--data", h.Data).CombinedOutput()
		if err == nil || !strings.Contains(string(output), advice) || bytes.Count(output, []byte("\n")) != 1 {
			t.Fatalf("got %v and %q, want one line with %q", err, output, advice)
		}
	}
	wantRefusal("is open in another hub")
	equal(t, "drops", r.drops(t, h), 0)

	h.Kill()
	data, err := os.ReadFile(file)
	must(t, err)
	data = bytes.ReplaceAll(data, []byte("Player 0"), []byte("Player 9"))
	must(t, os.WriteFile(file, data, 0o600))
	wantRefusal("is damaged")
	after, err := os.ReadFile(file)
	must(t, err)
	equal(t, "the file is untouched", bytes.Equal(after, data), true)
}
