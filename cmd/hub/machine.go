package main

import (
	"cmp"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// defaultDataFolder is where this system keeps a user's application data.
func defaultDataFolder() string {
	base, err := os.UserConfigDir()
	switch runtime.GOOS {
	case "darwin":
	case "windows":
		base = cmp.Or(os.Getenv("LocalAppData"), base)
	default:
		if base = os.Getenv("XDG_DATA_HOME"); base != "" {
			return filepath.Join(base, "recess")
		}
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
	}
	if err != nil {
		return "recess-data"
	}
	return filepath.Join(base, "recess")
}

// reachableURL is the address at which others on the network can reach a listener.
func reachableURL(listening *net.TCPAddr) string {
	host := listening.IP.String()
	if listening.IP.IsUnspecified() {
		host = lanAddress()
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(listening.Port))
}

// lanAddress prefers a private address on a real adapter to those of containers and VPNs.
func lanAddress() string {
	best, bestScore := "localhost", -1
	adapters, _ := net.Interfaces()
	for _, adapter := range adapters {
		addresses, _ := adapter.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if !ok || adapter.Flags&net.FlagRunning == 0 || network.IP.To4() == nil || !network.IP.IsGlobalUnicast() {
				continue
			}
			score := 0
			if !virtual(adapter) {
				score += 2
			}
			if network.IP.IsPrivate() {
				score++
			}
			if score > bestScore {
				best, bestScore = network.IP.String(), score
			}
		}
	}
	return best
}

func virtual(adapter net.Interface) bool {
	prefixes := []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "tailscale", "zt"}
	return adapter.Flags&net.FlagPointToPoint != 0 ||
		slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(adapter.Name), prefix) })
}
