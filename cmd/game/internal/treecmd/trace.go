package treecmd

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/porta/porta/ai/dryrun"
)

// Trace returns the command that dry-runs a tree with scripted leaves.
func Trace() *cobra.Command {
	var (
		ticks       int
		stubs, keys []string
		options     dryrun.Options
	)
	cmd := &cobra.Command{
		Use:   "trace FILE",
		Short: "Dry-run a tree with scripted leaves",
		Long: `Dry-run a tree with scripted leaves, printing one line a tick: each leaf's result
and each halt, in order, then the root's result, which is K if it was skipped.
A tick is 1/60 s.

On tick t, a stub returns letter t of its script, which repeats: S for success,
F for failure, R for running. Stubs accept any ports and keys.

With a stub for '*', another game's tree runs too. Standard error says what was assumed.`,
		Example: "  game trace door.xml --ticks 5 --stub IsOpen=F --stub Walk=RRS --stub '*=S' --set patience=3",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if ticks < 0 {
				return fmt.Errorf("--ticks %d: it must be 0 or more", ticks)
			}
			options.Stubs, err = pairs("stub", "stub", "Walk=RRS", stubs)
			if err != nil {
				return err
			}
			for id, script := range options.Stubs {
				options.Stubs[id] = strings.ToUpper(strings.TrimSpace(script))
			}
			options.Keys, err = pairs("set", "value", "patience=3", keys)
			if err != nil {
				return err
			}
			return trace(args[0], options, ticks, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&ticks, "ticks", 10, "how many ticks to run")
	flags.StringVar(&options.Tree, "tree", "", "the `ID` of the tree to run (default: the file's main tree)")
	flags.StringArrayVar(&stubs, "stub", nil, "a leaf and its results, as `LEAF=RRS`; '*=S' covers all other leaves")
	flags.StringArrayVar(&keys, "set", nil, "a key of the root scope and its value at the start, as `KEY=VALUE`")
	flags.Uint64Var(&options.Seed, "seed", 1, "the seed for the nodes that roll dice")
	return cmd
}

// pairs reads the values of a flag that takes NAME=VALUE.
func pairs(flag, noun, example string, given []string) (map[string]string, error) {
	values := map[string]string{}
	for _, pair := range given {
		name, value, found := strings.Cut(pair, "=")
		name = strings.TrimSpace(name)
		if !found || name == "" {
			return nil, fmt.Errorf("--%s %q: write a name and a value, such as %s", flag, pair, example)
		}
		if _, repeated := values[name]; repeated {
			return nil, fmt.Errorf("--%s %q: %s has a %s already; give one", flag, pair, name, noun)
		}
		values[name] = value
	}
	return values, nil
}

func trace(path string, options dryrun.Options, ticks int, stdout, stderr io.Writer) error {
	source, err := Source(path)
	if err != nil {
		return err
	}
	run, err := dryrun.Start[struct{}](source, options)
	if err != nil {
		return err
	}
	for _, assumed := range run.Assumed {
		fmt.Fprintf(stderr, "%v: assumed: %s\n", assumed.Pos, assumed.Message)
	}
	if len(run.Warnings) > 0 {
		fmt.Fprintln(stderr, run.Warnings.AsWarnings())
	}
	out := bufio.NewWriter(stdout)
	for tick := range ticks {
		line, faults := run.Tick()
		if _, err := fmt.Fprintln(out, line); err != nil {
			return err
		}
		if faults != nil {
			out.Flush() // Keeps a terminal in order. An error shows at the next write.
			fmt.Fprintf(stderr, "%v (tick %d)\n", faults, tick)
		}
	}
	return out.Flush()
}
