package players_test

import (
	"io"
	"log/slog"
	"testing"

	"example.com/recess/internal/store/stores"
	"example.com/recess/internal/testkit/growth"
	"example.com/recess/players"
	"example.com/recess/rooms"
)

// BenchmarkGrowth gives figures of docs/operators/growth.md.
func BenchmarkGrowth(b *testing.B) {
	b.Run("players", func(b *testing.B) { growth.OnBothStores(b, 300, ratedPlayers) })
	b.Run("games", func(b *testing.B) { growth.OnBothStores(b, 200, playerOfGames) })
}

// settle plays enough games for a place on the leaderboard.
func (m member) settle() {
	for n := range settledAfter {
		m.count(m.duel(n))
	}
}

const settledAfter = 12

// ratedPlayers are all on one leaderboard.
func ratedPlayers(b *testing.B, where stores.Config, size int) []growth.Op {
	m, n := newMemberOn(b, where), settledAfter
	m.settle()
	growth.Fill(size-1, func(int) { m.another().settle() })
	same(b, len(m.leaders()), 100)
	backups := rooms.New(m.db, rooms.Config{Log: slog.New(slog.DiscardHandler)})
	b.Cleanup(backups.Close)
	return []growth.Op{
		{Name: "rate", Do: func() { n++; m.count(m.duel(n)) }},
		{Name: "board-afresh", Before: func() { m.Service = players.New(m.db, players.Config{}) }, Do: func() { m.leaders() }},
		{Name: "board", Before: func() { m.leaders() }, Do: func() { m.leaders() }},
		{Name: "export", Do: func() { must(backups.Backups.Export(b.Context(), io.Discard)) }},
		{Name: "create", Do: func() { m.another() }},
	}
}

func playerOfGames(b *testing.B, where stores.Config, size int) []growth.Op {
	m, n := newMemberOn(b, where), 0
	rate := func() { n++; m.count(m.duel(n)) }
	for range size {
		rate()
	}
	return []growth.Op{
		{Name: "history", Do: func() { must(m.History.List(b.Context(), m.Caller, 0, 20)) }},
		{Name: "download", Do: func() { must(m.History.Download(b.Context(), m.Caller)) }},
		{Name: "rate", Do: rate},
	}
}
