package faults

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"example.com/recess/internal/testkit/process"
	"example.com/recess/internal/testkit/redistest"
)

// found returns the first group of each match in one of the project's files.
func found(t *testing.T, file, pattern string) (groups []string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", "..", file))
	must(t, err)
	for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
		groups = append(groups, string(match[1]))
	}
	if groups == nil {
		t.Fatalf("%s has no %s", file, pattern)
	}
	return groups
}

// startComposeRedis runs Redis with the settings of docker-compose.yml, its variables at their defaults.
func startComposeRedis(t *testing.T) *redistest.Server {
	t.Helper()
	command := found(t, "docker-compose.yml", `(?s)redis-server (.*?)\n    \w`)[0]
	settings := strings.Fields(regexp.MustCompile(`\$\{\w+:-(\w+)\}`).ReplaceAllString(command, "$1"))
	for i, setting := range settings {
		settings[i] = strings.Trim(setting, `"`)
	}
	return redistest.Start(t, settings...)
}

func TestComposeKeepsEveryMoveWithinALimit(t *testing.T) {
	t.Parallel()
	redis := startComposeRedis(t)
	setting := func(name string) string { return redis.Strings("config", "get", name)[1] }
	equal(t, "appendfsync", setting("appendfsync"), "always")
	equal(t, "maxmemory", setting("maxmemory"), fmt.Sprint(1<<30))
	equal(t, "warnings", strings.Contains(startHub(t, "--redis", redis.URL).Logs(), "WARN"), false)
	published := found(t, "docker-compose.yml", `ports: \["(.*):8080"\]`)[0]
	equal(t, "the port in links", found(t, "docker-compose.yml", `PUBLIC_URL:-http://localhost:(.*)\}`)[0], published)
}

// A proxy is nginx on a file in deploy, with only its addresses, paths and logging changed.
type proxy struct {
	URL string
	*process.Process
}

// composeHubs returns the hubs' addresses in docker-compose.yml.
func composeHubs(t *testing.T) []string {
	t.Helper()
	return found(t, "docker-compose.yml", `\n  hub\d:\n(?:    .*\n)*?.*ipv4_address: ([\d.]+)`)
}

func freeAddress(t *testing.T) string {
	t.Helper()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	return free.Addr().String()
}

func startProxy(t *testing.T, hubs ...*hub) proxy {
	t.Helper()
	return startNginx(t, "deploy/nginx.conf", hubs, nil)
}

// startNginx makes the given changes too, which come in pairs of old and new.
func startNginx(t *testing.T, source string, hubs []*hub, changes []string) proxy {
	t.Helper()
	program, err := exec.LookPath("nginx")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/nginx")
	}
	if err != nil && os.Getenv("RECESS_REQUIRE_REDIS") != "1" {
		t.Skipf("skipped, since it needs nginx: %v", err)
	}
	must(t, err)

	free, folder := freeAddress(t), t.TempDir()
	changes = append(changes, "listen 8080", "listen "+free, "/tmp/", folder+"/", "stderr crit", "stderr notice")
	for i, address := range composeHubs(t) {
		changes = append(changes, address+":8080", hubs[i].Addr)
	}
	config := strings.NewReplacer(changes...).Replace(found(t, source, `(?s)(.*)`)[0])
	// A name would have to resolve before nginx started.
	for _, server := range regexp.MustCompile(`server ([^{\s;]+)`).FindAllStringSubmatch(config, -1) {
		if address, err := netip.ParseAddrPort(server[1]); err != nil || !address.Addr().IsLoopback() {
			t.Fatalf("%s isn't a hub's address in docker-compose.yml", server[1])
		}
	}
	file := filepath.Join(folder, "nginx.conf")
	must(t, os.WriteFile(file, []byte(config), 0o600))

	run, err := process.Start(exec.Command(program, "-e", "stderr", "-c", file, "-g", "daemon off;"))
	must(t, err)
	t.Cleanup(func() {
		must(t, run.Signal(syscall.SIGTERM)) // A kill would leave its workers.
		eventually(t, "nginx has ended", func() bool { return run.Signal(syscall.Signal(0)) != nil })
	})
	_, err = run.Await(patiently(t), regexp.MustCompile(`start worker process`))
	must(t, err)
	return proxy{"http://" + free, run}
}

// vanish kills a hub and leaves its address silent, as a stopped container's is: Linux ignores whoever
// connects to a listener whose queue is full.
func vanish(t *testing.T, h *hub) (undo func()) {
	t.Helper()
	h.Kill()
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	must(t, err)
	address := netip.MustParseAddrPort(h.Addr)
	must(t, unix.SetsockoptInt(socket, unix.SOL_SOCKET, unix.SO_REUSEADDR, 1))
	must(t, unix.Bind(socket, &unix.SockaddrInet4{Addr: address.Addr().As4(), Port: int(address.Port())}))
	must(t, unix.Listen(socket, 0))
	queued, err := net.Dial("tcp", h.Addr)
	must(t, err)
	return func() {
		must(t, queued.Close())
		must(t, unix.Close(socket))
	}
}

// nginx logs each wait, so they are counted and not timed.
func TestNginxPassesOverAHubThatIsDown(t *testing.T) {
	t.Parallel()
	redis := startComposeRedis(t)
	first, second := startHub(t, "--redis", redis.URL), startHub(t, "--redis", redis.URL)
	r := deal(t, second, endless, 1)
	undo := vanish(t, first)
	p, began := startProxy(t, first, second), time.Now()
	wantService := func() {
		t.Helper()
		for range 20 {
			status, _ := get(t, p.URL+"/readyz")
			equal(t, "the status through nginx", status, http.StatusOK)
		}
		player := dial(t, p.URL, r.Code, r.seats[0].Token)
		defer player.close()
		player.do(r.drop())
	}
	wantService()
	eventually(t, "nginx has tried the hub that is down", func() bool { return strings.Contains(p.Output(), "upstream timed out") })
	waits, most := strings.Count(p.Output(), "upstream timed out"), 1+int(time.Since(began)/(10*time.Second))
	if waits > most {
		t.Errorf("%d of 21 requests waited for the hub that is down, want at most %d:\n%s", waits, most, p.Output())
	}

	// In an upgrade, the second goes while nginx still holds the first to be down.
	undo()
	first.Restart()
	second.Kill()
	wantService()
	equal(t, "drops", r.drops(t, first), 2)
}
