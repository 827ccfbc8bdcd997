package sim

import (
	"github.com/porta/porta/ai/profile"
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
	AwakeShare     float64 `json:"awake_share"`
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
	Outcome
	Trees map[string]TreeOutcome `json:"trees"`
	// These two are there only if nodes were profiled.
	Profile   *ProfileTotals `json:"profile,omitempty"`
	Costliest []NodeCost     `json:"costliest_nodes,omitzero"`
}

// Spread is how some times, in milliseconds, were distributed.
type Spread struct {
	P50  float64 `json:"p50"`
	P99  float64 `json:"p99"`
	Max  float64 `json:"max"`
	Mean float64 `json:"mean"`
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
	// OwnMS is within MarginMS of the truth 19 times in 20.
	MarginMS float64 `json:"margin_ms"`

	perCall float64
}

// ProfileTotals is what the nodes' times come to.
type ProfileTotals struct {
	Enough bool `json:"enough_data"`
	// NodesMS and PausedMS, the machine's pauses, add up to the AI time of all frames.
	NodesMS  float64 `json:"nodes_ms,omitempty"`
	PausedMS float64 `json:"paused_ms,omitempty"`
	Note     string  `json:"note,omitempty"`
}

const costliestShown = 8

func (s *Sim) report(t *tally, o *outcomes) Report {
	stats := s.World.Stats()
	r := Report{
		Agents:      stats.Agents,
		Doors:       stats.Doors,
		Frames:      t.frames,
		Seed:        s.World.Building.Seed,
		Workers:     s.World.Trees.Scheduler.Pool.Size(),
		AgentTicks:  t.ticks,
		AwakeShare:  float64(t.ticks-t.slept) / float64(max(1, t.ticks)),
		DoorsOpened: stats.DoorsOpened - o.openedBefore,
		StateHash:   s.World.Hash(),
		// Rounded down, as Go's benchmarks do: the runtime allocates a little for itself.
		AllocsPerFrame: t.mallocs / uint64(max(1, t.warmFrames)),
		AI:             t.think.spread(),
		Step:           t.step.spread(),
		BudgetMS:       profile.Milliseconds(s.options.Budget),
		MaxWaitFrames:  t.maxWait,
		Activity:       map[string]float64{},
		FaultyFrames:   s.faults,
	}
	if seen := float64(t.frames) * float64(stats.Agents); seen > 0 {
		r.MinGoingToDoor = float64(t.fewestGoing) / float64(stats.Agents)
		for activity := range ecs.Activities {
			r.Activity[activity.String()] = float64(t.activity[activity]) / seen
		}
	}
	r.Outcome, r.Trees = o.finish()
	if s.Profiles != nil {
		r.addNodes(profile.Summarize(s.Profiles...))
	}
	return r
}

func (r *Report) addNodes(summary profile.Summary) {
	r.Costliest = []NodeCost{}
	if !summary.Enough {
		r.Profile = &ProfileTotals{Note: profile.TooLittleData}
		return
	}
	r.Profile = &ProfileTotals{
		Enough:   true,
		NodesMS:  profile.Milliseconds(summary.Thinking),
		PausedMS: profile.Milliseconds(summary.Paused),
	}
	for _, c := range summary.Costliest() {
		if info := c.Info(); c.Known && c.Calls > 0 && len(r.Costliest) < costliestShown {
			r.Costliest = append(r.Costliest, NodeCost{
				Tree:     c.Profile.Tree,
				Node:     info.Label(),
				File:     info.Pos.File,
				Line:     info.Pos.Line,
				Calls:    c.Calls,
				OwnMS:    profile.Milliseconds(c.Own),
				Share:    summary.Share(c.Own),
				MarginMS: profile.Milliseconds(c.Margin),
				perCall:  c.PerCall,
			})
		}
	}
}
