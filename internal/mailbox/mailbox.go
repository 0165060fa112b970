// Package mailbox runs tasks one at a time for each of many owners, without a goroutine for each.
package mailbox

import (
	"sync"

	"example.com/recess/internal/background"
)

// A Mailbox runs its tasks in order, never two at once, so that they can share state without a lock.
// Its methods may be called concurrently. An empty mailbox has no goroutine.
type Mailbox struct {
	workers   *Workers
	afterEach func()

	mu      sync.Mutex
	queue   []func()
	running bool
}

// New returns a mailbox that calls afterEach as the last part of every task.
func New(workers *Workers, afterEach func()) *Mailbox {
	return &Mailbox{workers: workers, afterEach: afterEach}
}

// Post has a worker run the task. It never waits, so it may be called from anywhere, a task included.
func (m *Mailbox) Post(task func()) {
	m.mu.Lock()
	m.queue = append(m.queue, task)
	idle := !m.running
	m.running = true
	m.mu.Unlock()
	if idle {
		m.workers.drain(m)
	}
}

// Call returns once the task has run. A task must not call it.
func (m *Mailbox) Call(task func()) {
	if m.runIfIdle(task) {
		return
	}
	done := make(chan struct{})
	m.Post(func() {
		defer close(done)
		task()
	})
	<-done
}

// RunOrPost is Post for a caller that holds no lock, and can spare the time to run the task itself.
func (m *Mailbox) RunOrPost(task func()) {
	if !m.runIfIdle(task) {
		m.Post(task)
	}
}

// runIfIdle saves waking a worker.
func (m *Mailbox) runIfIdle(task func()) (ran bool) {
	m.mu.Lock()
	idle := !m.running
	m.running = true
	m.mu.Unlock()
	if !idle {
		return false
	}
	defer m.handOn()
	task()
	m.afterEach()
	return true
}

// handOn leaves to a worker whatever was posted during a caller's own task.
func (m *Mailbox) handOn() {
	m.mu.Lock()
	m.running = len(m.queue) > 0
	more := m.running
	m.mu.Unlock()
	if more {
		m.workers.drain(m)
	}
}

func (m *Mailbox) drain() {
	var tasks []func()
	var pacer background.Pacer
	for {
		m.mu.Lock()
		if len(m.queue) == 0 {
			m.running = false
			if tasks != nil {
				m.queue = tasks[:0]
			}
			m.mu.Unlock()
			return
		}
		tasks, m.queue = m.queue, tasks[:0]
		m.mu.Unlock()
		for i, task := range tasks {
			tasks[i] = nil
			pacer.Step()
			task()
			m.afterEach()
		}
	}
}
