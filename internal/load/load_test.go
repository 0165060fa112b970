package load

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// relay is a Server of one room, whose faults a test chooses.
type relay struct {
	url string
	// show says whether the nth move is sent on to the socket that connected ith. It may stall.
	show func(n, i int) bool

	mu      sync.Mutex
	sockets []*websocket.Conn
	movers  []int // who sent each move
}

func newRelay(t *testing.T, show func(n, i int) bool) *relay {
	r := &relay{show: show}
	server := httptest.NewServer(r)
	t.Cleanup(server.Close)
	r.url = server.URL
	return r
}

func (r *relay) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	ws, err := websocket.Accept(w, request, nil)
	if err != nil {
		return
	}
	defer func() { _ = ws.CloseNow() }()
	ctx := request.Context()
	r.mu.Lock()
	me := len(r.sockets)
	r.sockets = append(r.sockets, ws)
	r.mu.Unlock()
	_ = ws.Write(ctx, websocket.MessageText, []byte("welcome"))
	for {
		_, frame, err := ws.Read(ctx)
		if err != nil {
			return
		}
		n, _ := strconv.Atoi(string(frame))
		r.mu.Lock()
		r.movers = append(r.movers, me)
		for i, other := range r.sockets {
			if r.show(n, i) {
				_ = other.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"turns":%d}`, n))
			}
		}
		r.mu.Unlock()
	}
}

func (r *relay) Open(ctx context.Context, players int) (Game, []*websocket.Conn, error) {
	sockets, err := DialEach(players, func(int) (*websocket.Conn, error) { return r.Watch(ctx, http.DefaultClient) })
	return r, sockets, err
}

func (r *relay) Watch(ctx context.Context, client *http.Client) (*websocket.Conn, error) {
	return Dial(ctx, client, r.url, nil)
}

func (*relay) NewsIn(frame []byte, seen int) (newest, messages int) {
	return TurnsIn(frame, seen)
}

func (r *relay) Move(ws *websocket.Conn, n int) error {
	return ws.Write(context.Background(), websocket.MessageText, []byte(strconv.Itoa(n)))
}

func (r *relay) Inspect(*websocket.Conn, []byte) error { return nil }

// playTen makes ten moves, a millisecond apart, between two players with one spectator.
func playTen(t *testing.T, server Server, patience time.Duration) Report {
	t.Helper()
	group := NewGroup(server, 2)
	defer group.Close()
	if err := group.Grow(t.Context(), 1, 1); err != nil {
		t.Fatal(err)
	}
	return group.Play(t.Context(), Run{Rate: 1000, Duration: 10 * time.Millisecond, Timeout: patience})
}

func TestPlayersTakeTurnsAndEveryFrameIsCounted(t *testing.T) {
	server := newRelay(t, func(int, int) bool { return true })
	report := playTen(t, server, time.Minute)
	if report.Moves != 10 || report.Unseen != 0 || report.Deliveries != 30 || report.Fault != nil {
		t.Errorf("got %+v, want 10 moves in 30 deliveries", report)
	}
	server.mu.Lock()
	defer server.mu.Unlock()
	if got := fmt.Sprint(server.movers); got != "[0 1 0 1 0 1 0 1 0 1]" {
		t.Errorf("the moves came from %s", got)
	}
}

func TestAStallCountsAgainstEveryMoveThatFellDueInIt(t *testing.T) {
	const stall = 100 * time.Millisecond
	report := playTen(t, newRelay(t, func(n, i int) bool {
		if n == 1 && i == 0 {
			time.Sleep(stall)
		}
		return true
	}), time.Minute)
	if least := report.Players.Percentile(0); least < stall-10*time.Millisecond {
		t.Errorf("a move took %v, though none could arrive during the stall", least)
	}
}

func TestANewerViewStandsForThoseSkipped(t *testing.T) {
	report := playTen(t, newRelay(t, func(n, i int) bool { return i < 2 || n == 10 }), time.Minute)
	if report.Unseen != 0 || report.Deliveries != 21 {
		t.Errorf("got %+v, want all moves seen in 21 deliveries", report)
	}
	if first := report.Spectators[0]; first < 9*time.Millisecond {
		t.Errorf("the spectator saw the first move after %v, before the tenth was due", first)
	}
}

func TestMovesThatNeverArriveAreReportedAndSlow(t *testing.T) {
	const patience = 50 * time.Millisecond
	report := playTen(t, newRelay(t, func(_, i int) bool { return i < 2 }), patience)
	if report.Unseen != 10 || report.Spectators.Percentile(0) < patience {
		t.Errorf("got %+v, want 10 moves unseen for at least %v", report, patience)
	}
}

type refuser struct{ *relay }

var errRefused = errors.New("refused")

func (r refuser) Open(ctx context.Context, players int) (Game, []*websocket.Conn, error) {
	_, sockets, err := r.relay.Open(ctx, players)
	return r, sockets, err
}

func (refuser) Inspect(*websocket.Conn, []byte) error { return errRefused }

func TestARefusalIsReported(t *testing.T) {
	report := playTen(t, refuser{newRelay(t, func(int, int) bool { return true })}, time.Minute)
	if !errors.Is(report.Fault, errRefused) {
		t.Errorf("the fault is %v", report.Fault)
	}
}

func TestNewsIn(t *testing.T) {
	for frame, want := range map[string][2]int{
		`[{"type":"ack","seq":7}]`:                 {5, 0},
		`{"turns":5}`:                              {5, 0},
		`{"turn":3,"turns":12,"since":5}`:          {12, 1},
		"{\"turns\":8}\n{\"turns\":9}\n{\"id\":4}": {9, 2},
		`"turns":`: {5, 0},
	} {
		if newest, messages := TurnsIn([]byte(frame), 5); [2]int{newest, messages} != want {
			t.Errorf("TurnsIn(%q, 5) = %d, %d, want %d", frame, newest, messages, want)
		}
	}
}

func TestPercentile(t *testing.T) {
	var latencies Latencies
	for i := range 200 {
		latencies = append(latencies, time.Duration(200-i))
	}
	for percent, want := range map[float64]time.Duration{0: 1, 50: 100, 99: 198, 100: 200} {
		if got := latencies.Percentile(percent); got != want {
			t.Errorf("Percentile(%v) = %d, want %d", percent, got, want)
		}
	}
}

func TestARushMakesEveryMoveOrSaysSo(t *testing.T) {
	group := NewGroup(newRelay(t, func(n, _ int) bool { return n <= 20 }), 2)
	defer group.Close()
	if err := group.Grow(t.Context(), 1, 0); err != nil {
		t.Fatal(err)
	}
	err := group.Rush(func(int) int { return 20 }, time.Minute)
	if _, completed := group.Progress(); err != nil || completed != 20 {
		t.Errorf("%d of 20 moves were seen: %v", completed, err)
	}
	if group.Rush(func(int) int { return 1 }, time.Millisecond) == nil {
		t.Error("a move that nobody was shown went unreported")
	}
}
