package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const usualPort = 8080

// A portChoice is the port of a hub that is launched with no arguments. It is kept in the data folder, so that
// printed QR codes work next week, and after an upgrade.
type portChoice struct {
	file       string
	port, kept int
}

func readPortChoice(folder string) (*portChoice, error) {
	file := filepath.Join(folder, "port.txt")
	text, err := os.ReadFile(file)
	if errors.Is(err, os.ErrNotExist) {
		return &portChoice{file, usualPort, usualPort}, nil
	} else if err != nil {
		return nil, err
	}
	port, ok := parsePort(strings.TrimPrefix(string(text), "\ufeff"))
	if !ok {
		return nil, fmt.Errorf("%s must hold only a number from 1024 to 65535: correct it, or delete it to use port %d", file, usualPort)
	}
	return &portChoice{file, port, port}, nil
}

func parsePort(text string) (port int, ok bool) {
	port, err := strconv.Atoi(strings.TrimSpace(text))
	return port, err == nil && port >= 1024 && port <= 65535
}

// answers reports whether a program takes connections to the port on loopback.
func (c *portChoice) answers(ctx context.Context) bool {
	conn, err := (&net.Dialer{Timeout: time.Second}).DialContext(ctx, "tcp", "localhost:"+strconv.Itoa(c.port))
	if err == nil {
		_ = conn.Close()
	}
	return err == nil
}

// askForAnother asks until it is given a port, or the context ends. Without a keyboard, its error says what to do.
func (c *portChoice) askForAnother(ctx context.Context, keyboard *bufio.Scanner, screen io.Writer) error {
	next := c.port + 1
	if next > 65535 {
		next = usualPort
	}
	unanswered := fmt.Errorf("another program is using port %d: close that program, or write another number, such as %d, in the file %s",
		c.port, next, c.file)
	if keyboard == nil {
		return unanswered
	}
	fmt.Fprintf(screen, "Another program is using port %d, the number at the end of Recess's address.\n"+
		"You can close that program and start Recess again, or move Recess to another port.\n"+
		"If you move it, seat codes still work, but QR codes that you have printed don't.\n\n", c.port)
	for {
		fmt.Fprintf(screen, "Press Enter to move to port %d, or first type another number from 1024 to 65535: ", next)
		typed := make(chan bool, 1)
		go func() { typed <- keyboard.Scan() }()
		select {
		case <-ctx.Done():
			return nil
		case more := <-typed:
			if !more {
				return unanswered
			}
		}
		if port, ok := parsePort(cmp.Or(strings.TrimSpace(keyboard.Text()), strconv.Itoa(next))); ok {
			c.port = port
			return nil
		}
	}
}

// remember keeps a new port, once a hub is serving on it.
func (c *portChoice) remember(screen io.Writer) {
	if c.port == c.kept {
		return
	}
	if err := os.WriteFile(c.file, fmt.Appendln(nil, c.port), 0o600); err != nil {
		fmt.Fprintf(screen, "  The port couldn't be remembered for next time: %v\n\n", err)
		return
	}
	fmt.Fprintf(screen, "  Recess will use port %d from now on. To go back to %d, delete %s\n\n", c.port, usualPort, c.file)
}
