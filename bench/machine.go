package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
)

// describeMachine names the hardware and the version of everything measured.
func describeMachine() string {
	file := func(name string) []byte {
		text, _ := os.ReadFile(name)
		return text
	}
	output := func(command ...string) []byte {
		text, _ := exec.Command(command[0], command[1:]...).Output()
		return text
	}
	return fmt.Sprintf("%d cores of %s, %.0f GiB, Linux %s on %s. Go %s, Redis %s, Centrifuge %s, Colyseus %s on Node %s.",
		runtime.NumCPU(),
		find(`model name\s*: (.+)`, file("/proc/cpuinfo")),
		sumOf(regexp.MustCompile(`MemTotal:\s*(\d+)`), file("/proc/meminfo"))/(1<<20),
		find(`(\d+\.\d+)`, file("/proc/sys/kernel/osrelease")),
		runtime.GOARCH,
		strings.TrimPrefix(runtime.Version(), "go"),
		find(`v=(\S+)`, output("redis-server", "--version")),
		find(`centrifugal/centrifuge v(\S+)`, file("go.mod")),
		find(`"@colyseus/core": "(.+)"`, file("peers/colyseus/package.json")),
		find(`v(\S+)`, output("node", "--version")),
	)
}

func find(pattern string, text []byte) string {
	if match := regexp.MustCompile(pattern).FindSubmatch(text); match != nil {
		return string(match[1])
	}
	return "unknown"
}
