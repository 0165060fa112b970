// Package https serves one name over TLS, with a certificate that certmagic gets and renews and that hubs share
// through their store. It contacts nobody but the authority.
package https

import (
	"context"
	"crypto/x509"
	"errors"
	"log/slog"
	"net"
	"sync/atomic"
	"time"

	"github.com/caddyserver/certmagic"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"

	"example.com/recess/internal/store"
)

// LetsEncrypt is the address of that authority's directory.
const LetsEncrypt = certmagic.LetsEncryptProductionCA

// Config says which name is served, and who vouches for it.
type Config struct {
	// Domain is as ParseDomain returns it, and URL is where plain requests are sent.
	Domain, URL string
	// Authority is the address of an ACME directory. Roots, if set, vouch for that in place of the system's.
	Authority string
	Roots     *x509.CertPool
	// Plain and Secure are where the hub listens, and so where the authority's checks arrive.
	Plain, Secure *net.TCPAddr
	Records       store.Records
	Log           *slog.Logger
	// Metrics may be nil.
	Metrics prometheus.Registerer
	// CheckEvery is how often the certificate's age is looked at. The default is ten minutes.
	CheckEvery time.Duration
}

// A Site is a name and its certificate. Its methods may be called concurrently.
type Site struct {
	config Config
	cache  *certmagic.Cache
	magic  *certmagic.Config
	issuer *certmagic.ACMEIssuer
	// failure is why the latest attempt failed, if it did.
	failure atomic.Pointer[cause]
}

// New returns a site that has no certificate until it is Run, which it must be.
func New(config Config) *Site {
	if config.Authority == "" {
		panic("https: no authority is named") // certmagic would choose a public one.
	}
	// Its lines name clients' addresses, which stay out of ordinary logs.
	debug := zapcore.AddSync(slog.NewLogLogger(config.Log.Handler(), slog.LevelDebug).Writer())
	log := zap.New(zapcore.NewCore(zapcore.NewConsoleEncoder(zapcore.EncoderConfig{MessageKey: "message"}), debug, zap.InfoLevel))

	s := &Site{config: config}
	s.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert:   func(certmagic.Certificate) (*certmagic.Config, error) { return s.magic, nil },
		RenewCheckInterval: config.CheckEvery, Logger: log,
	})
	s.magic = certmagic.New(s.cache, certmagic.Config{
		Storage:             newStorage(config.Records, config.Domain, func(err error) { s.report(causeStore, err) }),
		DisableStorageCheck: true, // Taking a lock shows the same.
		OCSP:                certmagic.OCSPConfig{DisableStapling: true},
		DefaultServerName:   config.Domain,
		OnEvent:             s.hear,
		ShouldEmitFunc:      func(event string) bool { return event != "tls_get_certificate" },
		Logger:              log,
	})
	// certmagic leaves the checks to the hub's own listeners when it finds their ports taken.
	issuer := certmagic.ACMEIssuer{
		CA: config.Authority, TrustedRoots: config.Roots, Agreed: true, Logger: log,
		AltHTTPPort: config.Plain.Port, AltTLSALPNPort: config.Secure.Port,
	}
	if !config.Secure.IP.IsUnspecified() {
		issuer.ListenHost = config.Secure.IP.String()
	}
	s.issuer = certmagic.NewACMEIssuer(s.magic, issuer)
	s.magic.Issuers = []certmagic.Issuer{s.issuer}

	promauto.With(config.Metrics).NewGaugeFunc(
		prometheus.GaugeOpts{Name: "recess_certificate_expiry_timestamp_seconds", Help: "When this hub's certificate ends, or 0."},
		func() float64 { return float64(s.expiry().Unix()) })
	return s
}

// Run loads or gets the certificate, calls ready, and has it renewed until the context ends.
func (s *Site) Run(ctx context.Context, ready func()) {
	defer s.cache.Stop()
	// certmagic's own ManageAsync gives up for good if the store is away at the wrong moment.
	for err := s.load(ctx); err != nil; err = s.load(ctx) {
		wait := 5 * time.Second
		if _, refused := errors.AsType[certmagic.ErrNoRetry](err); refused {
			wait = time.Hour
		} else if ctx.Err() == nil {
			s.report(causeStore, err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
	_ = s.cache.RenewManagedCertificates(ctx) // It only starts a renewal, if one is due.
	ready()
	<-ctx.Done()
}

// load goes on asking the authority, less and less often, until the store has a certificate.
func (s *Site) load(ctx context.Context) error {
	if err := s.magic.ObtainCertAsync(ctx, s.config.Domain); err != nil {
		return err
	}
	_, err := s.magic.CacheManagedCertificate(ctx, s.config.Domain)
	return err
}

// expiry is the start of Unix time while there is no certificate.
func (s *Site) expiry() time.Time {
	if certificates := s.cache.AllMatchingCertificates(s.config.Domain); len(certificates) > 0 {
		return certificates[0].Leaf.NotAfter
	}
	return time.Unix(0, 0)
}

func (s *Site) hear(ctx context.Context, event string, data map[string]any) error {
	switch err, _ := data["error"].(error); {
	case event == "cert_obtained":
		s.failure.Store(nil)
		s.config.Log.Info("got a certificate", "domain", s.config.Domain, "renewal", data["renewal"])
	case event == "cert_failed" && ctx.Err() == nil:
		s.report(causeOf(err), err)
	}
	return nil
}

func (s *Site) report(why *cause, err error) {
	s.failure.Store(why)
	s.config.Log.Error("can't get a certificate, and will try again", "domain", s.config.Domain, "cause", why.name, "advice", why.advice, "error", err)
}
