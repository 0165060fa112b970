package faults

import (
	"slices"
	"testing"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/redistest"
)

// loseAMove takes a log's last entry away if it is a move and several entries precede it.
const loseAMove = `
for _, log in ipairs(redis.call('KEYS', 'recess:{*}')) do
  if redis.call('LLEN', log) > 10 and string.find(redis.call('LINDEX', log, -1), '"type":"move"') then
    redis.call('RPOP', log)
    return 1
  end
end
return 0`

func TestTheCheckerCatchesAStoreThatLosesAWrite(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	l := startLeague(t, 1, startHub(t, "--redis", redis.URL))
	l.ending.Store(true)
	eventually(t, "a move is lost", func() bool { return redis.Do("eval", loseAMove, 0) == "1" })
	if problems := check(l.finish()); !hasKind(problems, "lost") {
		t.Errorf("it found only %q", problems)
	}
}

func TestTheCheckerCatchesEachKindOfProblem(t *testing.T) {
	t.Parallel()
	r := startLeague(t, 1, startHub(t)).finish()[0]
	equal(t, "problems in a sound game", len(check([]*record{r})), 0)
	last := len(r.replay) - 1
	for _, test := range []struct {
		kind  string
		spoil func(*record)
	}{
		{"lost", func(r *record) { r.log = r.log[:r.acks[0].Seq-1] }},
		{"doubled", func(r *record) { r.acks = r.acks[1:] }},
		{"doubled", func(r *record) { r.log[0] = r.log[r.acks[0].Seq-1] }},
		{"diverged", func(r *record) { r.shown = []*client.Table{{Seq: r.replay[last].Seq, View: r.replay[0].View}} }},
		{"unfinished", func(r *record) { r.replay = r.replay[:last] }},
	} {
		spoilt := &record{game: r.game, acks: r.acks, shown: r.shown, log: slices.Clone(r.log), replay: r.replay}
		test.spoil(spoilt)
		if problems := check([]*record{spoilt}); !hasKind(problems, test.kind) {
			t.Errorf("want %s, but it found %q", test.kind, problems)
		}
	}
}
