package faults

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"reflect"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/recess/client"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/redisstore"
	"example.com/recess/internal/store/storetest"
	"example.com/recess/internal/testkit/faultproxy"
	"example.com/recess/internal/testkit/process"
	"example.com/recess/internal/testkit/redistest"
)

// packerVariable makes this test binary a process that packs the Redis at a URL, with a hub's code but without its half-minute's wait.
const packerVariable = "RECESS_TEST_PACKER"

const packSize = 1024

func packUntilKilled(url string) {
	config := redisstore.Config{Config: store.Config{Timeout: time.Hour}, PackAfter: time.Millisecond}
	if _, err := redisstore.Open(context.Background(), url, config); err != nil {
		log.Fatal(err)
	}
	select {}
}

// startPacker runs a packer that is held where it asks for the entries of the given pack, until its link is cut.
func startPacker(t *testing.T, redis *redistest.Server, heldAt int) (*process.Process, *faultproxy.Proxy) {
	t.Helper()
	link := faultproxy.Start(t, redis.Addr)
	link.SwallowRequest(fmt.Sprintf("\r\n%d\r\n", heldAt*packSize+1))
	binary, err := os.Executable()
	must(t, err)
	cmd := exec.Command(binary)
	cmd.Env = append(os.Environ(), packerVariable+"=redis://"+link.Addr)
	packer, err := process.Start(cmd)
	must(t, err)
	t.Cleanup(packer.Kill)
	return packer, link
}

// dropMany has many drops under way at once, so that they share commits.
func (r room) dropMany(t *testing.T, h *hub, count int) {
	t.Helper()
	c := &client.Client{Hubs: []string{h.URL}, HTTP: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}}
	ctx := patiently(t)
	var drops errgroup.Group
	drops.SetLimit(64)
	for range count {
		drops.Go(func() error {
			return c.Call(ctx, http.MethodPost, "/rooms/"+r.Code+"/commands", r.seats[0].Token, r.drop(), nil)
		})
	}
	must(t, drops.Wait())
}

func TestKillsWhilePackingLoseNothing(t *testing.T) {
	t.Parallel()
	redis := redistest.Start(t)
	h := startHub(t, "--redis", redis.URL, "--away-after", "1h")
	r := deal(t, h, endless, 1)
	r.dropMany(t, h, 2*packSize+50)
	redis.Do("config", "set", "appendfsync", "always") // The next write syncs the game's too.
	dial(t, h.URL, r.Code, r.HostToken).do(object{"type": "finish"})

	// Each reading is a new hub's, which has nothing cached, and is gone before it would pack.
	read := func() ([]store.Entry, string) {
		t.Helper()
		h.Restart()
		status, replay := get(t, h.URL+"/api/v1/rooms/"+r.WatchID+"/tables/"+r.table+"/replay")
		equal(t, "the replay's status", status, http.StatusOK)
		h.Kill()
		db, err := redisstore.Open(t.Context(), redis.URL, redisstore.Config{Config: store.Config{Timeout: waitLimit}})
		must(t, err)
		defer db.Close()
		return storetest.Log(t, db, r.Code), replay
	}
	entries, replay := read()
	packed := func() int {
		plain, _ := strconv.Atoi(redis.Do("llen", "recess:{"+r.Code+"}"))
		return len(entries) - plain
	}
	wantWhole := func(after string, wantPacked int) {
		t.Helper()
		equal(t, "entries packed after "+after, packed(), wantPacked)
		gotEntries, gotReplay := read()
		equal(t, "the entries are the same after "+after, reflect.DeepEqual(gotEntries, entries), true)
		equal(t, "the replay is the same after "+after, gotReplay == replay, true)
	}

	packer, _ := startPacker(t, redis, 1)
	eventually(t, "the first pack is stored", func() bool { return packed() > 0 })
	packer.Kill()
	wantWhole("the packer's death", packSize)

	packer, link := startPacker(t, redis, 2)
	eventually(t, "the second pack is stored", func() bool { return packed() > packSize })
	link.Swallow(faultproxy.All) // The packer mustn't hear of Redis's death until its data has been looked at.
	redis.Restart()
	wantWhole("Redis's death", 2*packSize)

	link.Heal()
	link.Cut(faultproxy.All)
	eventually(t, "the packer that lived has finished", func() bool { return packed() == len(entries)-1 })
	packer.Kill()
	wantWhole("the last pack", len(entries)-1)

	redis.TearLastWrite("LTRIM") // The last pack is in the file, and the trimming of the list isn't.
	redis.Restart()
	wantWhole("a torn write", 2*packSize)
}
