package web

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"example.com/recess/classes"
	"example.com/recess/internal/catalog"
	"example.com/recess/internal/store/stores"
	"example.com/recess/internal/testkit/testgame"
	"example.com/recess/players"
	"example.com/recess/rooms"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A site is a hub in this process, on a real port and a real store.
type site struct {
	t       *testing.T
	url     string
	service *rooms.Service
	client  *http.Client
}

func serve(t *testing.T, config rooms.Config) *site {
	t.Helper()
	return serveOn(t, stores.Config{Data: t.TempDir()}, config)
}

func serveOn(t *testing.T, where stores.Config, config rooms.Config) *site {
	t.Helper()
	config.Games, config.Log = append(catalog.All(), testgame.Game{}), slog.New(slog.DiscardHandler)
	if config.AwayAfter == 0 {
		config.AwayAfter = time.Hour // or a slow machine would add entries to the log
	}
	db, err := stores.Open(t.Context(), where, config.Log)
	if err != nil {
		t.Fatal(err)
	}
	profiles := players.New(db, players.Config{NoPublic: config.NoPublic})
	config.Profiles = profiles.Results
	service := rooms.New(db, config)
	server := httptest.NewServer(Handler(service, classes.New(service), Config{Players: profiles, GamePages: service.GamePages(), PublicURL: func() string { return "https://recess.example" }}))
	t.Cleanup(func() {
		service.Drain(t.Context())
		server.Close()
		service.Close()
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return &site{t, server.URL, service, server.Client()}
}

// A doc is decoded JSON.
type doc map[string]any

// at follows a path of keys and list indexes, and returns nil if it leads nowhere.
func (d doc) at(path ...any) any {
	var value any = map[string]any(d)
	for _, step := range path {
		switch step := step.(type) {
		case string:
			object, _ := value.(map[string]any)
			value = object[step]
		case int:
			list, _ := value.([]any)
			if value = nil; step < len(list) {
				value = list[step]
			}
		}
	}
	return value
}

func (d doc) text(path ...any) string { return fmt.Sprint(d.at(path...)) }

type reply struct {
	doc
	status int
	header http.Header
	body   string
}

// refusal is the status and the code.
func (r reply) refusal() string { return fmt.Sprint(r.status, " ", r.at("error", "code")) }

// call takes "METHOD path", and then pairs of header names and values. A frame's messages are put under their types.
func (s *site) call(route, token, body string, headers ...string) reply {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	if !strings.HasPrefix(path, "/") {
		path = "/api/v1/" + path
	}
	request, err := http.NewRequestWithContext(withDeadline(s.t), method, s.url+path, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := s.client.Do(request)
	if err != nil {
		s.t.Error(err)
		return reply{}
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	holdToOpenAPI(s.t, response, data)
	answer := reply{status: response.StatusCode, header: response.Header, body: string(data)}
	if json.Unmarshal(data, &answer.doc) != nil {
		answer.doc = byType(data)
	}
	return answer
}

func byType(frame []byte) doc {
	var messages []map[string]any
	_ = json.Unmarshal(frame, &messages)
	found := doc{}
	for _, message := range messages {
		found[fmt.Sprint(message["type"])] = message
	}
	return found
}

func (s *site) ok(route, token, body string, headers ...string) reply {
	s.t.Helper()
	answer := s.call(route, token, body, headers...)
	if answer.status/100 != 2 {
		s.t.Fatalf("%s: %d %s", route, answer.status, answer.body)
	}
	return answer
}

type room struct {
	*site
	code, watchID, host string
}

func (s *site) create(settings string) room {
	s.t.Helper()
	made := s.ok("POST rooms", "", settings)
	return room{s, made.text("code"), made.text("watchId"), made.text("hostToken")}
}

// on returns the same room through another hub.
func (r room) on(other *site) room {
	r.site = other
	return r
}

func (r room) join(body string) (token string) {
	r.t.Helper()
	return r.ok("POST rooms/"+r.code+"/members", "", body).text("token")
}

func command(kind, fields string) string {
	if fields != "" {
		fields = "," + fields
	}
	return fmt.Sprintf(`{"id":%q,"type":%q%s}`, rand.Text(), kind, fields)
}

func (r room) order(kind, fields string) {
	r.t.Helper()
	r.ok("POST rooms/"+r.code+"/commands", r.host, command(kind, fields))
}

func (r room) read(token string) reply {
	r.t.Helper()
	return r.ok("GET rooms/"+r.code, token, "")
}

func (r room) move(token, move string) {
	r.t.Helper()
	table := r.read(token).text("table", "table")
	r.ok("POST rooms/"+r.code+"/commands", token, command("move", fmt.Sprintf(`"table":%q,"move":%s`, table, move)))
}

type socket struct {
	t    *testing.T
	conn *websocket.Conn
	// heard is every frame so far.
	heard []string
}

func (s *site) dial(key string) *socket {
	s.t.Helper()
	conn, _, err := websocket.Dial(withDeadline(s.t), s.url+"/api/v1/rooms/"+key+"/ws", nil) //nolint:bodyclose // the library owns it
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	return &socket{t: s.t, conn: conn}
}

func (s *site) connect(key, token string) *socket {
	s.t.Helper()
	socket := s.dial(key)
	socket.send(fmt.Sprintf(`{"type":"hello","token":%q}`, token))
	return socket
}

func (s *socket) send(frame string) {
	s.t.Helper()
	if err := s.conn.Write(withDeadline(s.t), websocket.MessageText, []byte(frame)); err != nil {
		s.t.Fatal(err)
	}
}

// until returns the first frame in which the path leads to something that prints as want. "*" is anything.
func (s *socket) until(want string, path ...any) doc {
	s.t.Helper()
	for ctx := withDeadline(s.t); ; {
		_, data, err := s.conn.Read(ctx)
		if err != nil {
			s.t.Fatalf("waiting for %v to be %s: %v; heard %v", path, want, err, s.heard)
		}
		s.heard = append(s.heard, string(data))
		if frame := byType(data); frame.text(path...) == want || want == "*" && frame.at(path...) != nil {
			return frame
		}
	}
}

// dismissal is the last error's code and the close code.
func (s *socket) dismissal() string {
	for code := ""; ; {
		_, data, err := s.conn.Read(withDeadline(s.t))
		if err != nil {
			return fmt.Sprint(code, " ", int(websocket.CloseStatus(err)))
		}
		code = byType(data).text("error", "code")
	}
}

func withDeadline(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 40*time.Second)
	t.Cleanup(cancel)
	return ctx
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

func eventually(t *testing.T, holds func() bool) {
	t.Helper()
	for ctx := withDeadline(t); !holds(); time.Sleep(20 * time.Millisecond) {
		if ctx.Err() != nil {
			t.Fatal("it never came true")
		}
	}
}
