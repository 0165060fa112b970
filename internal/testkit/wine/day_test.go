package wine

import (
	"bytes"
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/sets"
)

const usualHub, movedHub = "http://localhost:8080", "http://localhost:8081"

func TestATeachersDay(t *testing.T) {
	l := newLaptop(t)

	t.Log("A start opens the browser, and so does a second.")
	hub := l.start()
	hub.await("Recess is ready")
	l.wantShown(usualHub + "/teach")
	second := l.start()
	second.await("Recess is already running")
	second.wantExit(0)
	l.wantShown(usualHub + "/teach")

	t.Log("A lesson keeps the laptop awake, and goes on after a kill.")
	lesson := startLesson(t)
	hub.await("NtSetThreadExecutionState (0x80000003")
	lesson.everyoneScores(1)
	hub.Kill()
	hub = l.start()
	l.wantShown(usualHub + "/teach")
	lesson.everyoneScores(2)
	lesson.wantFullMarks(usualHub)
	l.run("wine", "Recess/recess.exe", "export", "backup.jsonl.gz")
	hub.Kill()

	t.Log("A taken port is changed at the keyboard, and Ctrl-C stops the hub.")
	other := &httptest.Server{Listener: must(net.Listen("tcp", ":8080")), Config: &http.Server{Handler: http.NotFoundHandler()}}
	other.Start()
	defer other.Close()
	hub = l.doubleClick()
	hub.await("Press Enter to move to port 8081")
	hub.press("\r")
	l.wantShown(movedHub + "/teach")
	lesson.wantFullMarks(movedHub)
	hub.press("\x03")
	hub.await("msg=stopping")
	hub.wantExit(0)

	t.Log("An error stays on screen, and the backup restores the marks.")
	store := must(filepath.Glob(l.path("prefix/drive_c/users/*/AppData/Local/recess/recess.db")))[0]
	must(0, os.WriteFile(store, bytes.Repeat([]byte("damage"), 10_000), 0o600))
	hub = l.doubleClick()
	hub.await("Press Enter to close this window")
	patience, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	if _, err := hub.Wait(patience); err == nil {
		t.Fatal("the window closed by itself")
	}
	hub.press("\r")
	hub.wantExit(1)
	must(0, os.Remove(store))
	l.run("wine", "Recess/recess.exe", "import", "backup.jsonl.gz")
	l.start()
	l.wantShown(movedHub + "/teach")
	lesson.wantFullMarks(movedHub)
}

// A lesson is one round of SET, in which two sets earn full marks.
type lesson struct {
	t          *testing.T
	ctx        context.Context
	key, class string
	code       string
	pupils     []*client.Conn
}

func startLesson(t *testing.T) *lesson {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	c := client.Client{Hubs: []string{usualHub}}
	var made struct{ Key, Class, Code string }
	var list struct{ Pupils []struct{ SeatCode string } }
	must(0, c.Call(ctx, "POST", "/teachers", "", struct{}{}, &made))
	must(0, c.Call(ctx, "POST", "/classes", made.Key, map[string]string{"name": "7B"}, &made))
	must(0, c.Call(ctx, "PUT", "/classes/"+made.Class+"/roster", made.Key, []byte("Ada Okafor\r\nBo Lindqvist\r\nZoë Müller\r\n"), &list))
	settings := map[string]any{
		"class": made.Class, "game": "set", "format": "same-deal", "rounds": 1, "fullMarks": 2,
		"options": map[string]any{"deck": []string{"0000", "1111", "2222", "0001", "1112", "2220"}, "target": 2},
	}
	must(0, c.Call(ctx, "POST", "/rooms", made.Key, settings, &made))
	l := &lesson{t: t, ctx: ctx, key: made.Key, class: made.Class, code: made.Code}
	for _, pupil := range list.Pupils {
		var seat client.Seat
		must(0, c.Call(ctx, "POST", "/rooms/"+l.code+"/members", "", map[string]string{"seatCode": pupil.SeatCode}, &seat))
		conn := must(c.Connect(ctx, l.code, seat.Token))
		t.Cleanup(func() { _ = conn.Close() })
		l.pupils = append(l.pupils, conn)
	}
	must(0, c.Call(ctx, "POST", "/rooms/"+l.code+"/commands", l.key, map[string]string{"id": "start", "type": "start"}, nil))
	return l
}

// everyoneScores waits for each pupil's board to show all their earlier sets, and has them find one more.
func (l *lesson) everyoneScores(score int) {
	for _, pupil := range l.pupils {
		var table *client.Table
		for table == nil || table.Scores[0] != score-1 {
			table = must(pupil.Next(l.ctx)).Table
		}
		var view struct{ Board []string }
		must(0, json.Unmarshal(table.View, &view))
		must(pupil.Move(l.ctx, table.ID, map[string]any{"claim": sets.Find(view.Board)}))
	}
}

func (l *lesson) wantFullMarks(hub string) {
	l.t.Helper()
	c := client.Client{Hubs: []string{hub}}
	var term struct{ Pupils []struct{ Mean float64 } }
	must(0, c.Call(l.ctx, "GET", "/classes/"+l.class+"/marks.json", l.key, nil, &term))
	if len(term.Pupils) != 3 || slices.ContainsFunc(term.Pupils, func(pupil struct{ Mean float64 }) bool { return pupil.Mean != 100 }) {
		l.t.Fatalf("the marks are %v", term.Pupils)
	}
	var workbook []byte
	must(0, c.Call(l.ctx, "GET", "/rooms/"+l.code+"/results.xlsx", l.key, nil, &workbook))
	if !bytes.HasPrefix(workbook, []byte("PK")) {
		l.t.Fatalf("the workbook is %.40q", workbook)
	}
}
