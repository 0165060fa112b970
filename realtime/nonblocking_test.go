package realtime

import (
	"crypto/tls"
	"net"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"
)

func TestClosingATLSConnectionWaitsForNoReader(t *testing.T) {
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	synctest.Test(t, func(t *testing.T) {
		// A pipe has no buffer, as a stalled reader has none left.
		near, far := net.Pipe()
		defer far.Close()
		go func() { _ = tls.Client(far, &tls.Config{InsecureSkipVerify: true}).Handshake() }()
		secure := tls.Server(near, &tls.Config{Certificates: lender.TLS.Certificates, SessionTicketsDisabled: true})
		if err := secure.Handshake(); err != nil {
			t.Fatal(err)
		}
		var conn nonblockingConn
		conn.open(secure)
		began := time.Now()
		if err := conn.Close(); err != nil || time.Since(began) > 0 {
			t.Errorf("closing took %v: %v", time.Since(began), err)
		}
	})
}
