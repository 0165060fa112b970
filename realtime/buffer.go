package realtime

import "sync"

// Connections borrow buffers only while they read or write, so an idle one holds none.
var buffers = sync.Pool{New: func() any { return new(make([]byte, 0, 2<<10)) }}

const largestPooled = 64 << 10

func borrow() *[]byte {
	buffer, _ := buffers.Get().(*[]byte)
	return buffer
}

func giveBack(buffer *[]byte) {
	if cap(*buffer) <= largestPooled {
		*buffer = (*buffer)[:0]
		buffers.Put(buffer)
	}
}
