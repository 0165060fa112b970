package cli

import (
	"cmp"
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/recess/internal/backup"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store/stores"
	"example.com/recess/players"
	"example.com/recess/rooms"
)

// Only one process can open the embedded store, so a hub that has it does the tasks of other commands for them.
// It listens on loopback, and puts the port and a password in a file that only its own user can read.
const controlFile = "control.json"

type control struct {
	Addr, Password string
}

// An openHub is what a task works with.
type openHub struct {
	*rooms.Service
	players   *players.Service
	publicURL func() string
	// teachersPage is known only to a hub that serves.
	teachersPage string
	// data takes what is too long to return.
	data io.Writer
}

// A task is a command's work, in whichever process has the store. It returns what to print.
type task func(ctx context.Context, hub openHub, argument string) (string, error)

var tasks = map[string]task{
	"export": exportAll, "teachers": listTeachers, "new-link": issueLink, "strike": strikePlayer, "unstrike": unstrikePlayer,
	"teachers-page": tellTeachersPage,
}

// A hub answers in two parts of a multipart body: the task's data, as it comes, and then its outcome.
const boundaryHeader = "Boundary"

type outcome struct {
	Text, Error string
	// Unreadable is the error, if that is its type.
	Unreadable backup.Unreadable
}

// serveControl does tasks until stop is called. The store must be open, which shows that the folder is this hub's.
func serveControl(s *settings, hub openHub) (stop func(), err error) {
	if s.store.Redis != "" {
		return func() {}, nil // Any process can open Redis.
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	own := control{listener.Addr().String(), secret.New()}
	server := newServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		do := tasks[strings.TrimPrefix(r.URL.Path, "/")]
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte(own.Password)) == 0 || do == nil {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		_ = http.NewResponseController(w).SetWriteDeadline(time.Time{}) // An export takes as long as its reader does.
		answer(r.Context(), w, hub, do, r.FormValue("argument"))
	}), s.rooms.Log)
	path := filepath.Join(s.store.Data, controlFile)
	data, _ := json.Marshal(own) // Strings always encode.
	if err := os.WriteFile(path, data, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	go func() { _ = server.Serve(listener) }()
	return func() { _, _ = os.Remove(path), server.Close() }, nil
}

// answer does a task for another process, which notices if it has missed anything.
func answer(ctx context.Context, w http.ResponseWriter, hub openHub, do task, argument string) {
	parts := multipart.NewWriter(w)
	w.Header().Set(boundaryHeader, parts.Boundary())
	var err error
	if hub.data, err = parts.CreatePart(nil); err != nil {
		return
	}
	var result outcome
	if result.Text, err = do(ctx, hub, argument); err != nil {
		result.Error = err.Error()
		result.Unreadable, _ = errors.AsType[backup.Unreadable](err)
	}
	if last, err := parts.CreatePart(nil); err == nil {
		_, _ = json.NewEncoder(last).Encode(result), parts.Close()
	}
}

// runTask does a task that has no data, and prints its text.
func (p program) runTask(ctx context.Context, s *settings, name, argument string) error {
	if err := s.checkStoreUsed(ctx); err != nil {
		return err
	}
	text, err := s.doTask(ctx, name, argument, io.Discard)
	_, printErr := io.WriteString(p.stdout, text)
	return cmp.Or(err, printErr)
}

// doTask does a task on the store, or else has the hub that holds the store do it.
func (s *settings) doTask(ctx context.Context, name, argument string, data io.Writer) (string, error) {
	db, err := stores.Open(ctx, s.store, s.rooms.Log)
	if err != nil {
		response := s.askHub(ctx, name, argument)
		if response == nil {
			return "", err
		}
		defer response.Body.Close()
		return readAnswer(response, data)
	}
	service := rooms.New(db, s.rooms)
	hub := openHub{Service: service, players: players.New(db, players.Config{}), publicURL: func() string { return s.guessURL(ctx) }, data: data}
	text, err := tasks[name](ctx, hub, argument)
	service.Close()
	return text, errors.Join(err, db.Close())
}

// askHub returns nil if no hub answers.
func (s *settings) askHub(ctx context.Context, name, argument string) *http.Response {
	var running control
	file, err := os.ReadFile(filepath.Join(s.store.Data, controlFile))
	if s.store.Redis != "" || err != nil || json.Unmarshal(file, &running) != nil {
		return nil
	}
	target := url.URL{Scheme: "http", Host: running.Addr, Path: name, RawQuery: url.Values{"argument": {argument}}.Encode()}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, target.String(), nil)
	if err != nil {
		return nil
	}
	request.Header.Set("Authorization", running.Password)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil
	}
	return response
}

func readAnswer(response *http.Response, data io.Writer) (string, error) {
	boundary := response.Header.Get(boundaryHeader)
	if response.StatusCode != http.StatusOK || boundary == "" {
		return "", errors.New("the running hub refused: is it the same version as this command?")
	}
	var result outcome
	parts := multipart.NewReader(response.Body, boundary)
	part, err := parts.NextPart()
	if err == nil {
		_, err = io.Copy(data, part)
	}
	if err == nil {
		part, err = parts.NextPart()
	}
	if err == nil {
		err = json.NewDecoder(part).Decode(&result)
	}
	if err != nil {
		return "", fmt.Errorf("the running hub's answer was cut short: %w", err)
	}
	if result.Unreadable != nil {
		return result.Text, result.Unreadable
	}
	if result.Error != "" {
		return "", errors.New(result.Error)
	}
	return result.Text, nil
}

// guessURL returns the address that a hub with these settings would give out.
func (s *settings) guessURL(ctx context.Context) string {
	listening, err := net.ResolveTCPAddr("tcp", s.addr)
	if s.publicURL != "" || err != nil {
		return s.publicURL
	}
	if listening.IP == nil {
		listening.IP = net.IPv4zero
	}
	return followAddress(ctx, listening, io.Discard)()
}
