package faults

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/recess/internal/hubtest"
	"example.com/recess/internal/redistest"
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
	equal(t, "ready", h.ready(), false)
	equal(t, "drops", r.drops(t, h), stored)

	free()
	player.do(r.drop())
	eventually(t, "the hub is ready", h.ready)
	player.close()
	wantRest(t, h)
	h.Restart()
	equal(t, "drops after a restart", r.drops(t, h), stored+1)
}

func TestRedisOutOfMemory(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	limit := func(bytes int) func() { return func() { redis.Do("config", "set", "maxmemory", bytes) } }
	wantFullUntil(t, startHub(t, "--redis", redis.URL), limit(1), limit(0))
}

func TestADataFileInUseOrDamagedIsLeftAlone(t *testing.T) {
	t.Parallel()
	h := startHub(t)
	r, file := deal(t, h, endless, 1), filepath.Join(h.Data, "recess.db")
	wantRefusal := func(advice string) {
		t.Helper()
		output, err := hubtest.Command(t, "export", "--data", h.Data).CombinedOutput()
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
