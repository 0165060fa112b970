package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"

	"golang.org/x/sync/errgroup"

	"example.com/recess/internal/testkit/process"
)

// A hall is a competition's pupils, in a process of the lowest priority. In the generator's own,
// other rooms' frames would wait behind theirs, and the hub would get the blame.
const hallCommand = "hall"

var hallSeated, hallFinished = regexp.MustCompile("Seated"), regexp.MustCompile("Finished")

func (r *rig) startHall(ctx context.Context, code string, size int) (*process.Process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	_, err = r.spawn(ctx, hallSeated, "nice", "-n", "19", self, hallCommand, r.hubs[0], code, strconv.Itoa(size))
	return r.processes[len(r.processes)-1], err
}

// playHall plays one round, and then stays connected until it is killed.
func playHall(ctx context.Context, args []string) error {
	if len(args) != 3 {
		return errors.New("a hall needs a hub, a code and a size")
	}
	size, err := strconv.Atoi(args[2])
	if err != nil {
		return err
	}
	pupils, err := seatPupils(ctx, args[:1], args[1], size)
	defer pupils.leave()
	if err != nil {
		return err
	}
	fmt.Println(hallSeated)
	playing, playCtx := errgroup.WithContext(ctx)
	for i := range pupils {
		playing.Go(func() error { return pupils[i].play(playCtx) })
	}
	if err := playing.Wait(); err != nil {
		return err
	}
	fmt.Println(hallFinished)
	<-ctx.Done()
	return nil
}
