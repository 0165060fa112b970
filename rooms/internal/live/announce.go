package live

import (
	"time"

	"example.com/recess/games"
	"example.com/recess/rooms/internal/state"
	"example.com/recess/rooms/internal/store"
)

const (
	// Up to these, clients are written to by whoever applied the entry. Beyond, by a sweep.
	inlineTables  = 4
	inlineMembers = 16
	// A competition's room message goes out no more often than this, unless its headline changes.
	classPace = 250 * time.Millisecond
	hallPace  = time.Second
)

// announcer decides who is told of a change, and when.
type announcer struct {
	// revision counts changes to anyone's room message. Everyone is due those up to published.
	revision, published int64
	// changedSeq is the last entry to change a player's room message. roomSeq is the last such
	// that has been published, and wallSeq the same for spectators.
	changedSeq, roomSeq, wallSeq store.Seq
	playersOwed                  bool
	publishedAt                  int64
	headline                     headline

	views map[string]*tableView
	// walls caches spectators' room message, without the code and with it.
	walls [2]part
	// shownClock keeps corrections of the estimate from making "now" run backwards.
	shownClock games.Millis
}

// A headline is what nobody should hear of late.
type headline struct {
	epoch, round int
	phase        state.Phase
	ends         games.Millis
}

func (r *Room) announce(changes state.Changes) {
	for _, table := range changes.Tables {
		r.tableChanged(table, len(changes.Tables) <= inlineTables)
	}
	for _, table := range changes.Dropped {
		delete(r.views, table.ID)
	}
	if len(changes.Tables) > inlineTables {
		r.tellPlayers()
	}
	if changes.Tokens {
		r.checkTokens()
	}
	if changes.Room {
		r.changedSeq = r.state.Seq
		r.noticeRaces()
	}
	if changes.Room || changes.Scores {
		r.roomChanged(changes.Room)
	}
	r.wakePolls()
}

func (r *Room) tableChanged(table *state.Table, inline bool) {
	if table.Panic != "" {
		r.hub.Log.Error("a game's rules failed, and its table has ended", "game", table.Game, "cause", table.Panic)
		table.Panic = ""
	}
	r.stirBots(table)
	if view := r.views[table.ID]; view != nil {
		view.outdate(r.state.Seq)
		if view.watched {
			r.audience.Wake()
		}
	}
	switch {
	case !inline:
	case r.state.Casual():
		r.tellPlayers()
	default:
		for _, seat := range table.Seats {
			for _, client := range r.clients[seat.Member] {
				client.poke()
			}
		}
	}
}

func (r *Room) tellPlayers() {
	if len(r.clients) > inlineMembers {
		r.players.Wake()
		return
	}
	for _, clients := range r.clients {
		for _, client := range clients {
			client.poke()
		}
	}
}

func (r *Room) checkTokens() {
	for client := range r.everyone {
		if err := client.checkToken(); err != nil {
			client.dismiss(err)
		}
	}
}

func (r *Room) noticeRaces() {
	races := r.state.Races()
	if r.racing.Swap(races) || !races {
		return
	}
	for client := range r.everyone {
		client.reportRoundTrip()
	}
}

func (r *Room) roomChanged(forPlayers bool) {
	r.revision++
	r.playersOwed = r.playersOwed || forPlayers
	headline := headline{r.state.Epoch, r.state.Round, r.state.Phase, r.state.Ends}
	if headline != r.headline || r.hub.now() >= r.publishAt() {
		r.headline = headline
		r.publish()
	}
}

func (r *Room) publishAt() int64 {
	switch {
	case r.state.Casual():
		return r.publishedAt
	case len(r.state.Members) <= state.ListedMembers:
		return r.publishedAt + classPace.Milliseconds()
	}
	return r.publishedAt + hallPace.Milliseconds()
}

func (r *Room) publish() {
	r.published, r.publishedAt = r.revision, r.hub.now()
	r.roomSeq, r.wallSeq = r.changedSeq, r.state.Seq
	if r.playersOwed {
		r.playersOwed = false
		r.tellPlayers()
	}
	r.audience.Wake()
}

// forgetViews has everything sent afresh.
func (r *Room) forgetViews() {
	r.views, r.headline, r.shownClock = map[string]*tableView{}, headline{}, 0
	for client := range r.everyone {
		client.told = told{reactionsShown: r.reactionRound}
		client.poke()
	}
}
