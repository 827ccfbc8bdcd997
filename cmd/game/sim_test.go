package main

import (
	"encoding/csv"
	"encoding/json"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/pprof/profile"

	"github.com/porta/porta/cmd/game/internal/sim"
)

func simulate(t *testing.T, args ...string) (report sim.Report) {
	t.Helper()
	must(t, json.Unmarshal([]byte(succeed(t, append([]string{"sim", "--json", "--agents", "800", "--frames", "200"}, args...)...)), &report))
	return report
}

func TestSimJSON(t *testing.T) {
	var keys map[string]json.RawMessage
	must(t, json.Unmarshal([]byte(succeed(t, "sim", "--json", "--agents", "0", "--frames", "1")), &keys))
	for key := range strings.FieldsSeq("agents doors frames agent_ticks doors_opened state_hash allocs_per_frame ai_ms step_ms max_wait_frames") {
		if keys[key] == nil {
			t.Errorf("no key %s", key)
		}
	}
	r := simulate(t)
	if r.Agents != 800 || r.Doors != 104 || r.AgentTicks != 160_000 || r.DoorsOpened == 0 || r.AllocsPerFrame != 0 || r.MaxWaitFrames != 0 || r.MinGoingToDoor < 1.0/3 {
		t.Errorf("%+v", r)
	}
	if simulate(t, "--workers", "3").StateHash != r.StateHash || simulate(t, "--seed", "2").StateHash == r.StateHash {
		t.Error("the hash should follow the seed and nothing else")
	}
	if starved := simulate(t, "--budget", "1ns", "--workers", "1"); starved.MaxWaitFrames != 12 || starved.AgentTicks > 200*64 {
		t.Errorf("with time for one of 13 blocks a step: %+v", starved)
	}
}

func TestSimReportsActivities(t *testing.T) {
	report := succeed(t, "sim", "--agents", "500", "--frames", "130")
	for _, want := range []string{"going to door", "strolling", "Costliest nodes", "shared.xml:"} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q in\n%s", want, report)
		}
	}
}

func TestSimMixesAModsTreeWithABuiltInOne(t *testing.T) {
	dir := t.TempDir()
	write(t, statue, dir, "trees", "statue.xml")
	if r := simulate(t, "--mod", dir, "--tree", "Statue", "--tree", "Keeper"); r.Activity["hiding"] != 0.5 || r.DoorsOpened == 0 {
		t.Errorf("%+v", r)
	}
}

// checkProfile reads a profile folder back, and returns its steps and its root's calls.
func checkProfile(t *testing.T, dir string) (steps, calls int) {
	t.Helper()
	frames, err := csv.NewReader(strings.NewReader(read(t, dir, "frames.csv"))).ReadAll()
	must(t, err)
	nodes, err := csv.NewReader(strings.NewReader(read(t, dir, "nodes.csv"))).ReadAll()
	must(t, err)
	stacks, err := profile.ParseData([]byte(read(t, dir, "tree.pprof")))
	must(t, err)
	if len(stacks.Sample) != len(nodes)-1 || frames[0][2] != "think_ms" {
		t.Errorf("%d stacks for %d nodes; frames has columns %v", len(stacks.Sample), len(nodes)-1, frames[0])
	}
	calls, err = strconv.Atoi(nodes[1][7])
	must(t, err)
	return len(frames) - 1, calls
}

func TestProfilingWritesItsFilesAndChangesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	heap := filepath.Join(t.TempDir(), "heap")
	if simulate(t, "--profile", dir, "--memprofile", heap).StateHash != simulate(t).StateHash {
		t.Error("profiling changed the hash")
	}
	if steps, calls := checkProfile(t, dir); steps != 200 || calls != 160_000 {
		t.Errorf("%d steps and %d calls", steps, calls)
	}
	_, err := profile.ParseData([]byte(read(t, heap)))
	must(t, err)
}
