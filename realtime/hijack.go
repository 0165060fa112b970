package realtime

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/http"
)

const (
	// A typical command fits one read. A larger one bypasses the buffer.
	readBuffer = 256
	// The largest control frame fits one write, so no message can come in the middle of it.
	controlFrame = 128
)

// A slimHijacker hands the WebSocket library a wire and small buffers, in place of the 8 KiB
// that net/http would keep alive for each connection.
type slimHijacker struct {
	http.ResponseWriter
	wire *wire
}

func (h *slimHijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, fmt.Errorf("hijack: %w", err)
	}
	h.wire.open(conn)
	// A client may send its first frame with its request. The library keeps what our reader has buffered.
	early, _ := buffered.Peek(buffered.Reader.Buffered())
	reader := bufio.NewReaderSize(bytes.NewReader(early), max(readBuffer, len(early)))
	_, _ = reader.Peek(len(early))
	return h.wire, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.wire, controlFrame)), nil
}
