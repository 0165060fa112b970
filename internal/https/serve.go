package https

import (
	"crypto/tls"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/pires/go-proxyproto"
)

// Listener adds TLS. A proxy that passes TLS through can't add headers, so those that are trusted may say
// whom a connection is from by the PROXY protocol.
func (s *Site) Listener(inner net.Listener, proxies []netip.Prefix) net.Listener {
	config := s.magic.TLSConfig()
	config.NextProtos = append([]string{"h2", "http/1.1"}, config.NextProtos...)
	return tls.NewListener(&proxyproto.Listener{Listener: inner, ConnPolicy: func(conn proxyproto.ConnPolicyOptions) (proxyproto.Policy, error) {
		peer, _ := conn.Upstream.(*net.TCPAddr)
		if slices.ContainsFunc(proxies, func(proxy netip.Prefix) bool { return proxy.Contains(peer.AddrPort().Addr().Unmap()) }) {
			return proxyproto.USE, nil
		}
		return proxyproto.SKIP, nil
	}}, config)
}

// Handler passes on what came over TLS. Without it, only the authority's checks and those of health are answered.
func (s *Site) Handler(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.TLS != nil || r.URL.Path == "/healthz" || r.URL.Path == "/readyz":
			next.ServeHTTP(w, r)
		case s.issuer.HandleHTTPChallenge(w, r):
		case time.Now().After(s.expiry()):
			http.Error(w, s.whyNoCertificate(), http.StatusServiceUnavailable)
		default:
			// Only the path is the client's, so nobody can be sent to another host.
			http.Redirect(w, r, s.config.URL+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusPermanentRedirect)
		}
	})
}

// whyNoCertificate is for anyone to read, so it leaves the error itself to the log.
func (s *Site) whyNoCertificate() string {
	if why := s.failure.Load(); why != nil {
		return "Recess has no certificate for " + s.config.Domain + ". The cause is the " + why.name + ". " + why.advice
	}
	return "Recess is getting a certificate for " + s.config.Domain + ". Try again in a minute."
}
