// Bench measures the hub beside the servers that people would pick instead, and prints a Markdown
// table. It runs on Linux, from this folder; docs/programmers/benchmarks.md has the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

type settings struct {
	scenarios []scenario
	pairs     int
	duration  time.Duration
	scale     float64
	alone     bool
	profiles  string
}

func main() {
	log.SetFlags(log.Ltime)
	// The generator trades memory for leaving the cores to the servers.
	debug.SetGCPercent(400)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := dispatch(ctx)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func dispatch(ctx context.Context) error {
	if len(os.Args) > 1 && os.Args[1] == hallCommand {
		return playHall(ctx, os.Args[2:])
	}
	s, err := parseFlags()
	if err != nil {
		return err
	}
	return run(ctx, s)
}

func parseFlags() (settings, error) {
	var s settings
	var names []string
	for _, sc := range scenarios {
		names = append(names, sc.name)
	}
	chosen := flag.String("rows", strings.Join(names, ","), "the scenarios to run")
	flag.IntVar(&s.pairs, "pairs", 5, "how many times each server runs each scenario")
	flag.DurationVar(&s.duration, "duration", 5*time.Second, "how long each measurement lasts")
	flag.Float64Var(&s.scale, "scale", 1, "what to multiply the numbers of rooms, spectators and pupils by")
	flag.BoolVar(&s.alone, "alone", false, "leave out the peers")
	flag.StringVar(&s.profiles, "profiles", "", "a `folder` for the hub's profiles; taking them slows it")
	flag.Parse()

	for name := range strings.SplitSeq(*chosen, ",") {
		i := slices.Index(names, name)
		if i < 0 {
			return s, fmt.Errorf("--rows has %q; choose from %s", name, strings.Join(names, ", "))
		}
		s.scenarios = append(s.scenarios, scenarios[i])
	}
	switch {
	case runtime.GOOS != "linux":
		return s, errors.New("reading other processes' time and memory needs Linux")
	case s.pairs < 1 || s.scale <= 0:
		return s, errors.New("--pairs and --scale must be above zero")
	case s.duration < 100*time.Millisecond || s.duration > time.Minute:
		return s, errors.New("--duration must be from 100ms to 1m")
	case s.profiles != "":
		return s, os.MkdirAll(s.profiles, 0o755)
	}
	return s, nil
}

func run(ctx context.Context, s settings) error {
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	// Not the system's temporary folder, which may be in memory, where a sync costs nothing.
	scratch, err := os.MkdirTemp(here, ".scratch-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	w := &workshop{scratch: scratch}
	if err := w.build(ctx); err != nil {
		return err
	}
	if err := w.calibrate(ctx); err != nil {
		return err
	}

	r := &results{pairs: s.pairs, samples: map[cell]map[int]sample{}}
	for pair := range s.pairs {
		for _, sc := range s.scenarios {
			for _, who := range lineUp(sc, pair, s.alone) {
				if ctx.Err() != nil {
					break
				}
				log.Printf("pair %d of %d, %s: %s", pair+1, s.pairs, sc.name, who)
				t := &trial{settings: s, who: who, pair: pair, results: r}
				if err := t.run(ctx, w, sc); err != nil {
					r.note(fmt.Sprintf("%s, %s, pair %d: %v", who, sc.name, pair+1, err))
				}
			}
		}
	}

	fmt.Printf("%s\nEach figure is the median of %d runs of %v, then the least and the greatest.\n",
		describeMachine(), s.pairs, s.duration)
	if s.scale != 1 {
		fmt.Printf("**The work was %g times the size that the rows say.**\n", s.scale)
	}
	fmt.Println()
	r.write(os.Stdout, s.scale == 1)
	return ctx.Err()
}

// lineUp reverses the order in every other pair, so that a machine that drifts favours nobody.
func lineUp(sc scenario, pair int, alone bool) []contender {
	order := slices.DeleteFunc(slices.Clone(sc.contenders), func(who contender) bool { return alone && !who.isHub() })
	if pair%2 == 1 {
		slices.Reverse(order)
	}
	return order
}
