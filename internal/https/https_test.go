package https

import (
	"context"
	"crypto/x509"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/boltstore"
	"example.com/recess/internal/testkit/pebbletest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openStore(t *testing.T) store.Store {
	db := must(boltstore.Open(t.TempDir(), store.Config{}))
	t.Cleanup(func() { must(0, db.Close()) })
	return db
}

// serve runs a site that answers with the client's address, and returns once it has a certificate.
func serve(t *testing.T, db store.Records, authority *pebbletest.Authority, ports []*pebbletest.Port, proxies ...netip.Prefix) (address string) {
	plain, secure := must(net.Listen("tcp", "127.0.0.1:0")), must(net.Listen("tcp", "127.0.0.1:0"))
	site := New(Config{
		Domain: pebbletest.Domain, Authority: authority.URL, Roots: authority.Roots, Records: db, CheckEvery: 100 * time.Millisecond,
		Plain: plain.Addr().(*net.TCPAddr), Secure: secure.Addr().(*net.TCPAddr), Log: slog.New(slog.DiscardHandler),
	})
	server := &http.Server{ErrorLog: slog.NewLogLogger(slog.DiscardHandler, 0), Handler: site.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Client", r.RemoteAddr)
	}))}
	go func() { _ = server.Serve(plain) }()
	go func() { _ = server.Serve(site.Listener(secure, proxies)) }()
	ports[0].LeadTo(plain.Addr().String())
	ports[1].LeadTo(secure.Addr().String())

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	ready, stopped := make(chan struct{}), make(chan struct{})
	go func() { site.Run(ctx, func() { close(ready) }); close(stopped) }()
	t.Cleanup(func() { cancel(); <-stopped; _ = server.Close() })
	select {
	case <-ready:
	case <-stopped:
		t.Fatal(site.whyNoCertificate())
	}
	return secure.Addr().String()
}

func startAuthority(t *testing.T, lifetime time.Duration) (*pebbletest.Authority, []*pebbletest.Port) {
	ports := []*pebbletest.Port{pebbletest.OpenPort(t), pebbletest.OpenPort(t)}
	return pebbletest.Start(t, ports[0].Number, ports[1].Number, lifetime), ports
}

// certmagic keeps a process's challenges by name, so the tests that use it aren't parallel.
func TestRunningHubsComeToServeARenewedCertificate(t *testing.T) {
	authority, ports := startAuthority(t, 8*time.Second)
	db := openStore(t)
	hubs := []string{serve(t, db, authority, ports), serve(t, db, authority, ports)}
	var first *x509.Certificate
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		a, errA := authority.Certificate(hubs[0])
		b, errB := authority.Certificate(hubs[1])
		switch {
		case errA != nil || errB != nil:
		case first == nil:
			first = a
		case a.Equal(b) && a.NotAfter.After(first.NotAfter):
			if slices.Equal(a.RawSubjectPublicKeyInfo, first.RawSubjectPublicKeyInfo) {
				t.Error("the private key was used again")
			}
			return
		}
	}
	t.Fatalf("the hubs never shared a newer certificate, though %d were issued", authority.Issued.Load())
}

// An awayStore fails its first write.
type awayStore struct {
	store.Records
	back atomic.Bool
}

func (a *awayStore) Swap(ctx context.Context, key string, old, value []byte, keep time.Duration) error {
	if !a.back.Swap(true) {
		return store.ErrUnavailable
	}
	return a.Records.Swap(ctx, key, old, value, keep)
}

func TestAStoreThatIsAwayAtTheStartOnlyDelaysTheCertificate(t *testing.T) {
	authority, ports := startAuthority(t, 90*24*time.Hour)
	must(authority.Certificate(serve(t, &awayStore{Records: openStore(t)}, authority, ports)))
}

func TestOnlyATrustedProxyMayNameItsClient(t *testing.T) {
	authority, ports := startAuthority(t, 90*24*time.Hour)
	db := openStore(t)
	for proxy, want := range map[string]string{"127.0.0.1/32": "192.0.2.7:1234", "10.0.0.0/8": ""} {
		address := serve(t, db, authority, ports, netip.MustParsePrefix(proxy))
		client := authority.Client(address)
		client.Transport.(*http.Transport).DialContext = func(context.Context, string, string) (net.Conn, error) {
			conn := must(net.Dial("tcp", address))
			_, err := conn.Write([]byte("PROXY TCP4 192.0.2.7 192.0.2.1 1234 443\r\n"))
			return conn, err
		}
		got := ""
		if response, err := client.Get("https://" + pebbletest.Domain); err == nil {
			got = response.Header.Get("Client")
			_ = response.Body.Close()
		}
		if got != want {
			t.Errorf("trusting %s, the client is %q, want %q", proxy, got, want)
		}
	}
}

func TestALockLastsWhileItsHubLives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := openStore(t)
		takes := func(ctx context.Context, within time.Duration) (*locks, bool) {
			hub := &locks{records: db}
			ctx, giveUp := context.WithCancel(ctx)
			defer time.AfterFunc(within, giveUp).Stop()
			return hub, hub.Lock(ctx, "issue") == nil
		}
		living, kill := context.WithCancel(t.Context())
		dead, first := takes(living, time.Second)
		_, whileHeld := takes(t.Context(), 10*lease)
		kill()
		heir, afterKill := takes(t.Context(), lease+time.Second)
		must(0, dead.Unlock(t.Context(), "issue"))
		_, afterStaleUnlock := takes(t.Context(), time.Second)
		must(0, heir.Unlock(t.Context(), "issue"))
		_, afterUnlock := takes(t.Context(), time.Second)
		if got := []bool{first, whileHeld, afterKill, afterStaleUnlock, afterUnlock}; !slices.Equal(got, []bool{true, false, true, false, true}) {
			t.Errorf("taken first, while held, after a kill, after a stale unlock and after an unlock: %v", got)
		}
	})
}

func TestAKeyIsStoredOnlyWithItsCertificate(t *testing.T) {
	t.Parallel()
	ctx, db := t.Context(), openStore(t)
	writer, reader := newStorage(db, "a.example", nil), newStorage(db, "a.example", nil)
	const key, certificate = "certificates/ca/a/a.key", "certificates/ca/a/a.crt"
	for _, step := range []struct{ name, data, pair string }{
		{"acme/ca/users/default/default.key", "account", ""},
		{key, "1", ""},
		{certificate, "1", "11"},
		{key, "2", "11"},
		{certificate, "2", "22"},
	} {
		must(0, writer.Store(ctx, step.name, []byte(step.data)))
		a, _ := reader.Load(ctx, key)
		b, _ := reader.Load(ctx, certificate)
		if got := string(a) + string(b); got != step.pair {
			t.Errorf("after %v the pair is %q", step, got)
		}
	}
	if got := must(reader.List(ctx, "acme/ca/users", false)); !slices.Equal(got, []string{"acme/ca/users/default"}) {
		t.Errorf("the accounts are %q", got)
	}
	must(0, writer.Delete(ctx, "certificates/ca"))
	if _, err := reader.Load(ctx, key); !errors.Is(err, fs.ErrNotExist) || !reader.Exists(ctx, "acme") || reader.Exists(ctx, "acm") {
		t.Errorf("after deleting a folder: %v", err)
	}
}

func TestADomainIsReadAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"Recess.School.Example.": "recess.school.example", "récré.école.example": "xn--rcr-bmac.xn--cole-9oa.example",
		"https://recess.school.example": "whole name", "recess.school.example:443": "whole name", "*.school.example": "whole name",
		"a.example,b.example": "whole name", "a..example": "whole name", "recess": "whole name", "192.0.2.7": "whole name",
		"recess.local": "only for a public name",
	} {
		got, err := ParseDomain(typed, LetsEncrypt)
		if got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %q, %v, want %q", typed, got, err, want)
		}
	}
	if _, err := ParseDomain("recess.local", "https://ca.local/directory"); err != nil {
		t.Errorf("with a school's own authority: %v", err)
	}
}
