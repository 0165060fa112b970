package realtime

import (
	"bufio"
	"bytes"
	"context"
	"net"
	"net/http"
	"runtime"
	"sync"

	"github.com/coder/websocket"
)

// A framer is a socket with no network, whose frames can be sent on any connection, since a server
// neither masks nor, here, compresses. The library could frame a message on the connection's own
// socket, but that is a dozen objects which have left the CPU's cache since its last message.
type framer struct {
	socket *websocket.Conn
	framed *bytes.Buffer
}

var framers = sync.Pool{New: func() any { return newFramer() }}

func newFramer() *framer {
	request := &http.Request{Method: http.MethodGet, ProtoMajor: 1, ProtoMinor: 1, Header: http.Header{
		"Connection":            {"Upgrade"},
		"Upgrade":               {"websocket"},
		"Sec-Websocket-Version": {"13"},
		"Sec-Websocket-Key":     {"AAAAAAAAAAAAAAAAAAAAAA=="},
	}}
	framed := new(bytes.Buffer)
	socket, err := websocket.Accept(nowhere{framed}, request, nil)
	if err != nil {
		panic("realtime: a fixed handshake was refused: " + err.Error())
	}
	f := &framer{socket, framed}
	// A socket that is never closed is never collected.
	runtime.AddCleanup(f, func(socket *websocket.Conn) { _ = socket.CloseNow() }, socket)
	return f
}

// sendFramed puts a text message on a wire, as one frame in one write.
func sendFramed(w *wire, message []byte) {
	f, _ := framers.Get().(*framer)
	f.framed.Reset()
	_ = f.socket.Write(context.Background(), websocket.MessageText, message) // a buffer takes everything
	w.writeData(f.framed.Bytes())
	if f.framed.Cap() <= largestPooled {
		framers.Put(f)
	}
}

// nowhere answers a framer's handshake, and has what follows it written to a buffer.
type nowhere struct{ *bytes.Buffer }

func (nowhere) Header() http.Header { return http.Header{} }

func (nowhere) WriteHeader(int) {}

func (n nowhere) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	unused, _ := net.Pipe()
	return unused, bufio.NewReadWriter(bufio.NewReaderSize(unused, 0), bufio.NewWriterSize(n, controlFrame)), nil
}
