// Package debug looks inside the trees of a running game, and draws nothing:
// package panel is its face. It keeps each tree's traffic and times, one agent's
// latest tick, breakpoints, and what steps cost.
//
//	d := debug.New(trees) // A btsys.System, or debug.Crowd("Guard", crowd).
//	d.Profiling = true
//	err := d.Advance(game.step) // Each frame.
//
// Then read [Debugger.Trees], [Debugger.Costliest] and [Debugger.Inspection].
// With a [Debugger.Past] it goes backwards too: see [Debugger.Seek] and [Debugger.FindNode].
// Debugging never changes what agents do, and costs nothing while nothing is asked of it.
package debug

import (
	"slices"

	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/ai/rewind"
)

// keptSteps is a minute's, at 60 a second.
const keptSteps = 3600

// Debugger observes one game. Use it from the goroutine that steps the game.
type Debugger struct {
	// Paused and Slowdown hold back [Debugger.Advance]. A breakpoint sets Paused.
	Paused   bool
	Slowdown int
	// Profiling turns on the counting and timing of nodes.
	Profiling bool
	// Past, if set, lets the debugger go back in time. Steps are then taken through it.
	Past *rewind.History

	// Steps is what the latest steps cost, in the parts that Stages names. Think is
	// the index of the trees' part.
	Steps  History[profile.Step]
	Stages []string
	Think  int
	// Cost, if set, tells what the step just taken cost. Without it there are two
	// stages, and steps are kept only while Profiling.
	Cost func() profile.Step
	// Describe, if set, tells of an agent in the game's own terms.
	Describe func(Agent) Details
	// Clock times steps when there is no Cost.
	Clock clock.Clock

	target     Target
	trees      []*Tree
	ranking    ranking
	inspection *Inspection
	hit        *Hit
	pass       pass
	skipped    int // Frames since the last step, when slowed.
	steps      int

	breakpoints map[string]map[NodeKey]Breakpoint // By tree, which a seek may take out of use for a while.
	travel
}

// New returns a debugger that observes nothing yet.
func New(target Target) *Debugger {
	d := &Debugger{
		Slowdown: 1, Steps: NewHistory[profile.Step](keptSteps),
		Stages: []string{"game", "think"}, Think: ownThinkStage,
		Clock: clock.System(), target: target, breakpoints: map[string]map[NodeKey]Breakpoint{},
	}
	d.Sync()
	return d
}

// Advance is for calling each frame. It takes a step unless the game is paused or slowed.
func (d *Debugger) Advance(step func() error) error {
	d.skipped++
	if err := d.Travel(); err != nil || d.IsSeeking() || d.Paused || d.skipped < d.Slowdown {
		d.Sync()
		return err
	}
	d.skipped = 0
	return d.Step(step)
}

// Step calls the game's step, which ticks its trees once, and notes what happened.
func (d *Debugger) Step(step func() error) error {
	if err := d.FinishSeek(); err != nil {
		return err
	}
	if d.Past != nil && d.Past.IsOver() {
		d.Paused = true
		return nil
	}
	d.passHit()
	d.Sync()
	d.hit = nil
	began := d.Clock.Now()
	err := d.take(step)
	took := d.Clock.Now() - began
	d.steps++
	d.noteMarks(true)

	d.followTrees()
	if d.Cost != nil {
		d.Steps.Add(d.Cost())
	} else if d.Profiling {
		d.Steps.Add(d.ownCost(took))
	}
	if d.Profiling {
		d.ranking.addStep(d.trees)
	}
	if d.inspection != nil {
		d.inspection.record(d)
	}
	d.checkBreakpoints()
	d.showPausedStep()
	return err
}

// Sync takes in changes made since the last step: to the game's trees and agents,
// or to what the debugger is asked for. Step and Advance call it.
func (d *Debugger) Sync() {
	d.followTrees()
	if d.Paused {
		d.pass = pass{}
	}
	if d.IsSeeking() {
		return
	}
	if d.inspection != nil {
		d.inspection.follow(d.target)
	}
	for _, t := range d.trees {
		t.aim(d.inspection, t.breakpoints, d.pass.hit, true)
	}
	d.showPausedStep()
}

// showPausedStep has the figures be of the step on show, which they lag while the game runs.
func (d *Debugger) showPausedStep() {
	if d.Paused && d.ranking.behind > 0 {
		d.ranking.refresh(d.trees)
	}
}

// followTrees keeps a Tree for each of the target's groups.
func (d *Debugger) followTrees() {
	groups, restart := d.target.Groups(), false
	d.trees = slices.DeleteFunc(d.trees, func(t *Tree) bool {
		gone := !slices.Contains(groups, t.Group)
		if gone {
			t.setProfiling(false)
			restart = true
		}
		return gone
	})
	for _, group := range groups {
		if d.Tree(group.Name) == nil {
			d.trees = append(d.trees, d.newTree(group))
		}
		t := d.Tree(group.Name)
		restart = t.followReload() || restart
		restart = t.setProfiling(d.Profiling) || restart
	}
	if restart {
		d.ranking.restart(d.trees)
	}
}

// Trees lists the trees in use.
func (d *Debugger) Trees() []*Tree { return d.trees }

// Tree is the one of a name, or nil.
func (d *Debugger) Tree(name string) *Tree {
	for _, t := range d.trees {
		if t.Name == name {
			return t
		}
	}
	return nil
}
