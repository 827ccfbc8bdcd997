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

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/assets"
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

// run is the whole program, and returns its exit status.
func run(args []string, stdout, stderr io.Writer) int {
	root := playCommand()
	root.Version, root.SilenceUsage, root.SilenceErrors = version(), true, true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.AddCommand(crowdCommand(), classicCommand(), simCommand(), checkCommand(), modCommand(),
		treecmd.Trace(assets.FS()), treecmd.Nodes(ecs.NewWorld(ecs.Config{Workers: 1}).Leaves()))
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	root.SetOut(stdout)
	root.SetErr(stderr)

	err := root.Execute()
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

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(info.Main.Version, "(devel)") + " " + info.GoVersion
	}
	return "(devel)"
}
