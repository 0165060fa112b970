// Package redistest runs real Redis servers on loopback for tests, and ends them with the test.
//
// A test that needs one is skipped where there is none, or fails if RECESS_REQUIRE_REDIS is 1.
// RECESS_REDIS_SERVER names a program to use in place of redis-server, such as valkey-server.
package redistest

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"example.com/recess/internal/testkit/process"
)

const waitLimit = time.Minute

// A Server is one Redis process. Its methods are for the test's own goroutine.
type Server struct {
	// Addr is its host and port, and URL is what --redis takes.
	Addr, URL string
	// Dir holds its data, which outlasts a restart.
	Dir string

	t       testing.TB
	args    []string
	admin   login
	process *process.Process
}

// A login is how to reach a server with full rights.
// Server names no type of the Redis client, which would add seconds to compiling each test that uses it.
type login struct {
	password string
	tls      *tls.Config
}

// Start runs a server with an append-only file. Settings are as on its command line.
func Start(t testing.TB, settings ...string) *Server {
	t.Helper()
	return start(t, login{}, func(s *Server) []string { return s.plain(settings...) })
}

// start runs a server with the arguments that suit its address, trying others if its port is taken.
func start(t testing.TB, admin login, args func(*Server) []string) *Server {
	t.Helper()
	var err error
	for range 5 {
		s := &Server{t: t, Addr: net.JoinHostPort("127.0.0.1", freePort(t)), Dir: t.TempDir(), admin: admin}
		s.URL, s.args = "redis://"+s.Addr, args(s)
		if err = s.launch(); err == nil {
			return s
		}
	}
	t.Fatal(err)
	return nil
}

func (s *Server) plain(settings ...string) []string {
	return append([]string{
		"--bind", "127.0.0.1", "--port", s.port(), "--dir", s.Dir,
		"--appendonly", "yes", "--save", "", "--repl-diskless-sync-delay", "0",
		"--rdbcompression", "no", // so that OnDisk can see what files hold
	}, settings...)
}

func (s *Server) port() string {
	_, port, _ := strings.Cut(s.Addr, ":")
	return port
}

// given holds the ports that this process has handed out, whose servers may be down for now.
var given sync.Map

// freePort stays below the ports that the system hands out, so that one is still free at a restart.
func freePort(t testing.TB) string {
	t.Helper()
	for range 100 {
		port := strconv.Itoa(12000 + rand.IntN(20000))
		if _, again := given.LoadOrStore(port, true); again {
			continue
		}
		if listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:"+port); err == nil {
			_ = listener.Close()
			return port
		}
	}
	t.Fatal("found no free port")
	return ""
}

func program(t testing.TB) string {
	t.Helper()
	path, err := exec.LookPath(cmp.Or(os.Getenv("RECESS_REDIS_SERVER"), "redis-server"))
	if err != nil && os.Getenv("RECESS_REQUIRE_REDIS") == "1" {
		t.Fatalf("this test needs Redis 7.0 or later: %v", err)
	} else if err != nil {
		t.Skipf("skipped, since it needs Redis 7.0 or later: %v", err)
	}
	return path
}

var readyLine = regexp.MustCompile(`Ready to accept connections|\+monitor master`)

func (s *Server) launch() (err error) {
	s.t.Helper()
	if s.process, err = process.Start(exec.Command(program(s.t), s.args...)); err != nil {
		return err
	}
	s.t.Cleanup(s.process.Kill)
	ctx, cancel := context.WithTimeout(s.t.Context(), waitLimit)
	defer cancel()
	_, err = s.process.Await(ctx, readyLine)
	return err
}

// Kill ends the server as a crash would, if it is running.
func (s *Server) Kill() {
	s.process.Kill()
}

// Stop asks the server to shut down, and waits until it has.
func (s *Server) Stop() {
	s.t.Helper()
	s.must(s.process.Signal(os.Interrupt))
	_, err := s.process.Wait(s.t.Context())
	s.must(err)
}

// Restart kills the server if it is running, and starts it again on the same port and data.
func (s *Server) Restart() {
	s.t.Helper()
	s.Kill()
	s.must(s.launch())
}

// Do runs a command with full rights, which must succeed, and returns its reply as text.
func (s *Server) Do(args ...any) string {
	s.t.Helper()
	return fmt.Sprint(s.do(args...))
}

// Strings is Do for a command whose reply is a list.
func (s *Server) Strings(args ...any) []string {
	s.t.Helper()
	list, err := redis.NewCmdResult(s.do(args...), nil).StringSlice()
	s.must(err)
	return list
}

func (s *Server) do(args ...any) any {
	s.t.Helper()
	client := redis.NewClient(&redis.Options{
		Addr: s.Addr, Password: s.admin.password, TLSConfig: s.admin.tls, Protocol: 2, ReadTimeout: waitLimit,
	})
	defer client.Close()
	reply, err := client.Do(context.Background(), args...).Result()
	if err != nil {
		s.t.Fatalf("%v: %v", args, err)
	}
	return reply
}

// awaitReply repeats a command until its reply holds some text.
func (s *Server) awaitReply(text string, args ...any) {
	s.t.Helper()
	await(s.t, fmt.Sprintf("%v says %q", args, text), func() bool { return strings.Contains(s.Do(args...), text) })
}

func (s *Server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(waitLimit); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
