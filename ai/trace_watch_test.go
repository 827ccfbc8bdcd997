package ai_test

import (
	"fmt"
	"testing"

	"github.com/porta/porta/ai"
)

// The nodes of watchedCrowd's tree.
const rootNode, flagNode, walkNode = 0, 1, 2

// watchedCrowd is 130 agents that have begun to walk, of which 70 and 100 are about to stop.
func watchedCrowd(t *testing.T, w *ai.Watch) *ai.Crowd[actor] {
	crowd := crowdOf(t, ai.ReactiveFallback(flagged(), scripted("Walk", "R")), 130)
	crowd.Watch(w)
	must(t, crowd.Tick())
	crowd.Agents[70].flag, crowd.Agents[100].flag = true, true
	return crowd
}

// counts is each node's calls, successes, failures, running and halts.
func counts(meter *ai.Meter) (all [][5]int64) {
	stats, _ := meter.Counts(nil)
	for _, s := range stats {
		all = append(all, [5]int64{s.Calls, s.Successes, s.Failures(), s.Running, s.Halts})
	}
	return all
}

func TestCountsAreExact(t *testing.T) {
	crowd := watchedCrowd(t, nil)
	meter := crowd.Measure()
	must(t, crowd.Tick())
	wantEqual(t, "counts", fmt.Sprint(counts(meter)), "[[130 2 0 128 0] [130 2 128 0 0] [128 0 0 128 2]]")
	meter.Reset()
	must(t, crowd.Reset(0))
	wantEqual(t, "counts since", fmt.Sprint(counts(meter)), "[[0 0 0 0 1] [0 0 0 0 0] [0 0 0 0 1]]")
}

func TestEventsFollowOneAgent(t *testing.T) {
	crowd := watchedCrowd(t, &ai.Watch{Follow: new(129)})
	wantEqual(t, "events", fmt.Sprint(crowd.Events()), "[{1 Failure false} {2 Running false} {0 Running false}]")
	crowd.Agents[129].flag = true
	must(t, crowd.Remove(3))
	must(t, crowd.Tick())
	wantEqual(t, "events once moved", fmt.Sprint(crowd.Events()), "[{1 Success false} {2 Failure true} {0 Success false}]")
	must(t, crowd.Remove(3))
	must(t, crowd.Tick())
	wantEqual(t, "events once removed", len(crowd.Events()), 0)
}

func TestMarksAreOfTheLatestTick(t *testing.T) {
	crowd := watchedCrowd(t, &ai.Watch{Mark: new(walkNode)})
	must(t, crowd.Tick())
	for i, a := range crowd.Agents {
		wantEqual(t, fmt.Sprint("agent ", i), crowd.Marked(i), !a.flag)
	}
}

func TestBreakpoints(t *testing.T) {
	for breakpoint, want := range map[ai.Breakpoint]ai.Hit{
		{Node: walkNode, On: ai.OnHalt}:                     {Agent: 70, Node: walkNode, On: ai.OnHalt},
		{Node: walkNode, On: ai.OnHalt, OnlyFollowed: true}: {Agent: 100, Node: walkNode, On: ai.OnHalt},
		{Node: flagNode, On: ai.OnFail | ai.OnHalt}:         {Agent: 0, Node: flagNode, On: ai.OnFail},
		{Node: flagNode, On: ai.OnEnter}:                    {Agent: 0, Node: flagNode, On: ai.OnEnter},
		{Node: flagNode, On: ai.OnFail, OnlyFollowed: true}: {},
		{Node: walkNode, On: ai.OnEnter}:                    {}, // Resuming is not entering.
	} {
		crowd := watchedCrowd(t, &ai.Watch{Follow: new(100), Breakpoints: []ai.Breakpoint{breakpoint}})
		must(t, crowd.Tick())
		hit, ok := crowd.Hit()
		wantEqual(t, fmt.Sprint(breakpoint), hit, want)
		wantEqual(t, fmt.Sprint(breakpoint), ok, want != ai.Hit{})
	}
}
