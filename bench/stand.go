package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync"

	"example.com/recess/internal/load"
)

// standCommand makes this program a stand.
const standCommand = "stand"

// A stand is an audience in a process of its own. In the generator's, a player's frame would
// wait its turn behind thousands of spectators', which no real player's does.
//
// It is sent the size that it should have, and answers with its tally.
type stand struct {
	cmd *exec.Cmd

	mu       sync.Mutex
	requests io.WriteCloser
	answers  *json.Decoder
	last     load.Tally
}

type standAnswer struct {
	load.Tally
	Fault string
}

// startStand leaves a failure to be found by Grow.
func startStand(who contender, url string, game load.Game) *stand {
	s := &stand{cmd: exec.Command("/proc/self/exe", standCommand, string(who), url, game.Name())}
	s.cmd.Stderr = os.Stderr
	requests, errIn := s.cmd.StdinPipe()
	answers, errOut := s.cmd.StdoutPipe()
	s.requests, s.answers = requests, json.NewDecoder(answers)
	s.last.Fault = cmp.Or(errIn, errOut, s.cmd.Start())
	return s
}

func (s *stand) Grow(_ context.Context, size int) error { return s.ask(size).Fault }

func (s *stand) Tally() load.Tally { return s.ask(0) }

// ask repeats the last tally once there has been a fault.
func (s *stand) ask(size int) load.Tally {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.last.Fault != nil {
		return s.last
	}
	var answer standAnswer
	_, err := fmt.Fprintln(s.requests, size)
	if err = cmp.Or(err, s.answers.Decode(&answer)); err != nil {
		s.last.Fault = fmt.Errorf("ask the spectators' process: %w", err)
		return s.last
	}
	if s.last = answer.Tally; answer.Fault != "" {
		s.last.Fault = errors.New(answer.Fault)
	}
	return s.last
}

func (s *stand) Close() {
	if s.cmd.Process != nil {
		_ = s.requests.Close()
		_ = s.cmd.Wait()
	}
}

// serveStand answers until its input ends, so it never outlives the generator.
func serveStand(game load.Game) {
	if os.Getenv("XP") != "" {
		runtime.GOMAXPROCS(1)
	}
	audience := load.NewAudience(game)
	requests, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for size := 0; requests.Decode(&size) == nil; {
		err := audience.Grow(context.Background(), size)
		if size > 0 {
			runtime.GC() // or one would be counted against the server
		}
		answer := standAnswer{Tally: audience.Tally()}
		if err = cmp.Or(err, answer.Tally.Fault); err != nil {
			answer.Fault = err.Error()
		}
		if answers.Encode(answer) != nil {
			return
		}
	}
}
