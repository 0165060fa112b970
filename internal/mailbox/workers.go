package mailbox

import "sync/atomic"

// Up to maxIdle workers are kept, since reusing one saves growing a new stack.
const maxIdle = 32

// Workers drain mailboxes. A new one starts whenever none is free, so no mailbox waits for another.
type Workers struct {
	work    chan *Mailbox
	stopped chan struct{}
	idle    atomic.Int32
}

// NewWorkers returns a pool, which Stop ends.
func NewWorkers() *Workers {
	return &Workers{work: make(chan *Mailbox), stopped: make(chan struct{})}
}

// Stop ends the idle workers. Tasks still run afterwards, on workers that end with them.
func (w *Workers) Stop() { close(w.stopped) }

// DismissIdle ends the workers that are waiting now. A timer for each would cost every move.
func (w *Workers) DismissIdle() {
	for range w.idle.Load() {
		select {
		case w.work <- nil:
		default:
		}
	}
}

func (w *Workers) drain(m *Mailbox) {
	select {
	case w.work <- m:
	default:
		go w.run(m)
	}
}

func (w *Workers) run(first *Mailbox) {
	for m := first; m != nil; m = w.next() {
		m.drain()
	}
}

// next waits for a mailbox, or returns nil if this worker isn't needed.
func (w *Workers) next() *Mailbox {
	defer w.idle.Add(-1)
	if w.idle.Add(1) > maxIdle {
		return nil
	}
	select {
	case m := <-w.work:
		return m
	case <-w.stopped:
		return nil
	}
}
