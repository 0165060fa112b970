package simstore

import (
	"context"

	"example.com/recess/internal/store"
)

// Listen implements store.Logs.
func (l *Link) Listen(ctx context.Context, room string, listener store.Listener) (stop func(), err error) {
	l.mu.Lock()
	l.listeners[room] = &listener
	l.mu.Unlock()
	stop = func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.listeners[room] == &listener {
			delete(l.listeners, room)
		}
	}
	if err := l.change(ctx, false, func(*data) error { return nil }); err != nil {
		stop()
		return nil, err
	}
	return stop, nil
}

// Signal implements store.Logs.
func (l *Link) Signal(room string, signal []byte) {
	l.send(request{inOrder: true, do: func(d *data) (any, error) {
		d.publish(room, func(listener store.Listener) { listener.Signal(signal) })
		return nil, nil
	}}, func(any, error) {})
}

// hear takes something that the server has published.
func (l *Link) hear(room string, tell func(store.Listener)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.listeners[room] != nil && l.random.Float64() >= l.trouble.DropMessages {
		l.deliver(room, tell)
	}
}

// resubscribe follows a time in which the link heard nothing.
func (l *Link) resubscribe() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for room := range l.listeners {
		l.deliver(room, store.Listener.Missed)
	}
}

// deliver needs l.mu.
func (l *Link) deliver(room string, tell func(store.Listener)) {
	if l.trouble.Down || l.trouble.Deaf {
		return
	}
	listener := l.listeners[room]
	l.pending.Add(1)
	l.messages.Send(l.trip(), func() {
		defer l.pending.Done()
		l.frozen.Pass()
		l.mu.Lock()
		listening := l.listeners[room] == listener
		l.mu.Unlock()
		if listening {
			tell(*listener)
		}
	})
}
