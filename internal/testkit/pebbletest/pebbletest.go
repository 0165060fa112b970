// Package pebbletest runs Let's Encrypt's test authority, Pebble, on loopback. Pebble asks only this package's DNS
// server, which knows one name and gives it the loopback address, so nothing that it does can leave the machine.
package pebbletest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

const (
	// Domain is the only name with an address.
	Domain = "recess.school.example"
	// Refused is a name that the authority won't vouch for.
	Refused = "refused.school.example"
)

func init() {
	// Pebble is otherwise slow and capricious on purpose.
	for name, value := range map[string]string{"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0", "PEBBLE_AUTHZREUSE": "0"} {
		_ = os.Setenv(name, value)
	}
}

// An Authority runs until its test ends.
type Authority struct {
	// URL is its directory. Roots vouch for that and for what it issues, and RootsFile holds them.
	URL, RootsFile string
	Roots          *x509.CertPool
	// Issued counts the certificates that it has made.
	Issued atomic.Int32
	// Limited makes it refuse orders as too many.
	Limited atomic.Bool
}

// Start runs an authority that checks a name at two ports of loopback, in place of 80 and 443.
func Start(t testing.TB, plainPort, securePort int, lifetime time.Duration) *Authority {
	t.Helper()
	quiet, memory := log.New(io.Discard, "", 0), db.NewMemoryStore()
	if err := memory.AddBlockedDomain(Refused); err != nil {
		t.Fatal(err)
	}
	signer := ca.New(quiet, memory, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(lifetime.Seconds())}})
	front := wfe.New(quiet, memory, va.New(quiet, plainPort, securePort, false, startDNS(t), memory), signer, []string{"pebble.example"}, false, false, 0, 0)
	a, pebble := &Authority{Roots: x509.NewCertPool(), RootsFile: filepath.Join(t.TempDir(), "roots.pem")}, front.Handler()
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if a.Limited.Load() && r.URL.Path == "/order-plz" {
			w.Header().Set("Content-Type", "application/problem+json")
			w.WriteHeader(http.StatusTooManyRequests)
			_, _ = io.WriteString(w, `{"type":"urn:ietf:params:acme:error:rateLimited","status":429}`)
			return
		}
		if strings.HasPrefix(r.URL.Path, "/finalize-order/") {
			a.Issued.Add(1)
		}
		pebble.ServeHTTP(w, r)
	}))
	server.Config.ErrorLog = quiet
	server.StartTLS()
	t.Cleanup(server.Close)
	a.URL = server.URL + wfe.DirectoryPath

	roots := append(signer.GetRootCert(0).PEM(), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})...)
	a.Roots.AppendCertsFromPEM(roots)
	if err := os.WriteFile(a.RootsFile, roots, 0o600); err != nil {
		t.Fatal(err)
	}
	return a
}

// Flags have a hub ask this authority for a name.
func (a *Authority) Flags(domain string) []string {
	return []string{"--domain", domain, "--acme-url", a.URL, "--acme-roots", a.RootsFile}
}

// Client trusts this authority, follows no redirect, and goes to one address whatever a URL names.
func (a *Authority) Client(address string) *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			TLSClientConfig: &tls.Config{RootCAs: a.Roots}, ForceAttemptHTTP2: true, DisableKeepAlives: true,
			DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
				return new(net.Dialer).DialContext(ctx, network, address)
			},
		},
	}
}

// Certificate returns the one that an address presents for Domain, if this authority vouches for it now.
func (a *Authority) Certificate(address string) (*x509.Certificate, error) {
	conn, err := tls.Dial("tcp", address, &tls.Config{RootCAs: a.Roots, ServerName: Domain})
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return conn.ConnectionState().PeerCertificates[0], nil
}

func startDNS(t testing.TB) (address string) {
	listener := listen(t)
	go func() {
		_ = dns.ActivateAndServe(listener, nil, dns.HandlerFunc(func(w dns.ResponseWriter, asked *dns.Msg) {
			reply := new(dns.Msg).SetReply(asked)
			if q := asked.Question[0]; q.Name == Domain+"." && q.Qtype == dns.TypeA {
				reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: q.Qtype, Class: q.Qclass}, A: net.IPv4(127, 0, 0, 1)}}
			}
			_ = w.WriteMsg(reply)
		}))
	}()
	return listener.Addr().String()
}

func listen(t testing.TB) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}
