// Package load plays many games against a server at a steady rate, and times every move.
//
// It shares a machine with what it measures, so a frame is only searched for one number, never
// decoded. All servers are driven by the same code: they differ only in their [Server].
package load

import (
	"bytes"
	"context"
	"net/http"

	"github.com/coder/websocket"
)

// MaxMoves is how many moves a room is sure to take before its game ends.
const MaxMoves = 10_000

// openers is how many rooms or spectators connect at once.
const openers = 32

// A Server is the hub, or something to compare it with.
type Server interface {
	// Open starts a game, and returns its players' sockets in the order of their turns.
	Open(ctx context.Context, players int) (Game, []*websocket.Conn, error)
}

// A Game speaks one room's protocol. After a move, the server must send everyone in the room a
// frame that shows it. It may skip to the newest.
type Game interface {
	// NewsIn returns the newest move in a frame, and how many of its messages show one that is new
	// to a viewer who has seen so many. A server may put several in one frame.
	NewsIn(frame []byte, seen int) (newest, messages int)
	// Watch connects a spectator, who will be sent every later move.
	Watch(ctx context.Context, client *http.Client) (*websocket.Conn, error)
	// Move sends the nth move, counting from 1.
	Move(ws *websocket.Conn, n int) error
	// Inspect answers a frame that needs it, and reports one that refuses a move.
	Inspect(ws *websocket.Conn, frame []byte) error
}

// NewHTTPClient returns a client that keeps a connection for each opener, and uses no proxy.
func NewHTTPClient() *http.Client {
	return &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: openers}}
}

// Dial opens a socket, sends the greeting if there is one, and waits for the server's first frame.
func Dial(ctx context.Context, client *http.Client, url string, greeting []byte) (*websocket.Conn, error) {
	ws, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // Dial does
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(-1)
	if greeting != nil {
		err = ws.Write(ctx, websocket.MessageText, greeting)
	}
	if err == nil {
		_, _, err = ws.Read(ctx)
	}
	if err != nil {
		_ = ws.CloseNow()
		return nil, err
	}
	return ws, nil
}

// DialEach opens n sockets in order, or none.
func DialEach(n int, dial func(i int) (*websocket.Conn, error)) ([]*websocket.Conn, error) {
	sockets := make([]*websocket.Conn, 0, n)
	for i := range n {
		ws, err := dial(i)
		if err != nil {
			closeAll(sockets)
			return nil, err
		}
		sockets = append(sockets, ws)
	}
	return sockets, nil
}

func closeAll(sockets []*websocket.Conn) {
	for _, ws := range sockets {
		_ = ws.CloseNow()
	}
}

var turnsKey = []byte(`"turns":`)

// TurnsIn is [Game.NewsIn] for frames that have `"turns":N` in them, where N counts the moves so far.
func TurnsIn(frame []byte, seen int) (newest, messages int) {
	for found := true; found; {
		_, frame, found = bytes.Cut(frame, turnsKey)
		if move := min(leadingNumber(frame), MaxMoves); move > seen {
			seen, messages = move, messages+1
		}
	}
	return seen, messages
}

func leadingNumber(text []byte) int {
	n := 0
	for _, c := range text {
		if c < '0' || c > '9' {
			break
		}
		n = n*10 + int(c-'0')
	}
	return n
}
