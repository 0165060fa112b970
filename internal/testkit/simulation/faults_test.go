package simulation

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"time"

	"example.com/recess/internal/testkit/simstore"
)

// Clocks are up to so far from the truth, either way.
const hubClockError, storeClockError = time.Minute, 10 * time.Second

// longestFaults are equally likely limits on how long one lasts. The last outlasts every timeout.
var longestFaults = []time.Duration{time.Second / 4, time.Second / 4, time.Second / 4, time.Second, time.Second, time.Second, 5 * time.Second, 15 * time.Second}

// A target is what a fault befalls. Each has one fault at a time, but several targets may.
type target int

const (
	oneHub target = iota
	oneLink
	everyHub
	theStore
)

// A mishap is one kind of fault. Its size is from 0 to 1.
type mishap struct {
	name        string
	target      target
	begin, mend func(w *world, h *hub, size float64)
}

func onHub(do func(*hub)) func(*world, *hub, float64) {
	return func(_ *world, h *hub, _ float64) { do(h) }
}

func onProcess(do func(*process)) func(*world, *hub, float64) {
	return onHub(func(h *hub) { do(h.process.Load()) })
}

func onEveryHub(do func(*hub)) func(*world, *hub, float64) {
	return func(w *world, _ *hub, _ float64) {
		for _, h := range w.hubs {
			do(h)
		}
	}
}

func onStore(do func(*simstore.Server)) func(*world, *hub, float64) {
	return func(w *world, _ *hub, _ float64) { do(w.store) }
}

type trouble = simstore.Trouble

func onLink(name string, sized func(size float64) trouble) mishap {
	begin := func(_ *world, h *hub, size float64) { h.process.Load().link.SetTrouble(sized(size)) }
	return mishap{name, oneLink, begin, onProcess(func(p *process) { p.link.SetTrouble(trouble{}) })}
}

func share(size float64, of time.Duration) time.Duration { return time.Duration(size * float64(of)) }

func nothing(*world, *hub, float64) {}

var storeReturns = onStore(func(s *simstore.Server) { s.SetDown(false) })

var mishaps = []mishap{
	{"hub killed", oneHub, onHub((*hub).kill), onHub((*hub).start)},
	{"all hubs killed", everyHub, onEveryHub((*hub).kill), onEveryHub((*hub).start)},
	{"hub stopped", oneHub, onProcess(func(p *process) { go p.stop() }), onHub((*hub).start)},
	{"hub frozen", oneHub, onProcess(func(p *process) { p.frozen.Shut() }), onProcess(func(p *process) { p.frozen.Open() })},
	{"hub's clients cut off", oneHub, onProcess(func(p *process) { p.listener.Cut() }), nothing},
	{"hub's clock set", oneHub, func(_ *world, h *hub, size float64) { h.setClock(share(2*size-1, hubClockError)) }, nothing},

	onLink("link down", func(float64) trouble { return trouble{Down: true} }),
	onLink("link slow", func(size float64) trouble { return trouble{Delay: share(size*size, 6*time.Second)} }),
	onLink("requests dropped", func(size float64) trouble { return trouble{DropRequests: size} }),
	onLink("replies dropped", func(size float64) trouble { return trouble{DropReplies: size} }),
	onLink("requests repeated", func(size float64) trouble { return trouble{Repeat: size} }),
	onLink("subscriber cut", func(float64) trouble { return trouble{Deaf: true} }),
	onLink("messages dropped", func(size float64) trouble { return trouble{DropMessages: size} }),

	{"store restarted", theStore, onStore(func(s *simstore.Server) { s.SetDown(true) }), storeReturns},
	{"store frozen", theStore, onStore(func(s *simstore.Server) { s.Frozen.Shut() }), onStore(func(s *simstore.Server) { s.Frozen.Open() })},
	{"store full", theStore, onStore(func(s *simstore.Server) { s.SetFull(true) }), onStore(func(s *simstore.Server) { s.SetFull(false) })},
	{"store's clock set", theStore, func(w *world, _ *hub, size float64) { w.store.SetClock(share(2*size-1, storeClockError)) }, nothing},
	{"store loses its latest writes", theStore, failOver, storeReturns},
}

const longestLoss = 2 * time.Second

func failOver(w *world, _ *hub, size float64) {
	w.losses.Add(1)
	w.store.SetDown(true)
	w.store.Lose(share(size, longestLoss))
}

// A fault's times count from dawn.
type fault struct {
	mishap
	hub      int
	size     float64
	from, to time.Duration
}

type plan []fault

// chooseKinds gives every fourth seed all kinds, and the others half of them. One kind can hide what
// another does: a hub that is often restarted never has to catch up.
func chooseKinds(random *rand.Rand, seed uint64) []mishap {
	kinds := slices.Clone(mishaps)
	if random.Shuffle(len(kinds), reflect.Swapper(kinds)); seed%4 == 1 {
		return kinds
	}
	return kinds[:len(kinds)/2]
}

// planFaults has each of a seed's kinds come once before any comes again.
func planFaults(random *rand.Rand, seed uint64) (faults plan) {
	kinds := chooseKinds(random, seed)
	var order []int
	for len(order) < faultsPerRun {
		order = append(order, random.Perm(len(kinds))...)
	}
	at := 2 * longestLoss // The profiles have been made, and can't be lost.
	for _, kind := range order[:faultsPerRun] {
		at += between(random, 0, 1600*time.Millisecond)
		f := fault{mishap: kinds[kind], hub: random.IntN(hubCount), size: random.Float64(), from: at}
		respite := between(random, time.Millisecond, time.Second)
		for _, earlier := range faults {
			if f.clashesWith(earlier) {
				f.from = max(f.from, earlier.to+respite)
			}
		}
		longest := oneOf(random, longestFaults)
		f.to = f.from + between(random, 50*time.Millisecond, longest)
		faults = append(faults, f)
	}
	return faults
}

func (f fault) clashesWith(other fault) bool {
	if min(f.target, other.target) == oneHub && max(f.target, other.target) == everyHub {
		return true
	}
	return f.target == other.target && (f.target >= everyHub || f.hub == other.hub)
}

// cause returns when the last fault has been mended.
func (w *world) cause(faults plan) {
	type step struct {
		fault
		at time.Duration
		do func(*world, *hub, float64)
	}
	var steps []step
	for _, f := range faults {
		steps = append(steps, step{f, f.from, f.begin}, step{f, f.to, f.mend})
		w.total.add("faults", 1)
		w.total.add("faults: "+f.name, 1)
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.at, b.at) })
	for _, s := range steps {
		time.Sleep(time.Until(dawn.Add(s.at)))
		s.do(w, w.hubs[s.hub], s.size)
	}
}

func (p plan) String() string {
	var text strings.Builder
	for _, f := range p {
		fmt.Fprintf(&text, "%7.3f to %7.3f s  %s", f.from.Seconds(), f.to.Seconds(), f.name)
		if f.target < everyHub {
			fmt.Fprintf(&text, ", hub%d", f.hub)
		}
		fmt.Fprintf(&text, ", size %.2f\n", f.size)
	}
	return text.String()
}
