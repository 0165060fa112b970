// Hub serves Recess. Run "hub help" for its commands and flags.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

// A command gets the arguments after its name.
type command func(ctx context.Context, args []string, stdout, stderr io.Writer) error

var commands = map[string]command{
	"serve":   serve,
	"export":  exportRooms,
	"import":  importRooms,
	"bench":   bench,
	"health":  health,
	"version": printVersion,
}

const usage = `Recess: games for friends, classes and spectators.

  hub [flags]                serve
  hub export [flags] [FILE]  back up every room, to standard output by default
  hub import [flags] [FILE]  add the rooms of a backup
  hub bench [flags]          load a hub with real games; see "hub bench --help"
  hub health [flags]         exit 0 if the hub at --addr is ready
  hub version

Each flag is also an environment variable: --redis is HUB_REDIS. A limit of 0 is lifted.
`

// usageError is a mistake on the command line, which exits with 2.
type usageError struct{ error }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second kills at once.
	context.AfterFunc(ctx, stop)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	fmt.Fprintln(os.Stderr, "hub:", strings.ReplaceAll(err.Error(), "\n", "; "))
	if _, mistake := errors.AsType[usageError](err); mistake {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	switch {
	case len(args) == 0 || strings.HasPrefix(args[0], "-"):
		return serve(ctx, args, stdout, stderr)
	case args[0] == "help":
		return serve(ctx, []string{"--help"}, stdout, stderr)
	case commands[args[0]] == nil:
		return usageError{fmt.Errorf(`there is no command %q: see "hub help"`, args[0])}
	}
	return commands[args[0]](ctx, args[1:], stdout, stderr)
}
