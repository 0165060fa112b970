package redistest

import (
	"slices"
	"strconv"
	"testing"
)

const slotCount = 16384

// A Cluster is three primaries, each with a third of the slots at first.
type Cluster struct {
	URL       string
	Primaries []*Server

	t       testing.TB
	busPort map[*Server]string
	owners  [slotCount]*Server
}

// StartCluster returns once every node is serving.
func StartCluster(t testing.TB) *Cluster {
	t.Helper()
	const size = 3
	c := &Cluster{t: t, busPort: map[*Server]string{}}
	for i := range size {
		node := c.startNode()
		first, end := slotCount*i/size, slotCount*(i+1)/size
		node.Do("cluster", "set-config-epoch", i+1)
		node.Do("cluster", "addslotsrange", first, end-1)
		for slot := first; slot < end; slot++ {
			c.owners[slot] = node
		}
		c.introduce(node)
		c.Primaries = append(c.Primaries, node)
	}
	for _, node := range c.Primaries {
		node.awaitReply("cluster_state:ok", "cluster", "info")
	}
	c.URL = c.Primaries[0].URL + "?addr=" + c.Primaries[1].Addr
	return c
}

func (c *Cluster) startNode() *Server {
	c.t.Helper()
	return start(c.t, login{}, func(s *Server) []string {
		c.busPort[s] = freePort(c.t)
		// Clients aren't told of a replica until something has been replicated, if only a ping.
		return s.plain("--cluster-enabled", "yes", "--cluster-port", c.busPort[s], "--repl-ping-replica-period", "1")
	})
}

func (c *Cluster) introduce(node *Server) {
	c.t.Helper()
	for _, other := range c.Primaries {
		node.Do("cluster", "meet", "127.0.0.1", other.port(), c.busPort[other])
	}
	for _, other := range c.Primaries {
		node.awaitReply(other.id(), "cluster", "nodes")
		other.awaitReply(node.id(), "cluster", "nodes")
	}
}

func (s *Server) id() string {
	s.t.Helper()
	return s.Do("cluster", "myid")
}

func (c *Cluster) slot(key string) int {
	c.t.Helper()
	slot, err := strconv.Atoi(c.Primaries[0].Do("cluster", "keyslot", key))
	c.Primaries[0].must(err)
	return slot
}

// Owner returns the primary that serves a key. A room's code serves as the key of all that is the room's.
func (c *Cluster) Owner(key string) *Server {
	c.t.Helper()
	return c.owners[c.slot(key)]
}

// MoveSlot moves a key's slot to another primary, by the steps that resharding takes.
func (c *Cluster) MoveSlot(key string) {
	c.t.Helper()
	c.MoveSlotSlowly(key, func() {})
}

// MoveSlotSlowly calls halfway once, when one of the slot's keys has moved and the others haven't.
func (c *Cluster) MoveSlotSlowly(key string, halfway func()) {
	c.t.Helper()
	slot := c.slot(key)
	from := c.owners[slot]
	to := c.Primaries[(slices.Index(c.Primaries, from)+1)%len(c.Primaries)]
	to.Do("cluster", "setslot", slot, "importing", from.id())
	from.Do("cluster", "setslot", slot, "migrating", to.id())
	for i, moving := range from.Strings("cluster", "getkeysinslot", slot, 1<<20) {
		from.Do("migrate", "127.0.0.1", to.port(), moving, 0, waitLimit.Milliseconds())
		if i == 0 {
			halfway()
		}
	}
	for _, node := range append([]*Server{to, from}, c.Primaries...) {
		node.Do("cluster", "setslot", slot, "node", to.id())
	}
	c.owners[slot] = to
}

// Failover gives a primary a replica, kills it once that has caught up, and promotes the replica.
func (c *Cluster) Failover(primary *Server) {
	c.t.Helper()
	replica := c.startNode()
	c.introduce(replica)
	replica.Do("cluster", "replicate", primary.id())
	replica.awaitReply("cluster_state:ok", "cluster", "info")
	AwaitReplica(primary, replica)
	primary.Kill()
	replica.Do("cluster", "failover", "takeover")
	c.Primaries[slices.Index(c.Primaries, primary)] = replica
	for slot, owner := range &c.owners {
		if owner == primary {
			c.owners[slot] = replica
		}
	}
}
