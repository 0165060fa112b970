package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"time"

	"example.com/recess/internal/desktop"
	"example.com/recess/rooms"
)

// launch is a start with no arguments on a desktop. It ends in a browser that shows "For teachers".
func (p program) launch(ctx context.Context) error {
	s, err := p.parse(nil, 0)
	if err != nil || p.showRunningHub(ctx, s) {
		return err
	}
	if os.Getenv("HUB_ADDR") != "" || os.Getenv("HUB_DOMAIN") != "" {
		p.onReady = p.showOwnHub
		return p.serve(ctx, nil)
	}
	choice, err := readPortChoice(s.store.Data)
	if err != nil {
		return err
	}
	p.onReady = func(page string) {
		choice.remember(p.stdout)
		p.showOwnHub(page)
	}
	for {
		// Windows and macOS would share the port with a program that has it on loopback, where the browser looks.
		if !choice.answers(ctx) {
			err := p.serve(ctx, []string{"--addr", ":" + strconv.Itoa(choice.port)})
			if taken, ok := errors.AsType[portError](err); !ok || taken.flag != "addr" {
				return err
			}
		}
		// After two quick double clicks, the port is held by a hub that is still opening its store.
		_ = program{}.health(ctx, []string{"--addr", ":" + strconv.Itoa(choice.port)})
		if p.showRunningHub(ctx, s) {
			return nil
		}
		if err := choice.askForAnother(ctx, p.keyboard, p.stdout); err != nil || ctx.Err() != nil || p.showRunningHub(ctx, s) {
			return err
		}
	}
}

// showRunningHub reports whether a hub is already serving the data folder, on whichever port.
func (p program) showRunningHub(ctx context.Context, s *settings) bool {
	// A hub that was killed has left its control file, whose port may now be a silent program's.
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	response := s.askHub(ctx, "teachers-page", "")
	if response == nil {
		return false
	}
	defer response.Body.Close()
	page, err := readAnswer(response, io.Discard)
	if err != nil {
		return false
	}
	fmt.Fprintf(p.stdout, "Recess is already running.\n\n  For teachers: %s\n\n", page)
	p.browse(page)
	return true
}

func (p program) showOwnHub(page string) {
	fmt.Fprintf(p.stdout, "  For teachers: %s\n\n  Keep this window open while you use Recess. Close it to stop.\n\n", page)
	p.browse(page)
}

func (p program) browse(page string) {
	if err := desktop.Open(page); err != nil {
		fmt.Fprintf(p.stdout, "No browser could be started (%v), so open that address yourself.\n", err)
	}
}

// teachersPage prefers localhost to the LAN's address, which changes: a browser keeps the teacher's key for one host name.
func (s *settings) teachersPage(listening *net.TCPAddr) string {
	if s.publicURL != "" {
		return s.publicURL + "/teach"
	}
	host := "localhost"
	if !listening.IP.IsUnspecified() {
		host = listening.IP.String()
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(listening.Port)) + "/teach"
}

func tellTeachersPage(_ context.Context, hub openHub, _ string) (string, error) {
	return hub.teachersPage, nil
}

// attendDesktop does what a serving hub does only on a desktop, until the context ends.
func (p program) attendDesktop(ctx context.Context, s *settings, page string, service *rooms.Service) {
	if !p.onDesktop {
		return
	}
	if p.onReady != nil {
		go p.onReady(page) // Windows may take its time to start a browser.
	}
	if err := desktop.KeepAwake(ctx, service.Playing); err != nil {
		s.rooms.Log.Warn("this computer can't be kept awake, so see that it doesn't sleep during a lesson", "error", err)
	}
}
