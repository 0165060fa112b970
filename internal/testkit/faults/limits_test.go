package faults

import (
	"bytes"
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"time"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/internal/testkit/witness"
)

func TestEachLimitRefusesByNameAndZeroLiftsIt(t *testing.T) {
	t.Parallel()
	const most = 3
	connect := func(t *testing.T, h *hub, keys client.Keys) error {
		conn, err := via(h).Connect(t.Context(), keys.Code, "")
		if err == nil {
			t.Cleanup(func() { _ = conn.Close() })
		}
		return err
	}
	joinOne := func(t *testing.T, h *hub, keys client.Keys) error { _, err := tryToJoin(t, h, keys.Code); return err }
	for flag, test := range map[string]struct {
		code string
		// allowed is less than most where making the room counts too.
		allowed int
		attempt func(*testing.T, *hub, client.Keys) error
	}{
		"--max-members":             {"room_full", most, joinOne},
		"--max-log":                 {"log_full", most - 1, joinOne},
		"--max-connections":         {"try_again", most, connect},
		"--connections-per-address": {"rate_limited", most, connect},
		"--rooms-per-hour": {"rate_limited", most - 1, func(t *testing.T, h *hub, _ client.Keys) error {
			_, err := via(h).Create(t.Context(), lesson)
			return err
		}},
	} {
		t.Run(flag, func(t *testing.T) {
			for limit, past := range map[int]string{most: test.code, 0: ""} {
				h := startHub(t, flag, strconv.Itoa(limit), "--away-after", "1h")
				keys := create(t, h, lesson)
				for range test.allowed {
					must(t, test.attempt(t, h, keys))
				}
				equal(t, "past the limit", verdict(t, test.attempt(t, h, keys)), past)
			}
		})
	}
}

func TestALogIsFullAtItsSizeHoweverFewItsEntries(t *testing.T) {
	t.Parallel()
	for limit, want := range map[string]string{"5000": "log_full", "0": ""} {
		h := startHub(t, "--max-log-bytes", limit)
		keys := create(t, h, lesson)
		var list []byte
		for i := range 100 {
			list = fmt.Appendf(list, "Ada Lovelace,%d\n", i)
		}
		must(t, upload(t, h, keys, append([]byte("Name,Student ID\n"), list...)))
		unlock := object{"id": "a", "type": "lock", "locked": false}
		err := via(h).Call(t.Context(), http.MethodPost, "/rooms/"+keys.Code+"/commands", keys.HostToken, unlock, nil)
		equal(t, "a command after the list", verdict(t, err), want)
	}
}

func upload(t *testing.T, h *hub, keys client.Keys, list []byte) error {
	_, err := witness.Insist(patiently(t), via(h), func(c *client.Client) (any, error) {
		return nil, c.Call(t.Context(), http.MethodPut, "/rooms/"+keys.Code+"/roster", keys.HostToken, list, nil)
	})
	return err
}

func TestCommandsPastTheBurstAreRefused(t *testing.T) {
	t.Parallel()
	const rate, sent = 5, 200
	h := startHub(t, "--command-rate", strconv.Itoa(rate))
	r := deal(t, h, endless, 1)
	player, start := dial(t, h.URL, r.Code, r.seats[0].Token), time.Now()
	moves := make([]object, sent)
	for i := range moves {
		moves[i] = r.drop()
		player.send(moves[i])
	}
	outcomes := map[string]int{}
	for _, move := range moves {
		outcomes[player.awaitAnswer(move).Code]++
	}
	earned := int(rate * time.Since(start).Seconds())
	if stored := outcomes[""]; stored < 2*rate || stored > 2*rate+earned || outcomes["rate_limited"] != sent-stored {
		t.Errorf("got %v", outcomes)
	}
	equal(t, "drops", r.drops(t, h), outcomes[""])
}

func TestBodiesAndClassListsHaveTheirSizes(t *testing.T) {
	t.Parallel()
	h := startHub(t)
	keys := create(t, h, lesson)
	for _, test := range []struct {
		method, route, body string
		most                int
	}{
		{http.MethodPost, "/members", "{}", 16 << 10},
		{http.MethodPut, "/roster", "Ada Lovelace\nAlan Turing", 2 << 20},
	} {
		for size, want := range map[int]string{test.most: "", test.most + 1: "too_large"} {
			body := append([]byte(test.body), bytes.Repeat([]byte(" "), size-len(test.body))...)
			_, err := witness.Insist(patiently(t), via(h), func(c *client.Client) (any, error) {
				return nil, c.Call(t.Context(), test.method, "/rooms/"+keys.Code+test.route, keys.HostToken, body, nil)
			})
			equal(t, test.route+" of "+strconv.Itoa(size), verdict(t, err), want)
		}
	}
}

func TestRoomsAreKeptForTheirTerms(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	h := startHub(t, "--redis", redis.URL)
	for days, settings := range map[int]client.Settings{7: endless, 400: lesson} {
		seconds, err := strconv.Atoi(redis.Do("ttl", "recess:{"+create(t, h, settings).Code+"}"))
		must(t, err)
		equal(t, "the term", (time.Duration(seconds) * time.Second).Round(time.Hour), time.Duration(days)*24*time.Hour)
	}
}
