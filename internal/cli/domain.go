package cli

import (
	"cmp"
	"crypto/x509"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/url"
	"os"

	"example.com/recess/internal/https"
	"example.com/recess/internal/store"
)

// domainSettings are those of HTTPS.
type domainSettings struct {
	name, addr, authority string
	roots                 *x509.CertPool
}

func (d *domainSettings) addFlags(flags *flag.FlagSet) {
	flags.StringVar(&d.name, "domain", "", "serve HTTPS for this `name`, with a certificate that the hub gets and renews")
	flags.StringVar(&d.addr, "https-addr", ":443", "with --domain, the `host:port` to serve HTTPS on")
	flags.StringVar(&d.authority, "acme-url", https.LetsEncrypt, "the `URL` of the certificate authority's ACME directory")
	flags.Func("acme-roots", "a PEM `file` of the roots that vouch for --acme-url (default: the system's)", d.setRoots)
}

func (d *domainSettings) setRoots(file string) error {
	text, err := os.ReadFile(file)
	if d.roots = x509.NewCertPool(); err == nil && !d.roots.AppendCertsFromPEM(text) {
		return errors.New("it holds no certificate in PEM format")
	}
	return err
}

// settleAddresses checks the domain, and fills in the defaults that depend on whether there is one.
func (s *settings) settleAddresses() (err error) {
	if s.domain.name == "" {
		s.addr = cmp.Or(s.addr, ":8080")
		return nil
	}
	if u, err := url.Parse(s.domain.authority); err != nil || u.Scheme != "https" || u.Host == "" {
		return errors.New("the flag -acme-url needs the https:// address of an authority's directory")
	}
	typed := s.domain.name
	if s.domain.name, err = https.ParseDomain(typed, s.domain.authority); err != nil {
		return fmt.Errorf("the name %q can't be the -domain: %w", typed, err)
	}
	s.addr, s.publicURL = cmp.Or(s.addr, ":80"), cmp.Or(s.publicURL, "https://"+s.domain.name)
	u, _ := url.Parse(s.publicURL) // The flag has checked it.
	if name, _ := https.ParseDomain(u.Hostname(), s.domain.authority); u.Scheme != "https" || name != s.domain.name {
		return fmt.Errorf("leave out -public-url, or make it https://%s with a port", s.domain.name)
	}
	return nil
}

// listenForDomain returns the listeners for plain HTTP and for HTTPS.
func (s *settings) listenForDomain() (plain, secure net.Listener, err error) {
	if plain, err = listen("addr", s.addr); err == nil {
		if secure, err = listen("https-addr", s.domain.addr); err == nil {
			return plain, secure, nil
		}
		_ = plain.Close()
	}
	return nil, nil, fmt.Errorf("there is no HTTPS because of the port: %w, and forward to that", err)
}

func (s *settings) newSite(records store.Records, plain, secure net.Listener) *https.Site {
	config := https.Config{
		Domain: s.domain.name, URL: s.publicURL, Authority: s.domain.authority, Roots: s.domain.roots,
		Records: records, Log: s.rooms.Log, Metrics: s.rooms.Metrics,
	}
	config.Plain, _ = plain.Addr().(*net.TCPAddr)
	config.Secure, _ = secure.Addr().(*net.TCPAddr)
	return https.New(config)
}
