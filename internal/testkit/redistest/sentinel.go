package redistest

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

const masterName = "recess"

// A Sentinel is a primary and its replica, watched by one sentinel. All three have passwords.
type Sentinel struct {
	URL                       string
	Primary, Replica, Watcher *Server
}

// StartSentinel returns once the replica is fit to take over.
func StartSentinel(t testing.TB) *Sentinel {
	t.Helper()
	node := func(settings ...string) *Server {
		return start(t, login{password: Password}, func(s *Server) []string {
			return s.plain(append(settings, "--requirepass", Password, "--masterauth", Password)...)
		})
	}
	primary := node()
	replica := node("--replicaof", "127.0.0.1", primary.port())
	awaitLink(primary, replica)

	const watcherPassword = "other-" + Password
	watcher := start(t, login{password: watcherPassword}, func(s *Server) []string {
		file := filepath.Join(s.Dir, "sentinel.conf")
		s.must(os.WriteFile(file, fmt.Appendf(nil,
			"bind 127.0.0.1\nport %s\nrequirepass %s\nsentinel monitor %s 127.0.0.1 %s 1\nsentinel auth-pass %[3]s %[5]s\n",
			s.port(), watcherPassword, masterName, primary.port(), Password), 0o600))
		return []string{file, "--sentinel"}
	})
	watcher.awaitReply("master-link-status ok", "sentinel", "replicas", masterName)

	query := url.Values{"master_name": {masterName}, "sentinel_password": {watcherPassword}}
	address := url.URL{Scheme: "redis", User: url.UserPassword("", Password), Host: watcher.Addr, RawQuery: query.Encode()}
	return &Sentinel{URL: address.String(), Primary: primary, Replica: replica, Watcher: watcher}
}

// Failover has the sentinel promote the replica, whether or not the primary is alive, and returns
// once it has. Primary and Replica change places.
func (s *Sentinel) Failover() {
	s.Watcher.t.Helper()
	s.Watcher.Do("sentinel", "failover", masterName)
	s.Watcher.awaitReply(s.Replica.Addr, "info", "sentinel")
	s.Primary, s.Replica = s.Replica, s.Primary
}

// StartReplica runs a replica of a server without a password, and returns once it has caught up.
func StartReplica(primary *Server, settings ...string) *Server {
	primary.t.Helper()
	replica := Start(primary.t, append(settings, "--replicaof", "127.0.0.1", primary.port())...)
	AwaitReplica(primary, replica)
	return replica
}

var replicationOffset = regexp.MustCompile(`master_repl_offset:(\d+)`)

// AwaitReplica waits until a replica has all that its primary has.
func AwaitReplica(primary, replica *Server) {
	primary.t.Helper()
	offset := func(s *Server) string { return replicationOffset.FindString(s.Do("info", "replication")) }
	awaitLink(primary, replica)
	await(primary.t, "the replica catches up", func() bool { return offset(primary) == offset(replica) })
}

// awaitLink asks both ends. A replica's link is up once it has the data, but its primary leaves it
// out of ROLE until it has noticed that the process that sent the data has ended.
func awaitLink(primary, replica *Server) {
	primary.t.Helper()
	replica.awaitReply("master_link_status:up", "info", "replication")
	primary.awaitReply("port="+replica.port()+",state=online", "info", "replication")
}
