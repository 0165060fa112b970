package main

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/client"
	"example.com/recess/internal/load"
	"example.com/recess/internal/testkit/terms"
)

const termLessons = 100

// A chore is heavy work for the hub, which has nothing to do with the small rooms.
type chore func(context.Context) error

// neighbours measures small rooms alone, and then beside each kind of chore.
func (t *trial) neighbours(ctx context.Context) error {
	school := &terms.School{URL: t.hubs[0], Client: load.NewHTTPClient()}
	classes, err := school.Teach(ctx, []int{t.scaled(termLessons)})
	if err != nil {
		return err
	}
	download := t.download("classes/"+classes[0]+"/marks.xlsx", school.Key)
	replays, err := t.longReplays(ctx, school, 2)
	if err != nil {
		return err
	}

	small := t.smallRooms(t.newGroup(seats), 100)
	w, err := t.measure(ctx, "alone", small)
	if err != nil {
		return err
	}
	alone := w.reports[0].Players.Percentile(99)
	t.recordLatency(aloneP99, alone, w.reports[0])
	beside := func(r *row, chores ...chore) error {
		report, err := t.playBeside(ctx, small, chores)
		t.results.add(r, t.who, t.pair, sample{value: float64(report.Players.Percentile(99)) / float64(alone), atLeast: report.Unseen > 0})
		return cmp.Or(err, report.Fault)
	}
	if err := beside(besideReplay, t.spread(replays[:2]...)); err != nil {
		return err
	}
	downloads := t.spread(download, download, download, download)
	if err := beside(besideTerm, downloads); err != nil {
		return err
	}
	round, err := t.bigRound(ctx)
	if err != nil {
		return err
	}
	return beside(besideCompetition, round, t.spread(replays[2:]...), downloads)
}

// playBeside plays for as long as the chores take.
func (t *trial) playBeside(ctx context.Context, s stream, chores []chore) (load.Report, error) {
	playing, stop := context.WithCancel(ctx)
	defer stop()
	reports := make(chan load.Report, 1)
	go func() {
		reports <- s.group.Play(playing, load.Run{Rate: s.rate, Duration: time.Hour, Timeout: arrivalTimeout})
	}()
	var working errgroup.Group
	for _, work := range chores {
		working.Go(func() error { return work(ctx) })
	}
	err := working.Wait()
	stop()
	return <-reports, err
}

// spread starts chores at even times over one measurement.
func (t *trial) spread(chores ...chore) chore {
	return func(ctx context.Context) error {
		var working errgroup.Group
		for _, work := range chores {
			working.Go(func() error { return work(ctx) })
			time.Sleep(t.duration / time.Duration(len(chores)))
		}
		return working.Wait()
	}
}

// download leaves the answer packed and unread, as a browser's work isn't done on the hub's cores.
func (t *trial) download(path, token string) chore {
	return func(ctx context.Context) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, t.hubs[0]+"/api/v1/"+path, nil)
		if err != nil {
			return err
		}
		request.Header.Set("Accept-Encoding", "gzip")
		if token != "" {
			request.Header.Set("Authorization", "Bearer "+token)
		}
		_, err = fetch(profiler, request)
		return err
	}
}

// longReplays plays games of as many moves as one can have. Each has two replays, the host's and a spectator's.
func (t *trial) longReplays(ctx context.Context, school *terms.School, games int) (replays []chore, err error) {
	hub := load.NewHub(t.hubs, "")
	group := load.NewGroup(hub, seats)
	defer group.Close()
	if err := group.Grow(ctx, games, 0); err != nil {
		return nil, err
	}
	if err := group.Rush(func(int) int { return t.scaled(load.MaxMoves - 1) }, 2*time.Minute); err != nil {
		return nil, err
	}
	for _, keys := range hub.Rooms() {
		room := "rooms/" + keys.Code
		if _, err := school.Fetch(ctx, http.MethodPost, room+"/commands", keys.HostToken, `{"id":"end","type":"finish"}`); err != nil {
			return nil, err
		}
		for _, token := range []string{keys.HostToken, ""} {
			replays = append(replays, t.download(room+"/tables/t1/replay", token))
		}
	}
	return replays, nil
}

// bigRound seats a competition of 2,000. Its chore is a round, from the pairing to the last table's end.
func (t *trial) bigRound(ctx context.Context) (chore, error) {
	api := &client.Client{Hubs: t.hubs, HTTP: load.NewHTTPClient()}
	keys, err := api.Create(ctx, client.Settings{Game: "set", Format: "ladder"})
	if err != nil {
		return nil, err
	}
	hall, err := t.startHall(ctx, keys.Code, max(2, t.scaled(2000)))
	return func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
		defer cancel()
		before, errBefore := t.snapshots(ctx)
		if err := api.Call(ctx, http.MethodPost, "/rooms/"+keys.Code+"/commands", keys.HostToken, []byte(`{"id":"go","type":"start"}`), nil); err != nil {
			return err
		}
		_, err := hall.Await(ctx, hallFinished)
		after, errAfter := t.snapshots(ctx)
		if after == before && t.scale == 1 {
			errAfter = cmp.Or(errAfter, errors.New("the round had no snapshot"))
		}
		return errors.Join(err, errBefore, errAfter)
	}, err
}
