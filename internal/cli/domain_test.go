package cli

import (
	"crypto/tls"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/faultproxy"
	"example.com/recess/internal/testkit/hubtest"
	"example.com/recess/internal/testkit/pebbletest"
	"example.com/recess/internal/testkit/redistest"
)

const secureURL = "https://" + pebbletest.Domain

var (
	secureLine = regexp.MustCompile(`HTTPS on (\S+)\n`)
	readyLine  = regexp.MustCompile(`Recess is ready: (\S+)\n`)
)

// An internet is an authority, and the two ports by which it reaches a school.
type internet struct {
	*pebbletest.Authority
	t             *testing.T
	plain, secure *pebbletest.Port
}

func newInternet(t *testing.T) internet {
	plain, secure := pebbletest.OpenPort(t), pebbletest.OpenPort(t)
	return internet{pebbletest.Start(t, plain.Number, secure.Number, 90*day), t, plain, secure}
}

func (i internet) startHub(flags ...string) *hubtest.Hub {
	return hubtest.Start(i.t, append(append(i.Flags(pebbletest.Domain), "--https-addr", "127.0.0.1:0"), flags...)...)
}

// leadTo forwards whichever ports don't lead somewhere yet.
func (i internet) leadTo(hub *hubtest.Hub) {
	i.plain.LeadTo(hub.Addr)
	i.secure.LeadTo(hub.AwaitLog(secureLine))
}

// serial returns the number of a hub's certificate, once it has one.
func (i internet) serial(hub *hubtest.Hub) string {
	hub.AwaitLog(readyLine)
	return must(i.Certificate(hub.AwaitLog(secureLine))).SerialNumber.String()
}

// A page is an answer whose body has been read.
type page struct {
	*http.Response
	text string
}

func (i internet) ask(address, method, url, body string) page {
	request := must(http.NewRequest(method, url, strings.NewReader(body)))
	response, err := i.Client(address).Do(request)
	must(0, err)
	defer response.Body.Close()
	return page{response, string(must(io.ReadAll(response.Body)))}
}

func TestADomainIsAllThatHTTPSTakes(t *testing.T) {
	t.Parallel()
	world := newInternet(t)
	hub := world.startHub()
	if waiting := world.ask(hub.Addr, "GET", hub.URL, ""); waiting.StatusCode != http.StatusServiceUnavailable || !strings.Contains(waiting.text, "is getting a certificate") {
		t.Errorf("before there is a certificate: %s, %s", waiting.Status, waiting.text)
	}
	world.leadTo(hub)
	first, secure := world.serial(hub), hub.AwaitLog(secureLine)

	for _, path := range []string{"/", "/r/ABC%2FDEF/?a=b", "//elsewhere.example/", "/api/v1/teachers", "/.well-known/acme-challenge/none"} {
		if got := world.ask(hub.Addr, "POST", "http://elsewhere.example"+path, "{}"); got.StatusCode != http.StatusPermanentRedirect || got.Header.Get("Location") != secureURL+path {
			t.Errorf("plain %s: %s to %q", path, got.Status, got.Header.Get("Location"))
		}
	}
	if output, exit := runHub(t, "health", "--addr", hub.Addr); exit != 0 {
		t.Errorf("hub health: %s", output)
	}
	if got := world.ask(secure, "GET", secureURL+"/api/v1/hub", ""); got.ProtoMajor != 2 || !strings.Contains(got.text, `"publicUrl":"`+secureURL+`"`) {
		t.Errorf("over %s, pages are told %s", got.Proto, got.text)
	}

	c := client.Client{Hubs: []string{secureURL}, HTTP: world.Client(secure)}
	var player struct{ Key string }
	must(0, c.Call(t.Context(), "POST", "/players", "", struct{}{}, &player))
	if got := world.ask(secure, "POST", secureURL+"/api/v1/me", `{"key":"`+player.Key+`"}`); len(got.Cookies()) != 1 || !got.Cookies()[0].Secure {
		t.Errorf("signing in gives %s and the cookies %v", got.text, got.Cookies())
	}
	keys := must(c.Create(t.Context(), client.Settings{Game: "set"}))
	must(c.Join(t.Context(), keys.Code, "Ada"))
	host := must(c.Connect(t.Context(), keys.Code, keys.HostToken))
	defer host.Close()
	must(host.Send(t.Context(), "lock", map[string]any{"locked": true}))

	backup, restored := filepath.Join(t.TempDir(), "backup"), t.TempDir()
	for _, args := range [][]string{{"export", "--data", hub.Data, backup}, {"import", "--data", restored, backup}} {
		if output, exit := runHub(t, args...); exit != 0 {
			t.Fatal(output)
		}
	}
	if hub.Terminate(); hub.Wait() != 0 || strings.Contains(hub.Logs(), "ERROR") {
		t.Error("the hub didn't run and stop cleanly")
	}
	hub.Restart()
	if again, moved := world.serial(hub), world.serial(world.startHub("--data", restored)); again != first || moved != first || world.Issued.Load() != 1 {
		t.Errorf("the certificate %s is %s after a restart and %s after restoring", first, again, moved)
	}
}

func TestHubsShareOneCertificateWhicheverIsChecked(t *testing.T) {
	t.Parallel()
	for _, open := range []string{"80", "443"} {
		t.Run("only port "+open, func(t *testing.T) {
			t.Parallel()
			world, redis := newInternet(t), redistest.Start(t)
			map[string]*pebbletest.Port{"80": world.secure, "443": world.plain}[open].Block()
			asking := world.startHub("--redis", redis.URL, "--log-level", "debug")
			asking.AwaitLog(regexp.MustCompile(`lock acquired`))
			checked := world.startHub("--redis", redis.URL)
			world.leadTo(checked)
			if a, b := world.serial(asking), world.serial(checked); a != b || world.Issued.Load() != 1 {
				t.Errorf("the hubs have %s and %s, of %d", a, b, world.Issued.Load())
			}
		})
	}
}

func TestAFailureNamesItsCause(t *testing.T) {
	t.Parallel()
	other := func(start func(*httptest.Server)) string {
		server := httptest.NewUnstartedServer(http.NotFoundHandler())
		server.TLS, server.Config.ErrorLog = &tls.Config{NextProtos: []string{"acme-tls/1"}}, log.New(io.Discard, "", 0)
		start(server)
		t.Cleanup(server.Close)
		return server.Listener.Addr().String()
	}
	otherPlain, otherSecure := other((*httptest.Server).Start), other((*httptest.Server).StartTLS)
	vacant := faultproxy.Start(t, otherSecure)
	vacant.Refuse(faultproxy.All)
	for _, c := range []struct {
		cause, advice string
		flags         []string
		spoil         func(internet)
	}{
		{"name", "no address", []string{"--domain", "unknown.school.example"}, nil},
		{"name", "won't vouch", []string{"--domain", pebbletest.Refused}, nil},
		{"name", "another server", nil, func(i internet) { i.plain.LeadTo(otherPlain); i.secure.LeadTo(otherSecure) }},
		{"port", "Open or forward", nil, func(i internet) { i.plain.Block(); i.secure.Block() }},
		{"authority", "can't reach", []string{"--acme-url", "https://" + vacant.Addr}, nil},
		{"authority", "too often", nil, func(i internet) { i.Limited.Store(true) }},
	} {
		t.Run(c.cause+" "+c.advice, func(t *testing.T) {
			t.Parallel()
			world := newInternet(t)
			if c.spoil != nil {
				c.spoil(world)
			}
			hub := world.startHub(c.flags...)
			world.leadTo(hub)
			logged, shown := hub.AwaitLog(regexp.MustCompile(`level=ERROR (.*)\n`)), world.ask(hub.Addr, "GET", hub.URL, "").text
			if !strings.Contains(logged, "cause="+c.cause) || !strings.Contains(shown, "The cause is the "+c.cause) || !strings.Contains(shown, c.advice) {
				t.Errorf("the hub logs %s, and shows %s", logged, shown)
			}
			if hub.Terminate(); hub.Wait() != 0 {
				t.Error("the hub didn't stop cleanly")
			}
		})
	}
	for flags, says := range map[string]string{
		"--https-addr " + vacant.Addr:               "because of the port",
		"--addr " + vacant.Addr:                     "because of the port",
		"--domain " + secureURL:                     `the name "https://`,
		"--public-url http://" + pebbletest.Domain:  "leave out --public-url",
		"--public-url https://other.school.example": "leave out --public-url",
		"--acme-url " + vacant.Addr:                 "--acme-url needs",
		"--acme-roots domain.go":                    "no certificate",
	} {
		usual := "--addr 127.0.0.1:0 --https-addr 127.0.0.1:0 --domain " + pebbletest.Domain + " --acme-url https://" + vacant.Addr + " --data " + t.TempDir()
		if output, exit := runHub(t, strings.Fields(usual+" "+flags)...); exit == 0 || strings.Count(output, "\n") != 1 || !strings.Contains(output, says) {
			t.Errorf("hub %s: exit %d, %q", flags, exit, output)
		}
	}
}
