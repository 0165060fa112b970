package rawtcp

import (
	"bytes"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"
)

func pair(t *testing.T) (near, far Conn) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	dialed, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	accepted, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = dialed.Close(), accepted.Close() })
	return Wrap(dialed), Wrap(accepted)
}

func TestMoreThanTheKernelTakesArrivesWholeAndThenEnds(t *testing.T) {
	near, far := pair(t)
	sent := bytes.Repeat([]byte("recess "), 4<<20)
	taken := near.TryWrite(sent)
	if taken == len(sent) {
		t.Fatal("the kernel took everything, so nothing was left to wait for")
	}
	go func() {
		_, _ = near.Write(sent[taken:])
		_ = near.Close()
	}()
	if got, err := io.ReadAll(far); err != nil || !bytes.Equal(got, sent) {
		t.Fatalf("got %d of %d bytes, %v", len(got), len(sent), err)
	}
}

func TestDeadlinesAndClosingGiveTheUsualErrors(t *testing.T) {
	near, _ := pair(t)
	_ = near.SetReadDeadline(time.Now().Add(time.Millisecond))
	_, err := near.Read(make([]byte, 1))
	if timeout, ok := errors.AsType[net.Error](err); !ok || !timeout.Timeout() || !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("a late read got %v", err)
	}
	_ = near.Close()
	if _, err := near.Write([]byte("x")); !errors.Is(err, net.ErrClosed) {
		t.Errorf("a write after closing got %v", err)
	}
}
