package load

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"example.com/recess/client"
)

// jukebox has a middling machine of four switches, and neither ends nor skips a turn during a run.
var jukebox = client.Settings{
	Game:    "jukebox",
	Options: map[string]any{"level": 12, "goal": MaxMoves, "turnSeconds": 600},
}

// A Hub is a [Server] that plays Jukebox on real hubs, and spreads its sockets over them.
type Hub struct {
	// Deltas may be set before any room is opened, to ask for differences as the pages do.
	Deltas bool

	client *client.Client
	dialed atomic.Int64

	mu    sync.Mutex
	rooms []client.Keys
}

// NewHub aims at hubs that share their rooms. The creation key may be empty.
func NewHub(urls []string, creationKey string) *Hub {
	return &Hub{client: &client.Client{Hubs: urls, CreationKey: creationKey, HTTP: NewHTTPClient()}}
}

// Open implements [Server].
func (h *Hub) Open(ctx context.Context, players int) (Game, []*websocket.Conn, error) {
	keys, err := h.client.Create(ctx, jukebox)
	if err != nil {
		return nil, nil, err
	}
	h.mu.Lock()
	h.rooms = append(h.rooms, keys)
	h.mu.Unlock()

	tokens := map[string]string{}
	for range players {
		seat, err := h.client.Join(ctx, keys.Code, "")
		if err != nil {
			return nil, nil, err
		}
		tokens[seat.Member] = seat.Token
	}
	game := &hubGame{hub: h, code: keys.Code}
	turns, err := game.start(ctx, keys.HostToken)
	if err != nil {
		return nil, nil, err
	}
	sockets, err := DialEach(len(turns), func(i int) (*websocket.Conn, error) {
		return game.dial(ctx, h.client.HTTP, tokens[turns[i]])
	})
	return game, sockets, err
}

// Rooms returns the keys of every room that Open has made.
func (h *Hub) Rooms() []client.Keys {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.rooms)
}

// DeleteRooms deletes every room that Open has made.
func (h *Hub) DeleteRooms(ctx context.Context) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	defer h.client.HTTP.CloseIdleConnections()
	var group errgroup.Group
	group.SetLimit(openers)
	for _, keys := range h.rooms {
		group.Go(func() error {
			return h.client.Call(ctx, http.MethodDelete, "/rooms/"+keys.Code, keys.HostToken, nil, nil)
		})
	}
	h.rooms = nil
	return group.Wait()
}

type hubGame struct {
	hub         *Hub
	code, table string
}

// NewsIn counts differences, which needn't spell the number of turns. One that is skipped leaves a move unseen.
func (g *hubGame) NewsIn(frame []byte, seen int) (newest, messages int) {
	if !g.hub.Deltas {
		return TurnsIn(frame, seen)
	}
	messages = bytes.Count(frame, []byte(`{"type":"table"`))
	return seen + messages, messages
}

// start deals, and returns the members in the order of their turns.
func (g *hubGame) start(ctx context.Context, hostToken string) ([]string, error) {
	path, command := "/rooms/"+g.code, []byte(`{"id":"start","type":"start"}`)
	if err := g.hub.client.Call(ctx, http.MethodPost, path+"/commands", hostToken, command, nil); err != nil {
		return nil, err
	}
	var messages []struct {
		Type, Table string
		Players     []string
		View        struct{ Turn int }
	}
	if err := g.hub.client.Call(ctx, http.MethodGet, path, hostToken, nil, &messages); err != nil {
		return nil, err
	}
	for _, m := range messages {
		if m.Type == "table" {
			g.table = m.Table
			return slices.Concat(m.Players[m.View.Turn:], m.Players[:m.View.Turn]), nil
		}
	}
	return nil, fmt.Errorf("room %s has started but shows no table", g.code)
}

func (g *hubGame) dial(ctx context.Context, through *http.Client, token string) (*websocket.Conn, error) {
	hubs := g.hub.client.Hubs
	hub := strings.TrimSuffix(hubs[g.hub.dialed.Add(1)%int64(len(hubs))], "/")
	hello, _ := json.Marshal(map[string]any{"type": "hello", "token": token, "deltas": g.hub.Deltas})
	return Dial(ctx, through, hub+"/api/v1/rooms/"+g.code+"/ws", hello)
}

func (g *hubGame) Watch(ctx context.Context, through *http.Client) (*websocket.Conn, error) {
	return g.dial(ctx, through, "")
}

func (g *hubGame) Move(ws *websocket.Conn, n int) error {
	// The id is as long as a browser's, since the hub stores it.
	const format = `{"id":"%016d","type":"move","table":%q,"move":{"drop":%q}}`
	frame := fmt.Appendf(nil, format, n, g.table, [...]string{"red", "blue"}[n%2])
	return ws.Write(context.Background(), websocket.MessageText, frame)
}

func (g *hubGame) Inspect(_ *websocket.Conn, frame []byte) error {
	if !bytes.Contains(frame, []byte(`error"`)) {
		return nil
	}
	var messages []struct {
		Type string
		client.Error
	}
	if err := json.Unmarshal(frame, &messages); err != nil {
		return err
	}
	for _, m := range messages {
		if m.Type == "error" {
			return &m.Error
		}
	}
	return nil
}
