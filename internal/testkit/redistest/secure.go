package redistest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Password is the password of every server here that has one. A URL must escape it.
const Password = "p@ss/w0rd"

// Rights are what docs/operators/storage.md tells operators to give the hub's user.
const Rights = "~recess:* &recess:* +@read +@write +@scripting +@pubsub +@connection -@dangerous +time +cluster|slots " +
	"+info +bgrewriteaof +bgsave"

// StartACL runs a server whose URL names the user "hub", who has only Rights.
func StartACL(t testing.TB) *Server {
	t.Helper()
	s := start(t, login{password: Password}, func(s *Server) []string {
		user := strings.Fields("--user hub on >" + Password + " " + Rights)
		return s.plain(append(user, "--requirepass", Password)...)
	})
	s.URL = "redis://" + url.UserPassword("hub", Password).String() + "@" + s.Addr
	return s
}

// AddUser adds a user with Password and some rights, until the next restart.
func (s *Server) AddUser(name, rights string) {
	s.t.Helper()
	command := []any{"acl", "setuser", name, "on", ">" + Password}
	for right := range strings.FieldsSeq(rights) {
		command = append(command, right)
	}
	s.Do(command...)
}

// StartTLS runs a server that speaks only TLS and demands a certificate. Its URL names the files.
func StartTLS(t testing.TB) *Server {
	t.Helper()
	certFile, keyFile := filepath.Join(t.TempDir(), "cert.pem"), filepath.Join(t.TempDir(), "key.pem")
	if err := writeCertificate(certFile, keyFile); err != nil {
		t.Fatal(err)
	}
	pair, err := tls.LoadX509KeyPair(certFile, keyFile)
	if err != nil {
		t.Fatal(err)
	}
	config := &tls.Config{Certificates: []tls.Certificate{pair}, RootCAs: x509.NewCertPool(), MinVersion: tls.VersionTLS12}
	config.RootCAs.AddCert(pair.Leaf)
	s := start(t, login{tls: config}, func(s *Server) []string {
		return s.plain("--port", "0", "--tls-port", s.port(),
			"--tls-cert-file", certFile, "--tls-key-file", keyFile, "--tls-ca-cert-file", certFile)
	})
	files := url.Values{"ca_file": {certFile}, "cert_file": {certFile}, "key_file": {keyFile}}
	s.URL = "rediss://" + s.Addr + "?" + files.Encode()
	return s
}

// writeCertificate makes one self-signed certificate to serve as authority, server and client.
func writeCertificate(certFile, keyFile string) error {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return err
	}
	template := &x509.Certificate{
		Subject:               pkix.Name{CommonName: "redistest"},
		IPAddresses:           []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore:             time.Now().Add(-time.Hour),
		NotAfter:              time.Now().Add(24 * time.Hour),
		IsCA:                  true,
		BasicConstraintsValid: true,
	}
	certDER, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return err
	}
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return err
	}
	if err := os.WriteFile(certFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certDER}), 0o600); err != nil {
		return err
	}
	return os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER}), 0o600)
}
