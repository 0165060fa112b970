package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"example.com/recess/classes"
	"example.com/recess/internal/store/stores"
	"example.com/recess/players"
	"example.com/recess/rooms"
	"example.com/recess/web"
)

// drainTimeout keeps a whole stop within the ten seconds that supervisors usually allow.
const drainTimeout = 6 * time.Second

func (p program) serve(ctx context.Context, args []string) error {
	s, err := p.parse(args, 0)
	if err != nil {
		return err
	}
	var listener, secure net.Listener
	if s.domain.name == "" {
		listener, err = listen("addr", s.addr)
	} else {
		listener, secure, err = s.listenForDomain()
	}
	if err != nil {
		return err
	}
	defer listener.Close()
	failed := make(chan error, 3)
	if s.adminAddr != "" {
		admin, err := serveAdmin(s, p.stdout, failed)
		if err != nil {
			return err
		}
		defer admin.Close()
	}
	db, err := stores.Open(ctx, s.store, s.rooms.Log)
	if err != nil {
		return err
	}
	profiles := players.New(db, players.Config{NoPublic: s.rooms.NoPublic, NoAddressLimits: s.rooms.NoAddressLimits})
	s.rooms.Profiles = profiles.Results
	service := rooms.New(db, s.rooms)

	listening, _ := listener.Addr().(*net.TCPAddr)
	publicURL := func() string { return s.publicURL }
	if s.publicURL == "" {
		publicURL = followAddress(ctx, listening, p.stdout)
	}
	stopControl, err := serveControl(s, openHub{Service: service, players: profiles, publicURL: publicURL, teachersPage: s.teachersPage(listening)})
	if err != nil {
		service.Close()
		return errors.Join(err, db.Close())
	}
	config := web.Config{
		PublicURL: publicURL, TrustedProxies: s.proxies, Players: profiles,
		Version: currentVersion(), GamePages: service.GamePages(), Public: s.public, NeedsKey: s.rooms.CreationKey != "",
	}
	var stopping atomic.Bool
	config.Stopping = stopping.Load
	server := newServer(web.Handler(service, classes.New(service), config), s.rooms.Log)
	var background sync.WaitGroup
	serving, stopBackground := context.WithCancel(ctx)
	ready := func() { fmt.Fprintf(p.stdout, "\n  Recess is ready: %s\n\n", publicURL()) }
	fmt.Fprintf(p.stdout, "Listening on %s\n", listening)
	if secure == nil {
		ready()
	} else {
		fmt.Fprintf(p.stdout, "HTTPS on %s\n", secure.Addr())
		site := s.newSite(db, listener, secure)
		server.Handler = site.Handler(server.Handler)
		go func() { failed <- server.Serve(site.Listener(secure, s.proxies)) }()
		background.Go(func() { site.Run(serving, ready) })
	}
	go func() { failed <- server.Serve(listener) }()
	if s.store.Redis == "" {
		s.rooms.Log.Info("serving", "version", config.Version, "data", s.store.Data)
	} else {
		s.rooms.Log.Info("serving", "version", config.Version, "redis_prefix", s.store.RedisPrefix)
	}
	background.Go(func() { backUpDaily(serving, s, db, service.Backups) })
	background.Go(func() { p.attendDesktop(serving, s, s.teachersPage(listening), service) })

	select {
	case err = <-failed:
	case <-ctx.Done():
		s.rooms.Log.Info("stopping")
		stopping.Store(true)
		time.Sleep(s.drainDelay)
	}
	stopBackground()
	stopControl()
	drain(server, service)
	background.Wait()
	return errors.Join(err, db.Close())
}

func drain(server *http.Server, service *rooms.Service) {
	ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	service.Drain(ctx)
	// Every command has been answered, so whatever is still open can be asked again elsewhere.
	ctx, cancel = context.WithTimeout(ctx, time.Second)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close()
	}
	service.Close()
}

// A portError is a failure to listen where a flag says.
type portError struct {
	error
	flag string
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		advice := "stop what is using it"
		if errors.Is(err, os.ErrPermission) && runtime.GOOS == "linux" {
			advice = "give the hub the right to low ports (CAP_NET_BIND_SERVICE)"
		}
		err = fmt.Errorf("can't listen on %q (%w): %s, or choose another, as in --%s :8081", address, failure.Err, advice, flag)
		return nil, portError{err, flag}
	}
	return listener, err
}

func newServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		// These outlast a long poll that has first waited in the queue for guessers.
		ReadTimeout:    time.Minute,
		WriteTimeout:   time.Minute,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 16 << 10,
		// Its lines name clients' addresses, which stay out of ordinary logs.
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelDebug),
	}
}

// serveAdmin also gives the settings the registry whose metrics it serves.
func serveAdmin(s *settings, stdout io.Writer, failed chan<- error) (*http.Server, error) {
	listener, err := listen("admin-addr", s.adminAddr)
	if err != nil {
		return nil, err
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	s.rooms.Metrics = registry

	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	server := newServer(mux, s.rooms.Log)
	go func() { failed <- server.Serve(listener) }()
	fmt.Fprintf(stdout, "Metrics and profiles on %s\n", listener.Addr())
	return server, nil
}
