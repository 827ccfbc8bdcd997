package sim

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/cmd/game/internal/record"
	"github.com/porta/porta/ecs"
)

// Report is the result of a run. Its JSON is the output of "sim --json".
type Report struct {
	Agents         int     `json:"agents"`
	Doors          int     `json:"doors"`
	Frames         int     `json:"frames"`
	Seed           uint64  `json:"seed"`
	Workers        int     `json:"workers"`
	AgentTicks     int64   `json:"agent_ticks"`
	DoorsOpened    int     `json:"doors_opened"`
	StateHash      string  `json:"state_hash"`
	AllocsPerFrame uint64  `json:"allocs_per_frame"`
	AI             Spread  `json:"ai_ms"`
	Step           Spread  `json:"step_ms"`
	BudgetMS       float64 `json:"budget_ms"`
	MaxWaitFrames  int     `json:"max_wait_frames"`
	// Activity is the mean share of agents in each activity.
	Activity       map[string]float64 `json:"activity"`
	MinGoingToDoor float64            `json:"min_going_to_door"`
	FaultyFrames   int                `json:"faulty_frames"`
	Interrupted    bool               `json:"interrupted"`
	// Costliest is empty unless the world was watched.
	Costliest []NodeCost `json:"costliest_nodes,omitempty"`
}

// Spread is how some times, in milliseconds, were distributed.
type Spread struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

// NodeCost is one node's part of the thinking.
type NodeCost struct {
	Tree  string  `json:"tree"`
	Node  string  `json:"node"`
	File  string  `json:"file"`
	Line  int     `json:"line"`
	Calls int64   `json:"calls"`
	OwnMS float64 `json:"own_ms"`
	Share float64 `json:"share"`
}

const costliestShown = 8

func (s *Sim) report(t *tally) Report {
	stats := s.world.Stats()
	r := Report{
		Agents: stats.Agents, Doors: stats.Doors, Frames: t.frames, Seed: s.options.World.Seed, Workers: s.world.Workers(),
		AgentTicks: t.ticks, DoorsOpened: stats.DoorsOpened, StateHash: s.world.Hash(),
		// Rounded down, as Go's benchmarks do: the runtime allocates a little for itself.
		AllocsPerFrame: t.mallocs / uint64(max(1, t.warmFrames)),
		AI:             t.think.spread(), Step: t.step.spread(),
		BudgetMS: record.Milliseconds(s.options.Budget), MaxWaitFrames: t.maxWait,
		Activity: map[string]float64{}, FaultyFrames: s.faults,
	}
	if seen := float64(t.frames) * float64(stats.Agents); seen > 0 {
		r.MinGoingToDoor = float64(t.fewestGoing) / float64(stats.Agents)
		for activity := range ecs.Activities {
			r.Activity[activity.String()] = float64(t.activity[activity]) / seen
		}
	}
	costs, total := profile.Costliest(s.world.Profiles()...), time.Duration(0)
	for _, c := range costs {
		total += c.Own
	}
	for _, c := range costs[:min(len(costs), costliestShown)] {
		if info := c.Info(); c.Own > 0 {
			r.Costliest = append(r.Costliest, NodeCost{c.Profile.Tree, info.Label(), info.Pos.File, info.Pos.Line, c.Calls,
				record.Milliseconds(c.Own), float64(c.Own) / float64(total)})
		}
	}
	return r
}

func count[N int | int64](n N) string { return humanize.Comma(int64(n)) }

// Write prints the report for a person.
func (r Report) Write(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if r.Interrupted {
		fmt.Fprintln(out, "Interrupted; this is the run so far.")
	}
	fmt.Fprintf(out, "Agents\t%s\nDoors\t%s, opened %s times\nFrames\t%s, with %s agent ticks\nWorkers\t%d\nState hash\t%s (seed %d)\n",
		count(r.Agents), count(r.Doors), count(r.DoorsOpened), count(r.Frames), count(r.AgentTicks), r.Workers, r.StateHash, r.Seed)
	fmt.Fprintf(out, "Allocations\t%d a frame\n", r.AllocsPerFrame)
	if r.BudgetMS > 0 {
		fmt.Fprintf(out, "Budget\t%g ms; the longest wait for a turn was %d frames\n", r.BudgetMS, r.MaxWaitFrames)
	}
	if r.FaultyFrames > 0 {
		fmt.Fprintf(out, "Faults\tin %s frames\n", count(r.FaultyFrames))
	}

	fmt.Fprintln(out, "\nTime\tp50\tp99\tmax\tper agent")
	for i, s := range []Spread{r.AI, r.Step} {
		fmt.Fprintf(out, "  %s\t%.3f ms\t%.3f ms\t%.3f ms\t%.1f ns\n", []string{"AI", "whole step"}[i], s.P50, s.P99, s.Max, s.P50*1e6/float64(max(1, r.Agents)))
	}

	fmt.Fprintln(out, "\nActivity")
	for activity := range ecs.Activities {
		if share := r.Activity[activity.String()]; share > 0 {
			fmt.Fprintf(out, "  %s\t%5.1f%%\t%s\n", strings.ReplaceAll(activity.String(), "_", " "), share*100, strings.Repeat("#", int(share*50+0.5)))
		}
	}
	fmt.Fprintf(out, "  At least %.0f%% were on their way to a shut door in every frame.\n", float64(int(r.MinGoingToDoor*100)))

	if len(r.Costliest) > 0 {
		fmt.Fprintln(out, "\nCostliest nodes\town time\tcalls\tper call\ttree\twhere")
	}
	for _, c := range r.Costliest {
		fmt.Fprintf(out, "  %s\t%4.1f%%\t%s\t%.1f ns\t%s\t%s:%d\n", c.Node, c.Share*100, count(c.Calls), c.OwnMS*1e6/float64(c.Calls), c.Tree, c.File, c.Line)
	}
	return out.Flush()
}
