package sim

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/ecs"
)

func count[N int | int64](n N) string { return humanize.Comma(int64(n)) }

func newTable(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }

// Write prints the report for a person.
func (r Report) Write(w io.Writer) error {
	out := newTable(w)
	if r.Interrupted {
		fmt.Fprintln(out, "Interrupted; this is the run so far.")
	}
	fmt.Fprintf(out, "Agents\t%s\n", count(r.Agents))
	fmt.Fprintf(out, "Doors\t%s, opened %s times\n", count(r.Doors), count(r.DoorsOpened))
	fmt.Fprintf(out, "Frames\t%s, with %s agent ticks, %.1f%% of them awake\n",
		count(r.Frames), count(r.AgentTicks), 100*r.AwakeShare)
	fmt.Fprintf(out, "Workers\t%d\nState hash\t%s (seed %d)\n", r.Workers, r.StateHash, r.Seed)
	fmt.Fprintf(out, "Allocations\t%d a frame\n", r.AllocsPerFrame)
	if r.BudgetMS > 0 {
		fmt.Fprintf(out, "Budget\t%g ms; the longest wait for a turn was %d frames\n", r.BudgetMS, r.MaxWaitFrames)
	}
	if r.FaultyFrames > 0 {
		fmt.Fprintf(out, "Faults\tin %s frames\n", count(r.FaultyFrames))
	}

	fmt.Fprintln(out, "\nTime\tp50\tp99\tmax\tper agent")
	for i, s := range []Spread{r.AI, r.Step} {
		name := []string{"AI", "whole step"}[i]
		fmt.Fprintf(out, "  %s\t%.3f ms\t%.3f ms\t%.3f ms\t%.1f ns\n",
			name, s.P50, s.P99, s.Max, s.P50*1e6/float64(max(1, r.Agents)))
	}
	r.writeOutcomes(out)
	r.writeActivity(out)
	if r.Profile != nil {
		r.writeNodes(out)
	}
	return out.Flush()
}

func (r Report) writeOutcomes(out io.Writer) {
	row := func(name string, t TreeOutcome) {
		fmt.Fprintf(out, "  %s\t%.1f%%\t%s\t%s\t%s\t%s\n", name, 100*t.OpenShare,
			t.Reopen.text("p50"), t.Reopen.text("p99"), count(t.Agents), count(t.DoorsOpened))
	}
	fmt.Fprintln(out, "\nMinded doors\topen\treopened, p50\tp99\tagents\topenings")
	row("all", TreeOutcome{r.Agents, r.DoorsOpened, r.Outcome})
	if len(r.Trees) > 1 {
		for _, name := range slices.Sorted(maps.Keys(r.Trees)) {
			row(name, r.Trees[name])
		}
	}
}

func (r Report) writeActivity(out io.Writer) {
	fmt.Fprintln(out, "\nActivity")
	for activity := range ecs.Activities {
		if share := r.Activity[activity.String()]; share > 0 {
			name := strings.ReplaceAll(activity.String(), "_", " ")
			fmt.Fprintf(out, "  %s\t%5.1f%%\t%s\n", name, share*100, strings.Repeat("#", int(share*50+0.5)))
		}
	}
	fmt.Fprintf(out, "  At least %d%% were on their way to a shut door in every frame.\n", int(r.MinGoingToDoor*100))
}

func (r Report) writeNodes(out io.Writer) {
	if !r.Profile.Enough {
		fmt.Fprintf(out, "\nCostliest nodes: %s; give it more --frames or --agents.\n", profile.TooLittleData)
		return
	}
	fmt.Fprintln(out, "\nCostliest nodes\town time\tcalls\tper call\ttree\twhere")
	for _, c := range r.Costliest {
		fmt.Fprintf(out, "  %s\t%4.1f%% ±%.1f\t%s\t%.1f ns\t%s\t%s:%d\n",
			c.Node, c.Share*100, 100*c.MarginMS/r.Profile.NodesMS, count(c.Calls), c.perCall, c.Tree, c.File, c.Line)
	}
	const worthTelling = 0.02
	if share := r.Profile.PausedMS / (r.Profile.NodesMS + r.Profile.PausedMS); share > worthTelling {
		fmt.Fprintf(out, "  Pauses of the machine took %.0f%% of the AI time, and are charged to no node.\n", 100*share)
	}
}
