package cli

import (
	"os/exec"
	"testing"

	"example.com/recess/internal/testkit/hubtest"
	"example.com/recess/internal/testkit/pebbletest"
)

func TestADomainTakesPorts80And443(t *testing.T) {
	t.Parallel()
	if !inOwnNetwork(t) {
		return
	}
	if output, err := exec.Command("ip", "link", "set", "lo", "up").CombinedOutput(); err != nil {
		t.Skipf("%v: %s", err, output)
	}
	world := internet{Authority: pebbletest.Start(t, 80, 443, 90*day), t: t}
	hubtest.Start(t, append(world.Flags(pebbletest.Domain), "--addr=")...).AwaitLog(readyLine)
	must(world.Certificate("127.0.0.1:443"))
	if to := world.ask("127.0.0.1:80", "GET", "http://"+pebbletest.Domain, "").Header.Get("Location"); to != secureURL+"/" {
		t.Errorf("port 80 leads to %q", to)
	}
	if output, exit := runHub(t, append([]string{"health"}, world.Flags(pebbletest.Domain)...)...); exit != 0 {
		t.Errorf("hub health: %s", output)
	}
}
