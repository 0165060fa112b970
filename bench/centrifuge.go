package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"sync/atomic"

	"github.com/coder/websocket"

	"example.com/recess/internal/load"
)

// centrifugeRelay speaks Centrifuge's JSON protocol to peers/centrifuge.
type centrifugeRelay struct {
	url      string
	http     *http.Client
	channels atomic.Int64
}

func (c *centrifugeRelay) Open(ctx context.Context, players int) (load.Game, []*websocket.Conn, error) {
	game := centrifugeGame{c, fmt.Sprint("r", c.channels.Add(1))}
	sockets, err := load.DialEach(players, func(int) (*websocket.Conn, error) { return game.Watch(ctx, c.http) })
	return game, sockets, err
}

type centrifugeGame struct {
	relay   *centrifugeRelay
	channel string
}

func (centrifugeGame) NewsIn(frame []byte, seen int) (newest, messages int) {
	return load.TurnsIn(frame, seen)
}

func (g centrifugeGame) Watch(ctx context.Context, client *http.Client) (*websocket.Conn, error) {
	connect := fmt.Appendf(nil, `{"id":1,"connect":{"name":%q}}`, g.channel)
	return load.Dial(ctx, client, g.relay.url+"/ws", connect)
}

func (g centrifugeGame) Move(ws *websocket.Conn, n int) error {
	frame := fmt.Appendf(nil, `{"id":%d,"publish":{"channel":%q,"data":%d}}`, n+1, g.channel, n)
	return ws.Write(context.Background(), websocket.MessageText, frame)
}

func (g centrifugeGame) Inspect(ws *websocket.Conn, frame []byte) error {
	for line := range bytes.SplitSeq(frame, []byte("\n")) {
		switch {
		case string(line) == "{}": // a ping, and its own pong
			return ws.Write(context.Background(), websocket.MessageText, line)
		case bytes.Contains(line, []byte(`error"`)):
			return fmt.Errorf("refused: %s", line)
		}
	}
	return nil
}
