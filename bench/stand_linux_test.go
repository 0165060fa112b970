package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"example.com/recess/internal/load"
)

func TestATapFindsMessagesHoweverTheyAreCut(t *testing.T) {
	want := []string{"", "short", strings.Repeat("m", 126), strings.Repeat("l", 1<<16)}
	stream := []byte("\x81\x00" + "\x82\x05" + want[1] + "\x81\x7e\x00\x7e" + want[2] + "\x81\x7f\x00\x00\x00\x00\x00\x01\x00\x00" + want[3])
	for _, size := range []int{3, 7, 130, len(stream)} {
		var reader tap
		var got []string
		for piece := range slices.Chunk(stream, size) {
			if err := reader.take(piece, func(m []byte) error { got = append(got, string(m)); return nil }); err != nil {
				t.Fatal(err)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("in pieces of %d, got %.10q", size, got)
		}
	}
}

type watched struct {
	load.Game
	url string
}

func (g watched) Watch(ctx context.Context, client *http.Client) (*websocket.Conn, error) {
	return load.Dial(ctx, client, g.url, nil)
}

func (watched) NewsIn(frame []byte, seen int) (newest, messages int) {
	return load.TurnsIn(frame, seen)
}

func (watched) Inspect(*websocket.Conn, []byte) error { return nil }

func TestAStandAnswersPingsCountsMovesAndReportsAClose(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ws, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = ws.CloseNow() }()
		ws.CloseRead(ctx)
		// The first is a greeting, and the second follows it closely enough to be read with it.
		for turns := range 4 {
			_ = ws.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"turns":%d}`, turns))
			if turns > 0 && ws.Ping(ctx) != nil {
				return
			}
		}
	}))
	defer server.Close()
	audience := newStand(watched{url: server.URL})
	defer audience.Close()
	if err := audience.Watch(ctx); err != nil {
		t.Fatal(err)
	}
	for audience.Tally().Fault == nil && ctx.Err() == nil {
		time.Sleep(time.Millisecond)
	}
	if got := audience.Tally(); got.Deliveries != 3 || len(got.SeenAt) != 3 || got.Fault == nil {
		t.Errorf("got %+v, want three moves and then a fault", got)
	}
}
