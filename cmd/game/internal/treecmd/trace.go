package treecmd

import (
	"bufio"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
)

// Trace returns the command that dry-runs a tree with scripted leaves.
func Trace() *cobra.Command {
	var (
		ticks   int
		id      string
		scripts []string
		options ai.Options
	)
	cmd := &cobra.Command{
		Use:   "trace FILE",
		Short: "Dry-run a tree with scripted leaves",
		Long: `Dry-run a tree with scripted leaves, printing one line a tick: each leaf's result
and each halt, in order, then the root's result. A tick is 1/60 s.

On tick t, a stub returns letter t of its script, which repeats: S for success,
F for failure, R for running. Stubs accept any ports and keys.`,
		Example: "  game trace door.xml --ticks 5 --stub IsOpen=F --stub Walk=RRS --stub '*=S'",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if ticks < 0 {
				return fmt.Errorf("--ticks %d: it must be 0 or more", ticks)
			}
			stubs, err := parseStubs(scripts)
			if err != nil {
				return err
			}
			source, err := Source(args[0])
			if err != nil {
				return err
			}
			tree, err := btxml.LoadSourceStubbed[line](source, id, stubs.leaf)
			if err != nil {
				return err
			}
			stubs.warnOfUnused(cmd.ErrOrStderr())
			return trace(ai.NewCrowd(tree, options), ticks, cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&ticks, "ticks", 10, "how many ticks to run")
	flags.StringVar(&id, "tree", "", "the `ID` of the tree to run (default: the file's main tree)")
	flags.StringArrayVar(&scripts, "stub", nil, "a leaf and its results, as `LEAF=RRS`; '*=S' covers all other leaves")
	flags.Uint64Var(&options.Seed, "seed", 1, "the seed for Chance and RandomFallback")
	return cmd
}

func trace(crowd *ai.Crowd[line], ticks int, stdout, stderr io.Writer) error {
	out := bufio.NewWriter(stdout)
	crowd.Agents = make([]line, 1)
	events := &crowd.Agents[0].events
	for tick := range ticks {
		events.Reset()
		faults := crowd.Tick()
		if _, err := fmt.Fprintf(out, "%s-> %.1s\n", events, crowd.Status(0)); err != nil {
			return err
		}
		if faults != nil {
			out.Flush() // Keeps a terminal in order. An error shows at the next write.
			fmt.Fprintf(stderr, "%v (tick %d)\n", faults, tick)
		}
	}
	return out.Flush()
}
