package faults

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/coder/websocket"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/witness"
)

type object = map[string]any

// A room is a game that has been dealt, and the keys to it.
type room struct {
	client.Keys
	seats []client.Seat
	table string
}

// endless is a game in which a lone player may always move, so a move that counted twice would show.
var endless = client.Settings{Game: "jukebox", Options: object{"goal": 10_000, "turnSeconds": 600}}

func create(t *testing.T, h *hub, settings client.Settings) client.Keys {
	t.Helper()
	keys, err := witness.Insist(patiently(t), via(h), func(c *client.Client) (client.Keys, error) { return c.Create(t.Context(), settings) })
	must(t, err)
	return keys
}

func join(t *testing.T, h *hub, code, name string) client.Seat {
	t.Helper()
	seat, err := witness.Insist(patiently(t), via(h), func(c *client.Client) (client.Seat, error) { return c.Join(t.Context(), code, name) })
	must(t, err)
	return seat
}

func deal(t *testing.T, h *hub, settings client.Settings, players int) room {
	t.Helper()
	r := room{Keys: create(t, h, settings)}
	for i := range players {
		r.seats = append(r.seats, join(t, h, r.Code, fmt.Sprint("Player ", i)))
	}
	host := dial(t, h.URL, r.Code, r.HostToken)
	defer host.close()
	host.do(object{"type": "start"})
	r.table = host.awaitTable(func(*client.Table) bool { return true }).ID
	return r
}

func (r room) move(move object) object {
	return object{"type": "move", "id": rand.Text(), "table": r.table, "move": move}
}

func (r room) drop() object { return r.move(object{"drop": "red"}) }

// A board has the fields of Jukebox's and War's views that these tests read.
type board struct {
	Turn, Round int
	Ready       []bool
	Last        struct{ Number int }
}

func boardOf(table *client.Table) (b board) {
	_ = json.Unmarshal(table.View, &b) // A view that can't be read fails whatever is asked of it.
	return b
}

func hasDrops(count int) func(*client.Table) bool {
	return func(table *client.Table) bool { return boardOf(table).Last.Number == count }
}

// drops asks a hub how many balls have been dropped.
func (r room) drops(t *testing.T, h *hub) int {
	t.Helper()
	s := dial(t, h.URL, r.Code, "")
	defer s.close()
	return boardOf(s.awaitTable(func(*client.Table) bool { return true })).Last.Number
}

// A socket is one connection that, unlike client.Conn, hides nothing: it never resends or reconnects.
type socket struct {
	t     *testing.T
	ws    *websocket.Conn
	room  client.Room
	table *client.Table
	// answers are by command id. An error without one is under "".
	answers map[string]answer
	pulses  int
}

type answer struct {
	Type, ID, Code, Message string
	Seq                     int64
}

// open says hello, and reads nothing.
func open(t *testing.T, url, code, token string) *socket {
	t.Helper()
	ws, _, err := websocket.Dial(patiently(t), url+"/api/v1/rooms/"+code+"/ws", &websocket.DialOptions{HTTPClient: via().HTTP}) //nolint:bodyclose // the library owns it
	must(t, err)
	s := &socket{t: t, ws: ws, answers: map[string]answer{}}
	t.Cleanup(s.close)
	s.send(object{"type": "hello", "token": token})
	return s
}

// dial returns once it has been shown the room.
func dial(t *testing.T, url, code, token string) *socket {
	t.Helper()
	for {
		s := open(t, url, code, token)
		if err := s.read(); s.room.Seq != 0 {
			return s
		} else if s.answers[""].Code != "try_again" {
			t.Fatalf("hello got %v, %+v", err, s.answers)
		}
		s.close()
	}
}

func (s *socket) close() { _ = s.ws.CloseNow() }

func (s *socket) send(command object) {
	s.t.Helper()
	frame, err := json.Marshal(command)
	must(s.t, err)
	must(s.t, s.ws.Write(s.t.Context(), websocket.MessageText, frame))
}

func (s *socket) read() error {
	_, frame, err := s.ws.Read(patiently(s.t))
	if err != nil {
		return err
	}
	var messages []json.RawMessage
	err = json.Unmarshal(frame, &messages)
	for _, message := range messages {
		var a answer
		switch _ = json.Unmarshal(message, &a); a.Type {
		case "room":
			s.room = client.Room{}
			err = json.Unmarshal(message, &s.room)
		case "table":
			s.table = nil
			err = json.Unmarshal(message, &s.table)
		case "ack", "error":
			s.answers[a.ID] = a
		case "pulse":
			s.pulses++
		}
	}
	return err
}

func (s *socket) await(holds func() bool) {
	s.t.Helper()
	for ctx := patiently(s.t); !holds(); must(s.t, s.read()) {
		must(s.t, ctx.Err())
	}
}

func (s *socket) awaitTable(holds func(*client.Table) bool) *client.Table {
	s.t.Helper()
	s.await(func() bool { return s.table != nil && holds(s.table) })
	return s.table
}

func (s *socket) awaitAnswer(command object) answer {
	s.t.Helper()
	id := fmt.Sprint(command["id"])
	s.await(func() bool { return s.answers[id].Type != "" })
	defer delete(s.answers, id)
	return s.answers[id]
}

func (s *socket) awaitClose() websocket.StatusCode {
	for ctx := patiently(s.t); ctx.Err() == nil; {
		if err := s.read(); err != nil {
			return websocket.CloseStatus(err)
		}
	}
	return 0
}

// ask sends a command once.
func (s *socket) ask(command object) answer {
	s.t.Helper()
	if command["id"] == nil {
		command["id"] = rand.Text()
	}
	s.send(command)
	return s.awaitAnswer(command)
}

// do resends a command until it has a verdict, which must be an ack.
func (s *socket) do(command object) (seq int64) {
	s.t.Helper()
	var a answer
	eventually(s.t, "a command has its verdict", func() bool { a = s.ask(command); return a.Code != "try_again" })
	equal(s.t, "the refusal", a.Code+a.Message, "")
	return a.Seq
}
