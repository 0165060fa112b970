package client

import (
	"slices"
	"sync"
)

const inboxSize = 256

// An inbox holds unread messages. Putting never blocks, so that a program which is busy, or never
// reads at all, still gets its commands answered.
type inbox struct {
	mu       sync.Mutex
	messages []Message
	// filled has room for one signal, and holds it whenever there may be something to take.
	filled chan struct{}
}

func (b *inbox) put(message Message) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.messages = slices.DeleteFunc(b.messages, message.outdates)
	if len(b.messages) == inboxSize {
		// The room is kept: it may not be sent again for a long time.
		oldest := slices.IndexFunc(b.messages, func(m Message) bool { return m.Room == nil })
		b.messages = slices.Delete(b.messages, oldest, oldest+1)
	}
	b.messages = append(b.messages, message)
	b.signal()
}

func (b *inbox) take() (Message, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.messages) == 0 {
		return Message{}, false
	}
	message := b.messages[0]
	if b.messages = slices.Delete(b.messages, 0, 1); len(b.messages) > 0 {
		b.signal()
	}
	return message, true
}

func (b *inbox) signal() {
	select {
	case b.filled <- struct{}{}:
	default:
	}
}
