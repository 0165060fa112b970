package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/recess/internal/load"
	"example.com/recess/internal/testkit/process"
)

// A contender is a server in one configuration, and a column of the table.
type contender string

const (
	recess           contender = "Recess"
	recessDeltas     contender = "Recess, differences"
	centrifugeRedis  contender = "Centrifuge, Redis"
	centrifugeTuned  contender = "Centrifuge, Redis, tuned"
	centrifugeMemory contender = "Centrifuge, memory"
	colyseus         contender = "Colyseus"
)

func (c contender) isHub() bool { return c == recess || c == recessDeltas }

// A rig is the processes of one trial, all fresh.
type rig struct {
	*workshop
	folder    string
	processes []*process.Process // Redis first, if it is there
	redis     string             // its address
	hubs      []string           // their URLs
	admin     string             // the URL of the newest server's profiles and metrics, if it is written in Go
}

func (w *workshop) newRig() (*rig, error) {
	folder, err := os.MkdirTemp(w.scratch, "rig-")
	return &rig{workshop: w, folder: folder}, err
}

func (r *rig) close() {
	for _, p := range slices.Backward(r.processes) {
		p.Kill()
	}
	_ = os.RemoveAll(r.folder)
}

// start runs a contender, on Redis unless it has no use for it or the hub is to be embedded.
func (r *rig) start(ctx context.Context, who contender, embedded bool) (load.Server, error) {
	if who.isHub() && !embedded || who == centrifugeRedis || who == centrifugeTuned {
		if err := r.startRedis(ctx); err != nil {
			return nil, err
		}
	}
	size := strconv.Itoa(r.frameSize)
	switch who {
	case recess, recessDeltas:
		url, err := r.startHub(ctx)
		hub := load.NewHub([]string{url}, "")
		hub.Deltas = who == recessDeltas
		return hub, err
	case colyseus:
		address, err := r.spawn(ctx, process.Listening, "node", "peers/colyseus/relay.js", size)
		return &colyseusRelay{url: "http://" + address, http: load.NewHTTPClient()}, err
	default:
		address, err := r.spawn(ctx, process.Listening, filepath.Join(r.scratch, "centrifuge"),
			"--size", size, "--redis", r.redis, fmt.Sprint("--tuned=", who == centrifugeTuned))
		r.admin = "http://" + address
		return &centrifugeRelay{url: "http://" + address, http: load.NewHTTPClient()}, err
	}
}

func (r *rig) startHub(ctx context.Context) (url string, err error) {
	admin, err := freeAddress()
	if err != nil {
		return "", err
	}
	flags := []string{"--addr=127.0.0.1:0", "--admin-addr", admin, "--address-limits=false", "--command-rate=0"}
	if r.redis != "" {
		flags = append(flags, "--redis", "redis://"+r.redis)
	} else {
		flags = append(flags, "--data", r.folder)
	}
	address, err := r.spawn(ctx, process.Listening, filepath.Join(r.scratch, "hub"), flags...)
	r.admin = "http://" + admin
	r.hubs = append(r.hubs, "http://"+address)
	return "http://" + address, err
}

var redisReady = regexp.MustCompile("Ready to accept connections")

func (r *rig) startRedis(ctx context.Context) (err error) {
	if r.redis, err = freeAddress(); err != nil {
		return err
	}
	host, port, _ := net.SplitHostPort(r.redis)
	// Saves and rewrites are off: they run in a child process, whose time wouldn't be counted.
	_, err = r.spawn(ctx, redisReady, "redis-server", "--bind", host, "--port", port, "--dir", r.folder,
		"--appendonly", "yes", "--appendfsync", "everysec", "--save", "", "--auto-aof-rewrite-percentage", "0")
	return err
}

func (r *rig) spawn(ctx context.Context, ready *regexp.Regexp, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "HUB_") })
	cmd.Env = append(cmd.Env, "NODE_ENV=production")
	p, err := process.Start(cmd)
	if err != nil {
		return "", err
	}
	r.processes = append(r.processes, p)
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return p.Await(ctx, ready)
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}
