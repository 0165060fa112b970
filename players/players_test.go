package players_test

import (
	"bytes"
	"log/slog"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/recess/games"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/secret"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/stores"
	"example.com/recess/internal/testkit/growth"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/players"
	"example.com/recess/rooms"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func same[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

// A member is one player of a hub.
type member struct {
	*players.Service
	players.Caller
	t  testing.TB
	db store.Store
}

func newMemberOn(t testing.TB, where stores.Config) member {
	db := must(stores.Open(t.Context(), where, slog.New(slog.DiscardHandler)))
	t.Cleanup(func() { must(0, db.Close()) })
	return member{Service: players.New(db, players.Config{}), t: t, db: db}.another()
}

func newMember(t *testing.T) member {
	t.Parallel()
	return newMemberOn(t, stores.Config{Data: t.TempDir()})
}

func (m member) another() member {
	made := must(m.Profiles.Create(m.t.Context(), secret.New(), secret.New()))
	m.Caller = players.Caller{Player: made.Player, Key: made.Key}
	return m
}

func (m member) profile() players.Private { return must(m.Profiles.ShowOwn(m.t.Context(), m.Caller)) }

func (m member) count(report rooms.ProfileReport) rooms.Gain {
	return must(m.Results.Count(m.t.Context(), report, 0))
}

var started = time.Now()

// duel is the nth against a settled player of 1500, of which the member wins every other.
func (m member) duel(n int) rooms.ProfileReport {
	return rooms.ProfileReport{
		WatchID: "room", Table: "t" + strconv.Itoa(n), Game: "set", Mode: "classic", Players: []string{m.Player, ""}, Scores: []int{1, 1},
		Rated: true, Ratings: []rooms.Rating{{Value: 1500, Deviation: 350}, {Value: 1500, Deviation: 50}},
		Result: &rooms.TableResult{Result: games.Result{Ranks: []int{1 + n%2, 2 - n%2}}}, Stamp: store.Time(started.UnixMilli() + int64(n)),
	}
}

func (m member) solo(n int, measure games.Measure, score int, millis games.Millis) rooms.ProfileReport {
	report := m.duel(n)
	report.Rated, report.Measure, report.Scores, report.Result.Millis, report.Splits = false, measure, []int{score}, millis, []games.Millis{millis}
	return report
}

func (m member) leaders() (names []string) {
	for _, leader := range must(m.Leaderboards.Top(m.t.Context(), "set", "classic")) {
		names = append(names, leader.Name)
	}
	return names
}

func TestTablesCountOnceHoweverManyHubsReportThemAtOnce(t *testing.T) {
	t.Parallel()
	for name, where := range map[string]stores.Config{"one hub": {Data: t.TempDir()}, "redis": {Redis: redistest.Start(t).URL}} {
		t.Run(name, func(t *testing.T) {
			m := newMemberOn(t, where)
			const tables, hubs = 60, 3
			var gains [hubs][tables]rooms.Gain
			var reporters sync.WaitGroup
			for hub := range hubs {
				reporters.Go(func() {
					for i := range tables {
						n := (i + hub*7) % tables
						gains[hub][n] = m.count(m.duel(n))
					}
				})
			}
			reporters.Wait()
			same(t, gains[1], gains[0])
			same(t, gains[2], gains[0])
			rating := 1500
			for n, gain := range gains[0] {
				rating += *gain.Rating.Change
				same(t, m.count(m.duel(n)), gain) // from the pages too
			}
			profile := m.profile()
			same(t, [2]int{profile.Played, profile.Ratings[0].Games}, [2]int{tables, tables})
			same(t, profile.Ratings[0].Chart[tables-1][1], int64(rating))
			same(t, m.leaders(), []string{profile.Name})
		})
	}
}

func TestHistoryComesNewestFirstInPagesAndGoesWithItsPlayer(t *testing.T) {
	m := newMember(t)
	var want, got []string
	for n := range 107 {
		m.count(m.solo(n, "", 1, 1))
		want = append([]string{"t" + strconv.Itoa(n)}, want...)
	}
	for page := (players.Games{Next: 1 << 30}); page.Next != 0; {
		page = must(m.History.List(t.Context(), m.Caller, page.Next, 20))
		for _, game := range page.Games {
			got = append(got, game.Table)
			same(t, game.Replay, "expired")
		}
	}
	same(t, got, want)
	same(t, len(must(m.History.Download(t.Context(), m.Caller)).Games), 107)

	for n := range 20 {
		m.count(m.duel(200 + n))
	}
	must(0, m.Profiles.Delete(t.Context(), m.Caller))
	same(t, m.count(m.duel(300)), rooms.Gain{})
	for item, err := range m.db.Lasting(t.Context()) {
		t.Errorf("left behind: %+v %v", item, err)
	}
}

func TestALeaderboardHasOnlySettledRatingsOfThoseNotStruck(t *testing.T) {
	m := newMember(t)
	n := 0
	for ; n == 0 || m.profile().Ratings[0].Provisional; n++ {
		same(t, m.leaders(), nil)
		m.count(m.duel(n))
	}
	name := must(m.Profiles.Rename(t.Context(), m.Caller)).Name
	same(t, m.leaders(), []string{name})

	idle := m.another()
	for n := range 20 {
		report := idle.duel(n)
		report.Stamp -= store.Time((100 * 24 * time.Hour).Milliseconds())
		if gain := idle.count(report); n == 19 {
			same(t, gain.Rating.Provisional, false)
		}
	}
	same(t, idle.profile().Ratings[0].Provisional, true)
	same(t, m.leaders(), []string{name})

	service := rooms.New(m.db, rooms.Config{})
	defer service.Close()
	var backup bytes.Buffer
	must(service.Backups.Export(t.Context(), &backup))
	must(m.Leaderboards.Strike(t.Context(), m.Player, true))
	m.count(m.duel(n))
	same(t, m.leaders(), nil)
	_, _, err := service.Backups.Import(t.Context(), &backup)
	same(t, err, nil)
	same(t, m.leaders(), nil)
	must(m.Leaderboards.Strike(t.Context(), m.Player, false))
	same(t, m.leaders(), []string{name})
}

func TestABestIsBeatenOnlyByABetterGameOfItsKind(t *testing.T) {
	m := newMember(t)
	short := m.solo(9, games.ByTime, 1, 10)
	short.Options = games.Options{"target": []byte("1")}
	var got []bool
	for _, report := range []rooms.ProfileReport{
		m.solo(0, games.ByTime, 25, 900), m.solo(1, games.ByTime, 27, 900), short, m.solo(2, games.ByTime, 24, 800),
		m.solo(3, games.ByScore, 5, 60), m.solo(4, games.ByScore, 5, 50), m.solo(5, games.ByScore, 6, 60), m.solo(6, "", 99, 1),
	} {
		got = append(got, m.count(report).Best)
	}
	same(t, got, []bool{true, false, true, true, true, false, true, false})
	best := m.profile().Bests[1]
	same(t, best.Splits, []games.Millis{800})
	same(t, *best.Previous, players.Figures{Score: 25, Millis: 900})
}

func TestAStreakJoinsTheDaysThatTouchInAnyOrder(t *testing.T) {
	m := newMember(t)
	solve := func(date string) int {
		report := m.solo(0, "", 6, 1000)
		report.Daily, report.WatchID = date, secret.New()
		m.count(report)
		return m.profile().Daily.Days
	}
	same(t, []int{solve("2020-02-29"), solve("2020-02-29"), solve("2020-03-01"), solve("2020-02-28"), solve("2020-02-20")}, []int{1, 1, 2, 3, 3})
	for range 2 {
		same(t, must(m.Profiles.AdoptStreak(t.Context(), m.Caller, players.Streak{Date: "2020-02-28", Millis: 5, Days: 10})).Daily,
			players.Streak{Date: "2020-03-01", Millis: 1000, Days: 12})
	}
	same(t, solve("2020-03-03"), 1)
	_, err := m.Profiles.AdoptStreak(t.Context(), m.Caller, players.Streak{Date: "2999-01-01", Millis: 5, Days: 1})
	same(t, refusal.Code(err), "bad_request")
}

func TestACodeSignsInOneDeviceAndANewKeySignsAllOut(t *testing.T) {
	m := newMember(t)
	redeem := func(code, seed string) (string, string) {
		keyed, err := m.Devices.Redeem(t.Context(), "", code, seed)
		return keyed.Key, refusal.Code(err)
	}
	opens := func(key string) bool {
		player, _ := m.Profiles.Identify(t.Context(), key)
		return player.ID == m.Player
	}
	code, unused := must(m.Devices.Invite(t.Context(), m.Caller)).Code, must(m.Devices.Invite(t.Context(), m.Caller)).Code
	phone, _ := redeem(code[:4]+" - "+code[4:], "phone")
	again, _ := redeem(code, "phone")
	_, second := redeem(code, "tablet")
	_, junk := redeem("hello", "tablet")
	same(t, []string{again, second, junk}, []string{phone, "bad_player_code", "bad_player_code"})
	same(t, []bool{opens(m.Key), opens(phone), opens(m.Player), opens("")}, []bool{true, true, false, false})

	fresh := must(m.Devices.ReplaceKeys(t.Context(), m.Caller, "seed")).Key
	same(t, must(m.Devices.ReplaceKeys(t.Context(), m.Caller, "seed")).Key, fresh)
	same(t, []bool{opens(m.Key), opens(phone), opens(fresh)}, []bool{false, false, true})
	_, late := redeem(unused, "tablet")
	same(t, late, "bad_player_code")
}

func TestAFullLeaderboardIsReadOnceInAFewSeconds(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		m := newMemberOn(t, stores.Config{Data: t.TempDir()})
		growth.Fill(100, func(int) { m.another().settle() })
		top := func() []players.Leader { return must(m.Leaderboards.Top(t.Context(), "set", "classic")) }
		full := top()
		same(t, len(full), 100)
		same(t, len(must(m.Leaderboards.Top(t.Context(), "set", "other"))), 0)
		must(players.New(m.db, players.Config{}).Leaderboards.Strike(t.Context(), full[0].Player, true))
		same(t, top(), full)
		time.Sleep(6 * time.Second)
		same(t, top(), full[1:])
	})
}

func TestAFullLeaderboardShowsAtOnceWhomItsHubRenamedStruckOrDeleted(t *testing.T) {
	m := newMember(t)
	growth.Fill(99, func(int) { m.another().settle() })
	m.settle()
	shownAs := func() string {
		for _, leader := range must(m.Leaderboards.Top(t.Context(), "set", "classic")) {
			if leader.Player == m.Player {
				return leader.Name
			}
		}
		return ""
	}
	same(t, shownAs(), must(m.Profiles.Show(t.Context(), m.Player)).Name)
	name := must(m.Profiles.Rename(t.Context(), m.Caller)).Name
	same(t, shownAs(), name)
	must(m.Leaderboards.Strike(t.Context(), m.Player, true))
	same(t, shownAs(), "")
	must(m.Leaderboards.Strike(t.Context(), m.Player, false))
	same(t, shownAs(), name)
	must(0, m.Profiles.Delete(t.Context(), m.Caller))
	same(t, shownAs(), "")
}
