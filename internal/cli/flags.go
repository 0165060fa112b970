package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"os"
	"regexp"
	"strings"
	"time"

	"example.com/recess/internal/store/stores"
	"example.com/recess/rooms"
)

const day = 24 * time.Hour

// oneDash finds flags as package flag spells them.
var oneDash = regexp.MustCompile(` -([a-z])`)

// settings are what the flags say.
type settings struct {
	addr, adminAddr, publicURL string
	proxies                    []netip.Prefix
	drainDelay                 time.Duration
	domain                     domainSettings
	backupDir                  string
	keepBackups                int
	store                      stores.Config
	rooms                      rooms.Config
	// args are those after the flags.
	args []string

	addressLimits, public, logJSON bool
	logLevel                       slog.Level
}

func (s *settings) flags() *flag.FlagSet {
	flags, r := flag.NewFlagSet("hub", flag.ContinueOnError), &s.rooms
	flags.StringVar(&s.addr, "addr", "", "the `host:port` to listen on (default :8080, or :80 with --domain)")
	s.domain.addFlags(flags)
	flags.StringVar(&s.store.Data, "data", defaultDataFolder(), "the embedded store's `folder`")
	flags.StringVar(&s.store.Redis, "redis", "", "a Redis `URL`; with it, hubs share rooms")
	flags.StringVar(&s.store.RedisPrefix, "redis-prefix", "recess", "the `prefix` of every key and channel")
	flags.BoolVar(&s.store.RedisMayLose, "redis-may-lose", false, "start on a Redis whose settings can lose rooms")
	flags.StringVar(&s.backupDir, "backup-dir", "", "a `folder` in which to keep a backup of each day")
	flags.IntVar(&s.keepBackups, "keep-backups", 14, "how many daily backups are kept")
	flags.Func("public-url", "the `URL` that links and QR codes name (default: this machine's LAN address)", s.setPublicURL)
	flags.StringVar(&s.adminAddr, "admin-addr", "", "a separate `host:port` for /metrics and pprof")
	flags.Func("trusted-proxies", "comma-separated addresses or `CIDRs` whose X-Forwarded-For is believed", s.setProxies)
	flags.StringVar(&r.CreationKey, "creation-key", "", "a `key` without which nobody can make a room")
	flags.BoolVar(&s.public, "public", true, "false turns off public rooms, \"play now\" and /tv")
	flags.BoolVar(&s.addressLimits, "address-limits", true, "false lifts every per-address cap, for load tests")

	flags.IntVar(&r.RoomsPerHour, "rooms-per-hour", 1000, "new rooms an hour from one address")
	flags.IntVar(&r.ConnectionsPerAddress, "connections-per-address", 5000, "sockets and polls from one address")
	flags.IntVar(&r.MaxConnections, "max-connections", 50_000, "sockets on this hub")
	flags.IntVar(&r.MaxMembers, "max-members", 2000, "members of a new competition")
	flags.IntVar(&r.MaxLog, "max-log", 2_000_000, "entries in a room's log")
	flags.IntVar(&r.MaxLogBytes, "max-log-bytes", 256<<20, "bytes in a room's log")
	flags.IntVar(&r.CommandRate, "command-rate", 30, "commands a second from a member, in bursts of twice as many")
	flags.Var(span(&r.KeepCasual, 7*day), "keep-casual", "how long a casual room is kept after its last use")
	flags.Var(span(&r.KeepCompetition, 400*day), "keep-competitions", "how long a competition is kept after its last use")

	flags.Var(span(&r.AwayAfter, 15*time.Second), "away-after", "how long a member may be unseen before they are away; games go on without them after four times as long")
	flags.Var(span(&r.IdleAfter, time.Minute), "idle-after", "how long an unused room stays in memory")
	flags.Var(span(&r.SocketTimeout, 25*time.Second), "silent-after", "how long a silent connection is kept")
	flags.Var(span(&s.store.Linger, 4*time.Millisecond), "linger", "how long a busy hub's commits wait for company")
	flags.Var(span(&s.drainDelay, 0), "drain-delay", "how long /readyz fails before clients are sent elsewhere, on stopping")
	flags.TextVar(&s.logLevel, "log-level", slog.LevelInfo, "the least `level` logged: debug, info, warn or error")
	flags.BoolVar(&s.logJSON, "log-json", false, "log as JSON")
	return flags
}

// parse reads the environment and then the arguments, of which at most maxArgs may follow the flags.
func (p program) parse(args []string, maxArgs int) (*settings, error) {
	s := new(settings)
	flags := s.flags()
	flags.SetOutput(io.Discard)
	err := errors.Join(readEnvironment(flags), flags.Parse(args))
	if errors.Is(err, flag.ErrHelp) {
		printHelp(p.stdout, usage, s.flags())
		return nil, flag.ErrHelp
	}
	if s.args = flags.Args(); err == nil && len(s.args) > maxArgs {
		err = fmt.Errorf("%q is out of place: flags come first, and a switch is written --flag=false", s.args[maxArgs])
	}
	if err == nil {
		err = cmp.Or(checkLimits(flags, s), s.settleAddresses())
	}
	if err != nil {
		return nil, usageError{fmt.Errorf(`%s: see "hub help"`, oneDash.ReplaceAllString(err.Error(), " --$1"))}
	}
	s.rooms.Games, s.rooms.NoPublic, s.rooms.NoAddressLimits = p.games, !s.public, !s.addressLimits
	s.rooms.Log = slog.New(slog.NewTextHandler(p.stderr, &slog.HandlerOptions{Level: s.logLevel}))
	if s.logJSON {
		s.rooms.Log = slog.New(slog.NewJSONHandler(p.stderr, &slog.HandlerOptions{Level: s.logLevel}))
	}
	return s, nil
}

func readEnvironment(flags *flag.FlagSet) (err error) {
	flags.VisitAll(func(f *flag.Flag) {
		name := "HUB_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" {
			if bad := f.Value.Set(value); bad != nil {
				err = errors.Join(err, fmt.Errorf("invalid value %q for %s: %w", value, name, bad))
			}
		}
	})
	return err
}

func checkLimits(flags *flag.FlagSet, s *settings) (err error) {
	flags.VisitAll(func(f *flag.Flag) {
		if getter, ok := f.Value.(flag.Getter); ok {
			if n, number := getter.Get().(int); number && n < 0 {
				err = fmt.Errorf("the flag -%s can't be negative; 0 lifts it", f.Name)
			}
		}
	})
	const shortest = 100 * time.Millisecond
	if s.rooms.AwayAfter < shortest || s.rooms.SocketTimeout < shortest {
		return fmt.Errorf("the flags -away-after and -silent-after must be at least %v", shortest)
	}
	return err
}

func printHelp(w io.Writer, usage string, flags *flag.FlagSet) {
	fmt.Fprint(w, usage, "\n")
	flags.VisitAll(func(f *flag.Flag) {
		kind, help := flag.UnquoteUsage(f)
		if kind == "value" {
			kind = "duration"
		}
		if f.DefValue != "" {
			help += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(w, "  %s\n      %s\n", strings.TrimSpace("--"+f.Name+" "+kind), help)
	})
}
