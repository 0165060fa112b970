package cli

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/faultproxy"
	"example.com/recess/internal/testkit/hubtest"
	"example.com/recess/internal/testkit/redistest"
)

func TestMain(m *testing.M) { hubtest.Main(m) }

var quiet = program{stdout: io.Discard, stderr: io.Discard}

func runHub(t *testing.T, args ...string) (output string, exit int) {
	t.Helper()
	command := hubtest.Command(t, args...)
	printed, _ := command.CombinedOutput()
	return string(printed), command.ProcessState.ExitCode()
}

func TestAMistakeGetsOneLineThatSaysWhatToDo(t *testing.T) {
	t.Parallel()
	running := hubtest.Start(t)
	// A port that was merely free could be taken by another test.
	vacant := faultproxy.Start(t, running.Addr)
	vacant.Refuse(faultproxy.All)
	for _, c := range []struct {
		args string
		exit int
		says string
	}{
		{"--adr :80", 2, `--adr: see "hub help"`},
		{"serf", 2, `no command "serf"`},
		{"--public false", 2, "written --flag=false"},
		{"--max-members -1", 2, "--max-members can't be negative"},
		{"--keep-casual week", 2, "such as 500ms, 15s, 12h or 7d"},
		{"--public-url recess.example", 2, "such as https://"},
		{"--trusted-proxies nginx", 2, "such as 10.0.0.0/8"},
		{"--addr " + running.Addr, 1, "choose another, as in --addr"},
		{"--addr 127.0.0.1:0 --data " + running.Data, 1, "another hub"},
		{"--addr 127.0.0.1:0 --redis redis://:hunter2@" + vacant.Addr, 1, "Redis"},
		{"export --data " + t.TempDir(), 1, "no hub has kept anything"},
		{"export --data " + running.Data + " " + filepath.Join(running.Data, "recess.db"), 2, "is a store"},
		{"export --redis " + redistest.Start(t).URL, 1, "own --redis and --redis-prefix"},
		{"teachers --data " + t.TempDir(), 1, "no hub has kept anything"},
		{"strike --data " + t.TempDir() + " someone", 1, "no hub has kept anything"},
		{"--version", 0, "Recess "},
		{"health --addr " + vacant.Addr, 1, "no hub answers"},
	} {
		output, exit := runHub(t, strings.Fields(c.args)...)
		if exit != c.exit || strings.Count(output, "\n") != 1 || !strings.Contains(output, c.says) || strings.Contains(output, "hunter2") {
			t.Errorf("hub %s: exit %d, %q", c.args, exit, output)
		}
	}
	for _, args := range []string{"health --addr " + running.Addr, "version", "help"} {
		if output, exit := runHub(t, strings.Fields(args)...); exit != 0 {
			t.Errorf("hub %s: exit %d, %q", args, exit, output)
		}
	}
}

func TestAFlagOverridesItsVariable(t *testing.T) {
	t.Setenv("HUB_MAX_MEMBERS", "7")
	t.Setenv("HUB_KEEP_CASUAL", "2d")
	s, err := quiet.parse([]string{"--max-members", "9"}, 0)
	if err != nil || s.rooms.MaxMembers != 9 || s.rooms.KeepCasual != 2*day {
		t.Fatalf("%+v, %v", s, err)
	}
	t.Setenv("HUB_PUBLIC", "perhaps")
	if _, err := quiet.parse(nil, 0); err == nil || !strings.Contains(err.Error(), "HUB_PUBLIC") {
		t.Fatal(err)
	}
}

func TestEveryFlagIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../docs/operators/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	var help bytes.Buffer
	printHelp(&help, usage, new(settings).flags())
	for _, match := range regexp.MustCompile(`(?m)^  (--[a-z-]+)`).FindAllStringSubmatch(help.String(), -1) {
		if !bytes.Contains(manual, []byte("| `"+match[1]+"` |")) {
			t.Errorf("docs/operators/configuration.md lacks %s", match[1])
		}
	}
}

func get(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestOperatorsSeeMetricsAndNoSecrets(t *testing.T) {
	t.Parallel()
	hub := hubtest.Start(t, "--admin-addr", "127.0.0.1:0", "--log-level", "debug", "--log-json")
	admin := "http://" + hub.AwaitLog(regexp.MustCompile(`profiles on (\S+)`))
	c := client.Client{Hubs: []string{hub.URL}}
	keys := must(c.Create(t.Context(), client.Settings{Game: "set"}))
	seat := must(c.Join(t.Context(), keys.Code, "Private Person"))
	conn := must(c.Connect(t.Context(), keys.Code, seat.Token))
	defer conn.Close()
	if _, err := conn.Send(t.Context(), "start", nil); err == nil {
		t.Fatal("a guest started the game")
	}
	metrics := get(t, admin+"/metrics")
	for _, line := range []string{
		"recess_connections 1", "recess_rooms 1", `recess_refusals_total{code="not_host"} 1`, "recess_commit_seconds_count 1",
		"recess_delivery_seconds_count", "recess_skipped_views_total", "recess_catch_ups_total 0", "go_goroutines",
	} {
		if !strings.Contains(metrics, line) {
			t.Errorf("the metrics lack %s", line)
		}
	}
	if !strings.Contains(get(t, admin+"/debug/pprof/"), "goroutine") || strings.Contains(get(t, hub.URL+"/metrics"), "recess_") {
		t.Error("the admin routes aren't on the admin listener alone")
	}
	for _, private := range []string{keys.Code, keys.HostToken, seat.Token, seat.Name} {
		if strings.Contains(hub.Logs()+metrics, private) {
			t.Errorf("%q is in the logs or metrics", private)
		}
	}
}

func TestRoomsMoveFromTheEmbeddedStoreToRedis(t *testing.T) {
	t.Parallel()
	redis, laptop, file := redistest.Start(t), hubtest.Start(t), filepath.Join(t.TempDir(), "backup")
	c := client.Client{Hubs: []string{laptop.URL}}
	keys := must(c.Create(t.Context(), client.Settings{Game: "set", Format: "ladder"}))
	var list struct{ Pupils []struct{ SeatCode string } }
	must(0, c.Call(t.Context(), "PUT", "/rooms/"+keys.Code+"/roster", keys.HostToken, []byte("Ada Okafor\nBo Lindqvist\n"), &list))
	laptop.Terminate()
	laptop.Wait()

	for _, step := range []struct{ args, says string }{
		{"export --data " + laptop.Data, "exported: 1"},
		{"import --redis " + redis.URL, "imported: 1"},
		{"import --redis " + redis.URL, "since they exist: " + keys.Code},
	} {
		if output, exit := runHub(t, append(strings.Fields(step.args), file)...); exit != 0 || !strings.Contains(output, step.says) {
			t.Fatalf("hub %s: exit %d, %q", step.args, exit, output)
		}
	}
	c.Hubs = []string{hubtest.Start(t, "--redis", redis.URL).URL}
	var found struct{ Code string }
	var results []byte
	must(0, c.Call(t.Context(), "POST", "/seats", "", map[string]string{"seatCode": list.Pupils[0].SeatCode}, &found))
	must(0, c.Call(t.Context(), "GET", "/rooms/"+keys.WatchID, "", nil, nil))
	must(0, c.Call(t.Context(), "GET", "/rooms/"+found.Code+"/results.csv", keys.HostToken, nil, &results))
	if !bytes.Contains(results, []byte("Bo Lindqvist")) {
		t.Fatalf("%s", results)
	}

	whole := must(os.ReadFile(file))
	for says, damaged := range map[string][]byte{
		"cut short":      whole[:len(whole)-5],
		"isn't a backup": []byte("name,id"),
		"import room":    bytes.Replace(whole, []byte("ladder"), []byte("swiss"), 1),
	} {
		must(0, os.WriteFile(file, damaged, 0o600))
		if output, exit := runHub(t, "import", "--data", t.TempDir(), file); exit != 1 || !strings.Contains(output, says) {
			t.Errorf("want %q, got exit %d, %q", says, exit, output)
		}
	}
}
