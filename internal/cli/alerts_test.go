package cli

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/recess/internal/testkit/redistest"
)

const alertRules, alertTests = "../../deploy/alerts.yml", "../../deploy/alerts_test.yml"

func TestPromtoolAcceptsTheAlertsAndTheyFireWhenTheyShould(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("promtool"); err != nil && os.Getenv("RECESS_REQUIRE_REDIS") != "1" {
		t.Skipf("skipped, since it needs promtool: %v", err)
	}
	for _, args := range [][]string{{"check", "rules", "--lint-fatal", alertRules}, {"test", "rules", alertTests}} {
		if output, err := exec.Command("promtool", args...).CombinedOutput(); err != nil {
			t.Errorf("promtool %s: %v\n%s", args[0], err, output)
		}
	}
	tests, manual := string(must(os.ReadFile(alertTests))), string(must(os.ReadFile("../../docs/operators/monitoring.md")))
	for _, alert := range regexp.MustCompile(`alert: (\w+)`).FindAllStringSubmatch(string(must(os.ReadFile(alertRules))), -1) {
		if !strings.Contains(tests, "- alertname: "+alert[1]+"\n") || !strings.Contains(manual, "`"+alert[1]+"`") {
			t.Errorf("%s lacks a test in which it fires, or a line in the manual", alert[1])
		}
	}
}

func TestAHubHasEverySeriesThatTheAlertsName(t *testing.T) {
	t.Parallel()
	world, redis := newInternet(t), redistest.Start(t)
	hub := world.startHub("--redis", redis.URL, "--admin-addr", "127.0.0.1:0", "--backup-dir", t.TempDir())
	world.leadTo(hub)
	await := func(lines ...string) {
		t.Helper()
		pending, deadline := lines, time.Now().Add(time.Minute)
		for len(pending) > 0 {
			metrics := get(t, "http://"+hub.AwaitLog(regexp.MustCompile(`profiles on (\S+)`))+"/metrics")
			if regexp.MustCompile(`(?m)^` + pending[0] + `$`).MatchString(metrics) {
				pending = pending[1:]
			} else if time.Sleep(20 * time.Millisecond); time.Now().After(deadline) {
				t.Fatalf("the metrics lack %s", pending[0])
			}
		}
	}
	// A count must be there at 0, or its first rise goes unseen.
	for _, named := range regexp.MustCompile(`(recess_\w+)(?:\{code=~?"(.*?)"\})?`).FindAllStringSubmatch(string(must(os.ReadFile(alertRules))), -1) {
		if named[2] == "" {
			await(named[1] + " .*")
			continue
		}
		for code := range strings.SplitSeq(named[2], "|") {
			await(named[1] + `\{code="` + code + `"\} 0`)
		}
	}
	const timestamp = ` \d\.\d+e\+09`
	await("recess_backup_timestamp_seconds"+timestamp, "recess_certificate_expiry_timestamp_seconds"+timestamp, "recess_store_up 1", "recess_store_full 0")
	redis.Do("config", "set", "maxmemory", 1)
	await("recess_store_full 1", "recess_store_up 1")
	redis.Kill()
	await("recess_store_up 0")
}
