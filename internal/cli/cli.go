// Package cli is the hub command: its subcommands, its flags, and how it starts and stops.
package cli

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"example.com/recess/games"
	"example.com/recess/internal/catalog"
	"example.com/recess/internal/desktop"
)

// program is what every command is given.
type program struct {
	games          []games.Game
	stdout, stderr io.Writer
	// keyboard is nil unless someone can be asked a question.
	keyboard  *bufio.Scanner
	onDesktop bool
	// onReady, if set, is told the address of "For teachers" once the hub serves.
	onReady func(page string)
}

// commands get the arguments after their names.
var commands = map[string]func(p program, ctx context.Context, args []string) error{
	"serve":    program.serve,
	"export":   program.exportRooms,
	"import":   program.importRooms,
	"strike":   program.strike,
	"unstrike": program.unstrike,
	"teachers": program.teachers,
	"new-link": program.newLink,
	"bench":    program.bench,
	"health":   program.health,
	"version":  program.printVersion,
}

const usage = `Recess: games for friends, classes and spectators.

  hub                        serve and, on a desktop, open "For teachers"
  hub [serve] [flags]        serve
  hub export [flags] [FILE]  back up everything, to standard output by default
  hub import [flags] [FILE]  restore a backup
  hub strike [flags] PLAYER  take a player off the leaderboards; "unstrike" lets them back
  hub teachers [flags]       list the teachers
  hub new-link [flags] ID    sign in a teacher who has lost their key
  hub bench [flags]          load a hub with real games; see "hub bench --help"
  hub health [flags]         exit 0 if the hub at --addr is ready
  hub version

Each flag is also an environment variable: --redis is HUB_REDIS. A limit of 0 is lifted.
`

// usageError is a mistake on the command line, which exits with 2.
type usageError struct{ error }

// Main runs the command line with the built-in games and more. It exits if the command fails.
func Main(more []games.Game) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second kills at once.
	context.AfterFunc(ctx, stop)
	all, err := catalog.With(more)
	if err == nil {
		p := program{games: all, stdout: os.Stdout, stderr: os.Stderr, onDesktop: desktop.Present()}
		if desktop.Interactive() {
			p.keyboard = bufio.NewScanner(os.Stdin)
		}
		err = p.run(ctx, os.Args[1:])
	}
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	fmt.Fprintln(os.Stderr, "hub:", strings.ReplaceAll(err.Error(), "\n", "; "))
	if len(os.Args) == 1 {
		stop() // Ctrl-C closes the window too.
		desktop.HoldWindow()
	}
	if _, mistake := errors.AsType[usageError](err); mistake {
		os.Exit(2)
	}
	os.Exit(1)
}

func (p program) run(ctx context.Context, args []string) error {
	switch {
	case len(args) == 0 && p.onDesktop:
		return p.launch(ctx)
	case len(args) > 0 && args[0] == "--version":
		return p.printVersion(ctx, nil)
	case len(args) == 0 || strings.HasPrefix(args[0], "-"):
		return p.serve(ctx, args)
	case args[0] == "help":
		return p.serve(ctx, []string{"--help"})
	case commands[args[0]] == nil:
		return usageError{fmt.Errorf(`there is no command %q: see "hub help"`, args[0])}
	}
	return commands[args[0]](p, ctx, args[1:])
}
