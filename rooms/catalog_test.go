package rooms_test

import (
	"testing"
	"testing/synctest"
	"time"

	"example.com/recess/games"
	"example.com/recess/games/set"
	"example.com/recess/games/war"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/store/stores"
	"example.com/recess/internal/store/storetest"
	"example.com/recess/internal/testkit/growth"
	"example.com/recess/internal/testkit/testgame"
	"example.com/recess/rooms"
)

type dailyGame struct{ testgame.Game }

func (g dailyGame) Info() games.Info {
	info := g.Game.Info()
	info.Daily = games.Options{"turn": []byte("4321")}
	return info
}

func TestTheCatalogGivesTheDefaultGameAndTheDailyPuzzle(t *testing.T) {
	serve := func(all ...games.Game) *hub {
		return openHub(t, stores.Config{Data: t.TempDir()}, rooms.Config{Games: all})
	}
	s := serve(war.Game{}, dailyGame{}, set.Game{})
	if game := s.Queue.DefaultGame(); game != "war" {
		t.Errorf("the default game is %s", game)
	}
	seat := must(s.Daily.Start(t.Context(), rooms.Caller{}, 0))
	room := decoded(s.read(rooms.Caller{Room: seat.Code, Token: seat.Token})).([]any)[0]
	if lack := lacks(room, map[string]any{"game": "count", "options": map[string]any{"turn": 4321.0}}, "the daily room"); lack != "" {
		t.Error(lack)
	}
	if _, err := serve(war.Game{}).Daily.Start(t.Context(), rooms.Caller{}, 0); refusal.Code(err) != "not_found" {
		t.Errorf("without a daily puzzle: %v", err)
	}
}

func TestAFullListOfPublicRoomsIsNotReadForEachVisitor(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := openHub(t, stores.Config{Data: t.TempDir()}, rooms.Config{NoAddressLimits: true})
		listed := func() int { return len(must(s.PublicRooms(t.Context()))) }
		growth.Fill(99, func(int) { s.create(`{"game":"set","public":true}`) })
		storetest.Equal(t, listed(), 99)
		last := s.create(`{"game":"set","public":true}`)
		storetest.Equal(t, listed(), 100)
		must(0, s.Deleter.Delete(t.Context(), hostOf(last), false))
		storetest.Equal(t, listed(), 99)

		s.create(`{"game":"set","public":true}`)
		members := func() (count int) {
			for _, listing := range must(s.PublicRooms(t.Context())) {
				count += listing.Members
			}
			return count
		}
		storetest.Equal(t, members(), 0)
		must(0, s.store.Index(t.Context(), "public", "ELSEWHERE", []byte(`{"game":"set","members":3}`), time.Minute))
		storetest.Equal(t, members(), 0)
		time.Sleep(time.Second)
		storetest.Equal(t, members(), 3)
	})
}
