package faults

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/internal/testkit/witness"
)

var lesson = client.Settings{Game: "set", Format: "same-deal"}

// mistype changes a code's last character.
func mistype(code string) string {
	if strings.HasSuffix(code, "X") {
		return code[:5] + "Z"
	}
	return code[:5] + "X"
}

func TestAYearGroupJoinsFromOneAddressAndAllReconnect(t *testing.T) {
	t.Parallel()
	h, ctx := startHub(t), patiently(t)
	keys := create(t, h, lesson)
	conns := make([]*client.Conn, 200)
	outcomes := atOnce(t, len(conns), func(i int) error {
		if i%10 == 0 {
			if _, err := tryToJoin(t, h, mistype(keys.Code)); witness.Refusal(err) != "no_room" {
				return errors.Join(errors.New("a mistyped code wasn't told so"), err)
			}
		}
		seat, err := tryToJoin(t, h, keys.Code)
		if err == nil {
			conns[i], err = via(h).Connect(ctx, keys.Code, seat.Token)
		}
		return err
	})
	equal(t, "pupils let in", outcomes[""], len(conns))

	h.Restart()
	outcomes = atOnce(t, len(conns), func(i int) error {
		defer conns[i].Close()
		_, err := conns[i].Send(ctx, "react", object{"reaction": "clap"})
		return err
	})
	equal(t, "pupils back", outcomes[""], len(conns))
	wantRest(t, h)
}

func TestGuessersQueueAndThoseWithTokensNeverDo(t *testing.T) {
	t.Parallel()
	h := startHub(t)
	r := deal(t, h, endless, 1)
	// Those who are kept in the queue for longer than this are counted, and leave it.
	const budget, burst, queued = 300, 80, "queued"
	try := func(count int, code, token string, wait time.Duration) map[string]int {
		return atOnce(t, count, func(int) error {
			ctx, cancel := context.WithTimeout(t.Context(), wait)
			defer cancel()
			err := via(h).Call(ctx, http.MethodGet, "/rooms/"+code, token, nil, nil)
			if errors.Is(err, context.DeadlineExceeded) {
				return &client.Error{Code: queued}
			}
			return err
		})
	}
	equal(t, "wrong codes within the budget", try(budget, mistype(r.Code), "", waitLimit)["no_room"], budget)
	for _, code := range []string{mistype(r.Code), r.Code} {
		// A mistake is pardoned now and then, which lets right codes through until the next.
		eventually(t, "some attempts wait and the rest are refused", func() bool {
			try(3, mistype(r.Code), "", time.Second)
			outcomes := try(burst, code, "", 4*time.Second)
			return outcomes[queued] > 0 && outcomes["rate_limited"] > 0
		})
	}
	equal(t, "with a token", try(burst, r.Code, r.seats[0].Token, waitLimit)[""], burst)
	wantRest(t, h)
}

func TestAbandonedRoomsLeaveNothingBehind(t *testing.T) {
	t.Parallel()
	const rooms = 2000
	redis := redistest.Start(t)
	h, ctx := startHub(t, "--redis", redis.URL, "--address-limits=false", "--keep-casual", "15s"), t.Context()
	listed := func() int {
		var answer struct{ Rooms []any }
		must(t, via(h).Call(ctx, http.MethodGet, "/rooms", "", nil, &answer))
		return len(answer.Rooms)
	}
	heap := h.heap()
	api := &client.Client{Hubs: []string{h.URL}, HTTP: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}}}
	var visitors errgroup.Group
	visitors.SetLimit(16)
	for range rooms {
		visitors.Go(func() error {
			keys, err := api.Create(ctx, client.Settings{Game: "set", Public: true})
			if err == nil {
				_, err = api.Join(ctx, keys.Code, "")
			}
			if witness.Refusal(err) == "try_again" {
				return nil // A busy machine may cost a room or two.
			}
			return err
		})
	}
	must(t, visitors.Wait())
	api.HTTP.CloseIdleConnections()
	equal(t, "some are listed", listed() > 0, true)

	wantRest(t, h)
	eventually(t, "no channel is left", func() bool { return len(redis.Strings("pubsub", "shardchannels")) == 0 })
	eventually(t, "no room is listed", func() bool { return listed() == 0 })
	eventually(t, "no room's key is left", func() bool { return len(redis.Strings("keys", "recess:{*")) == 0 })
	const countLasting = `local n = 0 for _, key in ipairs(redis.call('KEYS', '*')) do if redis.call('TTL', key) == -1 then n = n + 1 end end return n`
	equal(t, "keys that never expire", redis.Do("eval", countLasting, 0), "0")
	// What stays is buffers and emptied maps. An open room takes several times the allowance.
	eventually(t, "the memory is free", func() bool { return h.heap()-heap < rooms*1500 })
}
