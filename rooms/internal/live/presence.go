package live

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"example.com/recess/games"
	"example.com/recess/rooms/internal/state"
)

// graceFactor is how many times AwayAfter a game waits for someone who is away before it goes on without them.
const graceFactor = 3

// presence is who is here. It is soft state that hubs tell each other and that expires by itself;
// the log is told only what rules need, such as that a member is away or back.
type presence struct {
	room     *replica
	audience *audience
	members  map[state.MemberID]*sighting
	peers    map[string]peer
	// trustedFrom is the start of the time in which this hub can't have missed anyone, and
	// dealtBefore is how many tables had been dealt by then.
	trustedFrom           time.Time
	dealtBefore           int
	lookedAt, signalledAt time.Time
	signalledSpectators   int
}

// A sighting is what is known of when a member or the host was last here.
type sighting struct {
	// at is by any hub's word, and dealt is how many tables had been dealt by then.
	at    time.Time
	dealt int
	// unsignalled is set when this hub has seen them since it last told the others.
	unsignalled bool
	// disconnected is set from when their last socket here closes until they are seen again.
	disconnected bool
	reportedBack time.Time
}

// A peer is another hub that has the room open.
type peer struct {
	spectators int
	heard      time.Time
}

// A beacon is what a hub tells its peers.
type beacon struct {
	Hub        string           `json:"hub"`
	Members    []state.MemberID `json:"members,omitempty"`
	Spectators int              `json:"spectators,omitempty"`
	Reactions  counts           `json:"reactions,omitempty"`
}

func newPresence(room *replica, audience *audience) *presence {
	return &presence{room: room, audience: audience, members: map[state.MemberID]*sighting{}, peers: map[string]peer{}}
}

// distrust is for when this hub may have missed someone's being here.
func (p *presence) distrust() {
	if p.trustedFrom = time.Now(); p.room.state != nil {
		p.dealtBefore = p.room.state.Tables.Dealt
	}
}

// sightingOf counts someone who is new to this hub as just seen.
func (p *presence) sightingOf(id state.MemberID) *sighting {
	if p.members[id] == nil {
		p.members[id] = &sighting{at: time.Now()}
	}
	return p.members[id]
}

func (p *presence) noteSeen(id state.MemberID) *sighting {
	seen := p.sightingOf(id)
	seen.at, seen.disconnected = time.Now(), false
	if p.room.state != nil { // a beacon can come while the room loads
		seen.dealt = p.room.state.Tables.Dealt
	}
	return seen
}

// markSeen notes that a member or the host is here, on this hub.
func (p *presence) markSeen(id state.MemberID) {
	if id.IsMember() || id == state.Host {
		p.noteSeen(id).unsignalled = true
	}
}

// saw also tells the log at once, if that is waiting to hear of them.
func (p *presence) saw(id state.MemberID) {
	p.markSeen(id)
	room := p.room.state
	if !room.IsAway(id) && room.Queue.CheckInDue(id) == 0 && !room.Competition.IsNoShow(id) {
		return
	}
	if seen := p.sightingOf(id); time.Since(seen.reportedBack) > retryAfter {
		seen.reportedBack = time.Now()
		p.room.append(&state.BackEntry{Members: []state.MemberID{id}})
	}
}

func (p *presence) seeConnected() {
	for id, feeds := range p.audience.byMember {
		if anyAnswers(feeds) {
			p.saw(id)
		}
	}
}

func (p *presence) upkeep(now time.Time) {
	awayAfter := p.room.hub.AwayAfter
	if now.Sub(p.lookedAt) < awayAfter/15 {
		return
	}
	if now.Sub(p.lookedAt) > awayAfter/3+upkeepEvery {
		p.distrust() // this hub was frozen
	}
	p.lookedAt = now
	p.seeConnected()
	p.reportAway(now.Add(-awayAfter))
	p.countWatchers(now.Add(-awayAfter))
	if now.Sub(p.signalledAt) >= awayAfter/3 || p.audience.spectators != p.signalledSpectators {
		p.signal(now, nil)
	}
}

func (p *presence) reportAway(since time.Time) {
	var away []state.MemberID
	for id := range p.room.state.Expected {
		if later(p.sightingOf(id).at, p.trustedFrom).Before(since) {
			away = append(away, id)
		}
	}
	if away != nil {
		p.reportNoShows(away)
		p.room.append(&state.AwayEntry{Members: away, Grace: p.grace()})
	}
}

func (p *presence) grace() games.Millis {
	return graceFactor * games.Millis(p.room.hub.AwayAfter.Milliseconds())
}

// tablesChanged reports those who closed the page just before their game ended, since they forfeit it.
// One who had only moved to another hub is reported back by that one, at once.
func (p *presence) tablesChanged(changes state.Changes) {
	for _, table := range changes.Ended {
		var gone []state.MemberID
		for _, seat := range table.Seats {
			if seen := p.members[seat.Member]; seen != nil && seen.disconnected && !p.room.state.IsAway(seat.Member) {
				gone = append(gone, seat.Member)
			}
		}
		if gone != nil && p.room.state.Tables.AbsenceForfeits(table) {
			p.room.append(&state.AwayEntry{Members: gone, Grace: p.grace(), Table: table.ID})
		}
	}
	for _, table := range changes.Tables {
		for _, seat := range table.Seats {
			if !table.Live() && anyAnswers(p.audience.byMember[seat.Member]) {
				p.saw(seat.Member)
			}
		}
	}
}

// tablesDealt doesn't wait until the disconnected count as away, since the round may be over by then.
func (p *presence) tablesDealt() {
	var gone []state.MemberID
	for id, seen := range p.members {
		if seen.disconnected {
			gone = append(gone, id)
		}
	}
	p.reportNoShows(gone)
}

// reportNoShows tells the log which of some members were last seen before they were seated. Of a deal
// that this hub may not have watched, it speaks only while they could still turn up and prove it wrong.
func (p *presence) reportNoShows(ids []state.MemberID) {
	room := p.room.state
	ids = slices.DeleteFunc(slices.Clone(ids), func(id state.MemberID) bool {
		c := &room.Competition
		return !c.CalledSince(id, p.sightingOf(id).dealt) || !c.CalledSince(id, p.dealtBefore) && !c.CanTurnUp(id)
	})
	if len(ids) > 0 {
		p.room.append(&state.NoShowEntry{Members: ids, Dealt: room.Tables.Dealt})
	}
}

func (p *presence) countWatchers(since time.Time) {
	maps.DeleteFunc(p.peers, func(_ string, peer peer) bool { return peer.heard.Before(since) })
	watchers := p.audience.spectators
	for _, peer := range p.peers {
		watchers += peer.spectators
	}
	p.audience.setWatchers(watchers)
}

// signal tells the peers who has been seen here, and of any reactions.
func (p *presence) signal(now time.Time, reactions counts) {
	hub := p.room.hub
	if !hub.Shared {
		return
	}
	news := beacon{Hub: hub.id, Spectators: p.audience.spectators, Reactions: reactions}
	for id, seen := range p.members {
		if seen.unsignalled {
			news.Members, seen.unsignalled = append(news.Members, id), false
		}
	}
	p.signalledAt, p.signalledSpectators = now, news.Spectators
	if data, err := json.Marshal(news); err == nil {
		hub.Store.Signal(p.room.code, data)
	}
}

func (p *presence) hear(news beacon) {
	if _, known := p.peers[news.Hub]; !known {
		p.signalledAt = time.Time{} // so that the newcomer soon hears from this hub too
	}
	p.peers[news.Hub] = peer{news.Spectators, time.Now()}
	for _, id := range news.Members {
		p.noteSeen(id)
	}
}
