package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/recess/client"
	"example.com/recess/internal/catalog"
)

// A laptop has a network of its own, where port 8080 is free, and scripts that note what its desktop is asked.
type laptop struct {
	t           *testing.T
	data, asked string
}

// newLaptop returns nil in the run of the test that only starts the real one.
func newLaptop(t *testing.T) *laptop {
	t.Helper()
	if os.Getenv("RECESS_OWN_NETWORK") == "" {
		t.Parallel()
	}
	if !inOwnNetwork(t) {
		return nil
	}
	if output, err := exec.Command("ip", "link", "set", "lo", "up").CombinedOutput(); err != nil {
		t.Skipf("%v: %s", err, output)
	}
	programs := t.TempDir()
	l := &laptop{t, t.TempDir(), filepath.Join(programs, "asked")}
	for name, script := range map[string]string{"xdg-open": `echo "$1"`, "systemd-inhibit": "echo awake; cat; echo released"} {
		must(0, os.WriteFile(filepath.Join(programs, name), []byte("#!/bin/sh\nexec >>"+l.asked+"\n"+script+"\n"), 0o700))
	}
	t.Setenv("PATH", programs+":"+os.Getenv("PATH"))
	t.Setenv("HUB_DATA", l.data)
	return l
}

// start runs the hub until stop is called, which returns its error. With nothing typed, there is no keyboard.
func (l *laptop) start(typed string, args ...string) (stop func() error) {
	p := program{games: catalog.All(), stdout: io.Discard, stderr: io.Discard, onDesktop: true}
	if typed != "" {
		p.keyboard = bufio.NewScanner(strings.NewReader(typed))
	}
	ctx, cancel := context.WithCancel(l.t.Context())
	done := make(chan error, 1)
	go func() { done <- p.run(ctx, args) }()
	stop = sync.OnceValue(func() error { cancel(); return <-done })
	l.t.Cleanup(func() { _ = stop() })
	return stop
}

// startBriefly is for a start that should end by itself.
func (l *laptop) startBriefly() error {
	ctx, cancel := context.WithTimeout(l.t.Context(), time.Minute)
	defer cancel()
	err := program{stdout: io.Discard, stderr: io.Discard, onDesktop: true}.run(ctx, nil)
	return cmp.Or(err, ctx.Err())
}

// wantAsked waits until the desktop has been asked just these things in all.
func (l *laptop) wantAsked(want ...string) {
	l.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		asked, _ := os.ReadFile(l.asked)
		if slices.Equal(strings.Fields(string(asked)), want) {
			return
		} else if time.Now().After(deadline) {
			l.t.Fatalf("the desktop was asked %q, want %q", asked, want)
		}
	}
}

func (l *laptop) occupy(address string) (leave func()) {
	other := &httptest.Server{Listener: must(net.Listen("tcp", address)), Config: &http.Server{Handler: http.NotFoundHandler()}}
	other.Start()
	l.t.Cleanup(other.Close)
	return other.Close
}

const usualPage = "http://localhost:8080/teach"

func TestEachStartShowsTheOneHub(t *testing.T) {
	l := newLaptop(t)
	if l == nil {
		return
	}
	// A killed hub has left its control file, and a stranger has the port that it names.
	l.occupy("127.0.0.1:9999")
	must(0, os.WriteFile(filepath.Join(l.data, controlFile), []byte(`{"Addr":"127.0.0.1:9999"}`), 0o600))
	first, second := l.start(""), l.start("")
	l.wantAsked(usualPage, usualPage)
	must(0, l.startBriefly())
	l.wantAsked(usualPage, usualPage, usualPage)
	if page := get(t, usualPage); !strings.Contains(page, "Recess") {
		t.Error(page)
	}
	must(0, errors.Join(first(), second()))
}

func TestAHubWithFlagsOpensNothingButStaysAwakeForARound(t *testing.T) {
	l := newLaptop(t)
	if l == nil {
		return
	}
	stop := l.start("", "--addr", ":9000")
	for quiet.health(t.Context(), []string{"--addr", ":9000"}) != nil {
		time.Sleep(10 * time.Millisecond)
	}
	c := client.Client{Hubs: []string{"http://localhost:9000"}}
	keys := must(c.Create(t.Context(), client.Settings{Game: "set", Format: "same-deal"}))
	pupil := must(c.Connect(t.Context(), keys.Code, must(c.Join(t.Context(), keys.Code, "")).Token))
	defer pupil.Close()
	must(0, c.Call(t.Context(), "POST", "/rooms/"+keys.Code+"/commands", keys.HostToken, map[string]string{"id": "1", "type": "start"}, nil))
	l.wantAsked("awake")
	must(0, l.startBriefly())
	l.wantAsked("awake", "http://localhost:9000/teach")
	must(0, stop())
	l.wantAsked("awake", "http://localhost:9000/teach", "released")
}

func TestATakenPortIsChangedAtTheKeyboardAndRemembered(t *testing.T) {
	l := newLaptop(t)
	if l == nil {
		return
	}
	leave := l.occupy("127.0.0.1:8080")
	l.occupy("127.0.0.2:8081") // This one is found only by trying to listen.
	file := filepath.Join(l.data, "port.txt")
	if err := l.startBriefly(); err == nil || !strings.Contains(err.Error(), "such as 8081, in the file "+file) {
		t.Fatal(err)
	}
	const page = "http://localhost:9000/teach"
	stop := l.start("\nyes\n80\n 9000 \r\n")
	l.wantAsked(page)
	must(0, stop())
	leave()
	stop = l.start("")
	l.wantAsked(page, page)
	must(0, stop())

	must(0, os.WriteFile(file, []byte("port 9001"), 0o600))
	if err := l.startBriefly(); err == nil || !strings.Contains(err.Error(), file+" must hold only a number") {
		t.Fatal(err)
	}
	must(0, os.WriteFile(file, []byte("\ufeff9001\r\n"), 0o600))
	l.start("")
	l.wantAsked(page, page, "http://localhost:9001/teach")
}
