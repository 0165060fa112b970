package redisstore_test

import (
	"log/slog"
	"net/url"
	"os"
	"strings"
	"testing"

	"example.com/recess/internal/faultproxy"
	"example.com/recess/internal/redistest"
	"example.com/recess/rooms/internal/store/redisstore"
	"example.com/recess/rooms/internal/store/storetest"
)

func wantRefusal(t *testing.T, address string, config redisstore.Config, advice string) {
	t.Helper()
	s, err := redisstore.Open(t.Context(), address, config)
	if err == nil {
		_ = s.Close()
		t.Fatalf("%s opened", address)
	}
	t.Log(err)
	if text := err.Error(); !strings.Contains(text, advice) || strings.Contains(text, "\n") || strings.Contains(text, "w0rd") {
		t.Errorf("%s: got %q, want one line with %q and no password", address, text, advice)
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	plain, acl, secure, sentinel := redistest.Start(t), redistest.StartACL(t), redistest.StartTLS(t), redistest.StartSentinel(t)
	old, cluster := redistest.Start(t, "--rename-command", "hello", "", "--rename-command", "auth", ""), redistest.StartCluster(t).Primaries[0]
	down := redistest.Start(t)
	down.Kill()
	acl.AddUser("deaf", "~* +@all resetchannels")
	password := url.UserPassword("", redistest.Password).String()

	for _, test := range [][2]string{
		{plain.Addr, "must look like redis://"},
		{"http://" + plain.Addr, "must look like redis://"},
		{"redis://:w0rd/x@" + plain.Addr, "percent-encoded"},
		{"redis://:w0rd%zz@" + plain.Addr, "percent-encoded"},
		{"redis://w0rd@" + plain.Addr, "redis://:password@host"},
		{plain.URL + "/w0rd", "must look like redis://"},
		{plain.URL + "?w0rd=1", "unknown option"},
		{plain.URL + "?ca_file=ca.pem", "rediss://"},
		{plain.URL + "/99", "check the database number"},
		{plain.URL + "?addr=" + acl.Addr, "take addr out"},
		{"redis://:w0rd@" + down.Addr, "check that it is running"},
		{old.URL, "upgrade it to 7.0"},
		{"redis://:w0rd@" + old.Addr, "upgrade it to 7.0"},
		{cluster.URL + "/1", "take the database number out"},
		{"redis://" + acl.Addr, "check the user and password"},
		{"redis://hub:w0rd@" + acl.Addr, "check the user and password"},
		{"redis://deaf" + password + "@" + acl.Addr, "run SPUBLISH"},
		{"redis://" + secure.Addr, "rediss://"},
		{"rediss://" + secure.Addr, "ca_file"},
		{"rediss://" + secure.Addr + "?ca_file=" + url.QueryEscape(os.DevNull), "no PEM certificate"},
		{strings.Split(secure.URL, "&")[0], "cert_file and key_file"},
		{secure.URL + "&server_name=other.test", "check the host's name"},
		{"redis://" + password + "@" + sentinel.Replica.Addr, "is a replica"},
		{"redis://:other-" + password[1:] + "@" + sentinel.Watcher.Addr, "add ?master_name="},
		{strings.Replace(sentinel.URL, "master_name=", "master_name=no", 1), "master_name"},
		{strings.Replace(sentinel.URL, "other-", "wrong-", 1), "sentinel_password"},
	} {
		wantRefusal(t, test[0], patient, test[1])
	}
	wantRefusal(t, plain.URL, redisstore.Config{Prefix: "a{b}"}, "only letters")
	wantRefusal(t, acl.URL, redisstore.Config{Config: patient.Config, Prefix: "other"}, "other:*")
}

func TestASilentServerIsRefused(t *testing.T) {
	t.Parallel()
	proxy := faultproxy.Start(t, redistest.Start(t).Addr)
	proxy.Swallow(faultproxy.All)
	config := patient
	config.Timeout /= 100
	wantRefusal(t, "redis://"+proxy.Addr, config, "check that it is running")
}

func TestRiskySettingsAreWarnedOf(t *testing.T) {
	t.Parallel()
	warnings := func(address string) string {
		var lines strings.Builder
		config := patient
		config.Logger = slog.New(slog.NewTextHandler(&lines, nil))
		storetest.Must(t, open(t, address, config).Close())
		return lines.String()
	}
	storetest.Equal(t, warnings(redistest.Start(t).URL), "")
	storetest.Equal(t, warnings(redistest.StartACL(t).URL), "")
	got := warnings(redistest.Start(t, "--appendonly", "no", "--maxmemory-policy", "volatile-lru").URL)
	if !strings.Contains(got, "noeviction") || !strings.Contains(got, "appendonly") {
		t.Errorf("warned only of this: %s", got)
	}
}
