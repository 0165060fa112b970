package load

import (
	"bytes"
	"context"
	"net/http"
	"sync"

	"github.com/coder/websocket"
)

// An Audience is the spectators of one game. Watch and Tally may be called concurrently.
type Audience interface {
	// Watch connects one more, between runs.
	Watch(ctx context.Context) error
	Tally() Tally
	Close()
}

// viewers reads each of a game's players, or of its spectators, on a goroutine of its own.
type viewers struct {
	Counter
	game   Game
	client *http.Client
	// onNews, unless it is nil, is told whenever one of them sees a new move.
	onNews  func(move int)
	readers sync.WaitGroup

	adding  sync.Mutex
	sockets []*websocket.Conn
}

func (v *viewers) Watch(ctx context.Context) error {
	ws, err := v.game.Watch(ctx, v.client)
	if err == nil {
		v.add(ws)
	}
	return err
}

func (v *viewers) Close() {
	closeAll(v.sockets)
	v.readers.Wait()
}

// add has a socket read until it closes.
func (v *viewers) add(ws *websocket.Conn) {
	v.adding.Lock()
	defer v.adding.Unlock()
	v.sockets = append(v.sockets, ws)
	seen := v.Join()
	v.readers.Go(func() { v.Fail(v.read(ws, seen)) })
}

// buffers are shared, so that thousands of sockets keep using the few that are in the CPU's cache.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (v *viewers) read(ws *websocket.Conn, seen int) error {
	for {
		_, reader, err := ws.Reader(context.Background())
		if err != nil {
			return err
		}
		frame := buffers.Get().(*bytes.Buffer)
		frame.Reset()
		if _, err := frame.ReadFrom(reader); err != nil {
			return err
		}
		before := seen
		if seen = v.Count(v.game, frame.Bytes(), seen); seen > before && v.onNews != nil {
			v.onNews(seen)
		}
		v.Fail(v.game.Inspect(ws, frame.Bytes()))
		buffers.Put(frame)
	}
}
