package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"example.com/recess/internal/load"
)

// standNap spares the server from waking the stand for each frame, as it needn't wake a far client.
const standNap = time.Millisecond

// A stand is an audience that one thread reads. With a goroutine each, spectators cost the generator
// as much as they cost the server, on the same cores, and players' frames wait behind theirs.
type stand struct {
	load.Counter
	game    load.Game
	client  *http.Client
	epoll   int
	closed  atomic.Bool
	reading sync.WaitGroup

	mu   sync.Mutex
	taps map[int32]*tap // by descriptor
}

func newStand(game load.Game) load.Audience {
	s := &stand{game: game, client: newTappedClient(), taps: map[int32]*tap{}}
	var err error
	s.epoll, err = unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	s.Fail(err)
	s.reading.Go(func() { s.Fail(s.read()) })
	return s
}

func (s *stand) Watch(ctx context.Context) error {
	var t *tap
	trace := &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) { t, _ = got.Conn.(*tap) }}
	ws, err := s.game.Watch(httptrace.WithClientTrace(ctx, trace), s.client)
	if err != nil {
		return err
	}
	if err := t.takeOver(ws); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.taps[int32(t.fd)], t.seen = t, s.Join()
	return errors.Join(
		s.take(t, nil),
		unix.EpollCtl(s.epoll, unix.EPOLL_CTL_ADD, t.fd, &unix.EpollEvent{Events: unix.EPOLLIN, Fd: int32(t.fd)}),
	)
}

func (s *stand) read() error {
	events, buffer := make([]unix.EpollEvent, 256), make([]byte, 1<<20)
	for !s.closed.Load() {
		n, err := unix.EpollWait(s.epoll, events, 100)
		if err != nil && !errors.Is(err, unix.EINTR) {
			return fmt.Errorf("wait for spectators' frames: %w", err)
		}
		s.readEach(events[:max(n, 0)], buffer)
		if n < len(events) {
			_ = unix.Nanosleep(new(unix.NsecToTimespec(int64(standNap))), nil)
		}
	}
	return nil
}

func (s *stand) readEach(ready []unix.EpollEvent, buffer []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, event := range ready {
		t := s.taps[event.Fd]
		if n, err := unix.Read(t.fd, buffer); n > 0 {
			s.Fail(s.take(t, buffer[:n]))
		} else if !errors.Is(err, unix.EAGAIN) {
			s.Fail(errors.Join(errors.New("a spectator's socket was closed"), err))
			_ = unix.EpollCtl(s.epoll, unix.EPOLL_CTL_DEL, t.fd, nil)
		}
	}
}

func (s *stand) take(t *tap, data []byte) error {
	return t.take(data, func(message []byte) error {
		t.seen = s.Count(s.game, message, t.seen)
		return s.game.Inspect(t.ws, message)
	})
}

func (s *stand) Close() {
	s.closed.Store(true)
	s.reading.Wait()
	for _, t := range s.taps {
		_ = unix.Close(t.fd)
	}
	_ = unix.Close(s.epoll)
}
