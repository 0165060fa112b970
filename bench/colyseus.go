package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"example.com/recess/internal/load"
)

// A Colyseus frame starts with one of these bytes.
const (
	colyseusJoined = 10
	colyseusError  = 11
	colyseusData   = 13
)

// colyseusRelay speaks Colyseus's protocol to peers/colyseus.
type colyseusRelay struct {
	url  string
	http *http.Client
}

func (c *colyseusRelay) Open(ctx context.Context, players int) (load.Game, []*websocket.Conn, error) {
	game := &colyseusGame{relay: c}
	sockets, err := load.DialEach(players, func(int) (*websocket.Conn, error) { return game.Watch(ctx, c.http) })
	return game, sockets, err
}

type colyseusGame struct {
	relay *colyseusRelay
	room  string // empty until the first player has made it
}

func (*colyseusGame) NewsIn(frame []byte, seen int) (newest, messages int) {
	return load.TurnsIn(frame, seen)
}

func (g *colyseusGame) Watch(ctx context.Context, client *http.Client) (*websocket.Conn, error) {
	route := "joinById/" + g.room
	if g.room == "" {
		route = "create/relay"
	}
	seat, err := g.relay.reserve(ctx, route)
	if err != nil {
		return nil, err
	}
	if g.room == "" {
		g.room = seat.RoomID
	}
	url := fmt.Sprintf("%s/%s/%s?sessionId=%s", g.relay.url, seat.ProcessID, seat.RoomID, seat.SessionID)
	ws, err := load.Dial(ctx, client, url, nil)
	if err != nil {
		return nil, err
	}
	return ws, ws.Write(ctx, websocket.MessageBinary, []byte{colyseusJoined})
}

func (g *colyseusGame) Move(ws *websocket.Conn, n int) error {
	const moveType, msgpackUint16 = 1, 0xcd
	frame := []byte{colyseusData, moveType, msgpackUint16, byte(n >> 8), byte(n)}
	return ws.Write(context.Background(), websocket.MessageBinary, frame)
}

func (g *colyseusGame) Inspect(_ *websocket.Conn, frame []byte) error {
	if len(frame) > 0 && frame[0] == colyseusError {
		return fmt.Errorf("refused: %q", frame)
	}
	return nil
}

type colyseusSeat struct{ ProcessID, RoomID, SessionID string }

func (c *colyseusRelay) reserve(ctx context.Context, route string) (colyseusSeat, error) {
	var seat colyseusSeat
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url+"/matchmake/"+route, strings.NewReader("{}"))
	if err != nil {
		return seat, err
	}
	request.Header.Set("Content-Type", "application/json")
	body, err := fetch(c.http, request)
	if err != nil {
		return seat, err
	}
	return seat, json.Unmarshal(body, &seat)
}
