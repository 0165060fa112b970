package realtime

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A counter shows every client one number, padded to a size.
type counter struct {
	*Server
	url     string
	value   atomic.Int64
	padding int
	viewers chan *viewer
}

type viewer struct {
	counter  *counter
	conn     *Conn
	mu       sync.Mutex
	shown    int64
	messages chan string
	trips    chan time.Duration
	closed   chan struct{}
}

func (v *viewer) Message(data []byte)    { v.messages <- string(data) }
func (v *viewer) Unreadable(cause error) { v.conn.Close(4500, cause.Error()) }
func (v *viewer) Racing() bool           { return false }

func (v *viewer) Closed() { close(v.closed) }

func (v *viewer) RoundTrip(d time.Duration) {
	select {
	case v.trips <- d:
	default:
	}
}

func (v *viewer) Flush() {
	v.mu.Lock()
	defer v.mu.Unlock()
	if value := v.counter.value.Load(); value != v.shown && !v.conn.Behind() {
		v.shown = value
		v.conn.Send(fmt.Appendf(nil, "%-*d", v.counter.padding, value))
	}
}

func serve(t *testing.T, config Config) *counter {
	c := &counter{Server: NewServer(config), viewers: make(chan *viewer, 200)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := c.Accept(w, r, func(conn *Conn) Handler {
			v := &viewer{counter: c, conn: conn, messages: make(chan string, 8), trips: make(chan time.Duration, 8), closed: make(chan struct{})}
			c.viewers <- v
			return v
		})
		if errors.Is(err, ErrUnavailable) {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
	c.url = server.URL
	t.Cleanup(func() {
		c.Shutdown(t.Context())
		server.Close()
	})
	return c
}

func withTimeout(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	t.Cleanup(cancel)
	return ctx
}

func receive[T any](t *testing.T, from chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-withTimeout(t).Done():
		t.Fatal("nothing came")
		panic("unreachable")
	}
}

func (c *counter) dial(t *testing.T) (*websocket.Conn, *viewer) {
	t.Helper()
	socket, _, err := websocket.Dial(withTimeout(t), c.url, nil) //nolint:bodyclose // the library owns it
	if err != nil {
		t.Fatal(err)
	}
	socket.SetReadLimit(-1)
	t.Cleanup(func() { _ = socket.CloseNow() })
	if err := socket.Write(withTimeout(t), websocket.MessageText, []byte("hello")); err != nil {
		t.Fatal(err)
	}
	v := receive(t, c.viewers)
	receive(t, v.messages)
	return socket, v
}

// readUpTo returns how many messages it took for the socket to show a value.
func readUpTo(t *testing.T, socket *websocket.Conn, want int64) (messages int64) {
	t.Helper()
	for last := int64(0); last != want; messages++ {
		_, data, err := socket.Read(withTimeout(t))
		if err != nil {
			t.Fatal(err)
		}
		value, _ := strconv.ParseInt(strings.TrimSpace(string(data)), 10, 64)
		if value <= last {
			t.Fatalf("%d came after %d", value, last)
		}
		last = value
	}
	return messages
}

func TestAStalledReaderDelaysNobodyAndThenGetsTheNewest(t *testing.T) {
	c := serve(t, Config{Timeout: time.Minute})
	c.padding = 200 << 10
	stalled, slow := c.dial(t)
	reading, quick := c.dial(t)
	const views = 200
	for value := range int64(views) {
		c.value.Store(value + 1)
		slow.Flush()
		quick.Flush()
		readUpTo(t, reading, value+1)
	}
	if messages := readUpTo(t, stalled, views); messages == views {
		t.Error("every view was queued for the stalled reader")
	}
	if _, skipped := c.Stats(); skipped == 0 {
		t.Error("no skip was counted")
	}
}

func TestAQuietClientIsPingedAndPulsedAndASilentOneDropped(t *testing.T) {
	c := serve(t, Config{Timeout: 2 * time.Second, Pulse: []byte("pulse")})
	_, silent := c.dial(t)
	socket, quiet := c.dial(t)
	for range 3 {
		if _, data, err := socket.Read(withTimeout(t)); err != nil || string(data) != "pulse" {
			t.Fatalf("got %q, %v", data, err)
		}
	}
	receive(t, quiet.trips)
	receive(t, silent.closed)
}

func TestAClientThatNeverSpeaksIsClosed(t *testing.T) {
	c := serve(t, Config{Timeout: 500 * time.Millisecond})
	socket, _, err := websocket.Dial(withTimeout(t), c.url, nil) //nolint:bodyclose // the library owns it
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = socket.CloseNow() }()
	if _, _, err := socket.Read(withTimeout(t)); websocket.CloseStatus(err) != websocket.StatusCode(closeSilent) {
		t.Fatal(err)
	}
}

func TestAnUnreadableMessageIsRefusedWithTheReason(t *testing.T) {
	c := serve(t, Config{})
	for reason, message := range map[string]struct {
		kind websocket.MessageType
		size int
	}{"too large": {websocket.MessageText, MaxMessage + 1}, "must be text": {websocket.MessageBinary, 1}} {
		socket, v := c.dial(t)
		_ = socket.Write(withTimeout(t), websocket.MessageText, make([]byte, MaxMessage))
		if got := receive(t, v.messages); len(got) != MaxMessage {
			t.Fatalf("the largest message came as %d bytes", len(got))
		}
		_ = socket.Write(withTimeout(t), message.kind, make([]byte, message.size))
		if _, _, err := socket.Read(withTimeout(t)); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("want %q, got %v", reason, err)
		}
	}
}

// handshake opens a socket by hand, with the given bytes straight after the request.
func (c *counter) handshake(t *testing.T, early string) (net.Conn, *bufio.Reader) {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.url, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_, _ = io.WriteString(conn, "GET / HTTP/1.1\r\nHost: h\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"+
		"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"+early)
	reader := bufio.NewReader(conn)
	if response, err := http.ReadResponse(reader, nil); err != nil || response.StatusCode != http.StatusSwitchingProtocols { //nolint:bodyclose // it has none
		t.Fatal(response, err)
	}
	return conn, reader
}

func TestAFrameSentWithTheRequestIsKept(t *testing.T) {
	c := serve(t, Config{})
	early := strings.Repeat("x", 2*readBuffer)
	c.handshake(t, "\x81\xfe\x02\x00\x00\x00\x00\x00"+early)
	if got := receive(t, receive(t, c.viewers).messages); got != early {
		t.Fatalf("got %q", got)
	}
}

func TestAFullServerRefusesUntilSomeoneLeaves(t *testing.T) {
	c := serve(t, Config{MaxConnections: 1})
	socket, _ := c.dial(t)
	if _, response, err := websocket.Dial(withTimeout(t), c.url, nil); err == nil || response.StatusCode != http.StatusServiceUnavailable { //nolint:bodyclose // the library owns it
		t.Fatal("a second connection wasn't refused")
	}
	_ = socket.CloseNow()
	for ctx := withTimeout(t); ctx.Err() == nil; time.Sleep(time.Millisecond) {
		if open, _ := c.Stats(); open == 0 {
			break
		}
	}
	c.dial(t)
}

func TestShutdownSendsTheLastViewAndSaysToReconnect(t *testing.T) {
	c := serve(t, Config{})
	socket, _ := c.dial(t)
	c.value.Store(7)
	stopped := make(chan struct{})
	go func() {
		c.Shutdown(withTimeout(t))
		close(stopped)
	}()
	readUpTo(t, socket, 7)
	if _, _, err := socket.Read(withTimeout(t)); websocket.CloseStatus(err) != websocket.StatusCode(closeStopping) {
		t.Fatal(err)
	}
	receive(t, stopped)
}

// A pipe has no file descriptor, so it takes the path that Windows does.
func TestABacklogKeepsOrderAndIsWrittenBeforeClosing(t *testing.T) {
	near, far := net.Pipe()
	w := &nonblockingConn{timeout: time.Minute}
	w.open(near)
	for _, piece := range []string{"one ", "two ", "three"} {
		_, _ = w.Write([]byte(piece))
	}
	_ = w.Close()
	if got, _ := io.ReadAll(far); string(got) != "one two three" {
		t.Fatalf("got %q", got)
	}
}

func TestNoMessageFollowsACloseFrame(t *testing.T) {
	c := serve(t, Config{})
	conn, reader := c.handshake(t, "")
	v := receive(t, c.viewers)
	v.conn.Send([]byte("one"))
	_, _ = io.WriteString(conn, "\x88\x80\x00\x00\x00\x00")
	got := make([]byte, 7)
	if _, err := io.ReadFull(reader, got); err != nil {
		t.Fatal(err)
	}
	v.conn.Send([]byte("two"))
	if rest, _ := io.ReadAll(reader); string(got)+string(rest) != "\x81\x03one\x88\x00" {
		t.Fatalf("got %q, then %q", got, rest)
	}
}

func TestMessagesStayWholeAmongPongs(t *testing.T) {
	c := serve(t, Config{Timeout: time.Minute})
	c.padding = 70_000
	socket, v := c.dial(t)
	const views = 200
	var sending sync.WaitGroup
	defer sending.Wait()
	sending.Go(func() {
		for range views {
			if err := socket.Ping(withTimeout(t)); err != nil {
				t.Error(err)
				return
			}
			c.value.Add(1)
			go v.Flush()
		}
	})
	readUpTo(t, socket, views)
}

func TestMessagesOfEverySizeArriveWholeBetweenPings(t *testing.T) {
	socket, v := serve(t, Config{}).dial(t)
	for _, size := range []int{0, 1, 125, 126, 127, 65535, 65536, 300_000} {
		want := strings.Repeat("x", size)
		v.conn.Probe(0)
		v.conn.Send([]byte(want))
		kind, got, err := socket.Read(withTimeout(t))
		if err != nil || kind != websocket.MessageText || string(got) != want {
			t.Fatalf("%d bytes came as %d of %v: %v", size, len(got), kind, err)
		}
	}
}

func TestNoMessageFollowsTheLibrarysOwnClose(t *testing.T) {
	c := serve(t, Config{})
	conn, reader := c.handshake(t, "")
	v := receive(t, c.viewers)
	go func() { _ = v.conn.socket.Close(websocket.StatusNormalClosure, "") }()
	if _, err := io.ReadFull(reader, make([]byte, len("\x88\x02\x03\xe8"))); err != nil {
		t.Fatal(err)
	}
	v.conn.Send([]byte("late"))
	_, _ = io.WriteString(conn, "\x88\x80mask")
	if rest, _ := io.ReadAll(reader); len(rest) > 0 {
		t.Errorf("%q followed the close", rest)
	}
}
