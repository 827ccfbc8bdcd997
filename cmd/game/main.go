//go:build !js

// Command game is Porta: a haunted house, and a crowd of a million agents, run
// by behaviour trees. The files here are the subcommands and their flags; all
// that draws is under internal, starting from package scene.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/cmd/game/internal/treecmd"
	"github.com/porta/porta/ecs"
)

func main() {
	cobra.MousetrapHelpText = "" // Or a double click on Windows would not start the game.
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

// errInterrupted ends a command that has reported all the same.
type errInterrupted struct{}

func (errInterrupted) Error() string { return "interrupted" }

// An output keeps its first error, so that no command can lose its result and still succeed.
type output struct {
	io.Writer
	err error
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.Writer.Write(data)
	o.err = cmp.Or(o.err, err)
	return n, err
}

// run is the whole program, and returns its exit status.
func run(args []string, stdout, stderr io.Writer) int {
	root := playCommand()
	root.Version, root.SilenceUsage, root.SilenceErrors = version(), true, true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.AddCommand(crowdCommand(), classicCommand(), simCommand(), compareCommand(), checkCommand(), modCommand(),
		puzzleCommand(), replayCommand(), treecmd.Trace(), treecmd.Nodes(gameLeaves()))
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	out := &output{Writer: stdout}
	root.SetOut(out)
	root.SetErr(stderr)

	err := root.Execute()
	if out.err != nil && (err == nil || errors.Is(err, errInterrupted{}) || errors.Is(err, out.err)) {
		err = fmt.Errorf("cannot write the output: %w", files.Cause(out.err))
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errInterrupted{}):
		return 130
	case errors.As(err, &diag.Problems{}):
		fmt.Fprintln(stderr, err) // Each line starts with its place, as editors expect.
	default:
		fmt.Fprintln(stderr, "game:", err)
	}
	return 1
}

func gameLeaves() []ai.Node { return ecs.NewWorld(ecs.Config{Workers: 1}).Trees.Leaves() }

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(info.Main.Version, "(devel)") + " " + info.GoVersion
	}
	return "(devel)"
}
