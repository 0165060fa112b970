package faults

import (
	"context"
	"net"
	"net/http"
	"os"
	"regexp"
	"testing"
	"time"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/pebbletest"
)

func TestComposeServesHTTPSThroughNginx(t *testing.T) {
	t.Parallel()
	const streamModule = "/usr/lib/nginx/modules/ngx_stream_module.so"
	if _, err := os.Stat(streamModule); err != nil && os.Getenv("RECESS_REQUIRE_REDIS") != "1" {
		t.Skipf("skipped, since it needs nginx's stream module: %v", err)
	}
	port80, port443 := pebbletest.OpenPort(t), pebbletest.OpenPort(t)
	authority, redis := pebbletest.Start(t, port80.Number, port443.Number, 90*24*time.Hour), startComposeRedis(t)
	flags := append([]string{"--redis", redis.URL, "--https-addr", "127.0.0.1:0", "--trusted-proxies", "127.0.0.1", "--rooms-per-hour", "1"}, authority.Flags(pebbletest.Domain)...)
	hubs := []*hub{startHub(t, flags...), startHub(t, flags...)}

	const file = "docker-compose.https.yml"
	equal(t, "the plain port", found(t, file, `HUB_ADDR: "(.*)"`)[0], found(t, file, `"80(:\d+)"`)[0])
	securePort, secure := found(t, file, `HUB_HTTPS_ADDR: ":(.*)"`)[0], freeAddress(t)
	changes := []string{"listen " + found(t, file, `"443:(\d+)"`)[0], "listen " + secure}
	if _, err := os.Stat(streamModule); err == nil { // The image has it built in.
		changes = append(changes, "worker_processes", "load_module "+streamModule+"; worker_processes")
	}
	for i, address := range composeHubs(t) {
		changes = append(changes, address+":"+securePort, hubs[i].AwaitLog(regexp.MustCompile(`HTTPS on (\S+)\n`)))
	}
	plain := startNginx(t, found(t, file, `\./(deploy/.*?):`)[0], hubs, changes).URL
	port80.LeadTo(plain[len("http://"):])
	port443.LeadTo(secure)
	for _, h := range hubs {
		h.AwaitLog(regexp.MustCompile(`Recess is ready`))
	}
	equal(t, "certificates", authority.Issued.Load(), 1)
	status, _ := get(t, plain+"/readyz")
	equal(t, "the proxy's health", status, http.StatusOK)

	// Each address may make one room on the hub that is left, so the hub must be told who is who.
	hubs[0].Kill()
	from := func(last byte) *client.Client {
		web, dialer := authority.Client(secure), net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, last)}}
		web.Transport.(*http.Transport).DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
			return dialer.DialContext(ctx, network, secure)
		}
		return &client.Client{Hubs: []string{"https://" + pebbletest.Domain}, HTTP: web}
	}
	_, err := from(2).Create(t.Context(), endless)
	must(t, err)
	_, err = from(2).Create(t.Context(), endless)
	equal(t, "a second room from one address", verdict(t, err), "rate_limited")
	keys, err := from(3).Create(t.Context(), endless)
	must(t, err)
	host, err := from(3).Connect(patiently(t), keys.Code, keys.HostToken)
	must(t, err)
	defer host.Close()
	_, err = host.Send(patiently(t), "lock", object{"locked": true})
	must(t, err)
}
