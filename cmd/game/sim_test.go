//go:build !js

package main

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/pprof/profile"

	"github.com/porta/porta/cmd/game/internal/sim"
)

func simulate(t *testing.T, args ...string) (report sim.Report) {
	t.Helper()
	output := succeed(t, append([]string{"sim", "--json", "--agents", "800", "--frames", "200"}, args...)...)
	must(t, json.Unmarshal([]byte(output), &report))
	return report
}

func TestSimJSON(t *testing.T) {
	var keys map[string]json.RawMessage
	must(t, json.Unmarshal([]byte(succeed(t, "sim", "--json", "--agents", "0", "--frames", "1")), &keys))
	const wanted = `agents doors frames agent_ticks awake_share doors_opened state_hash allocs_per_frame
		ai_ms step_ms max_wait_frames`
	for key := range strings.FieldsSeq(wanted) {
		if keys[key] == nil {
			t.Errorf("no key %s", key)
		}
	}
	r := simulate(t)
	if r.Agents != 800 || r.Doors != 104 || r.AgentTicks != 160_000 || r.DoorsOpened == 0 || r.AllocsPerFrame != 0 ||
		r.MaxWaitFrames != 0 || r.MinGoingToDoor < 1.0/3 {
		t.Errorf("%+v", r)
	}
	if simulate(t, "--workers", "3").StateHash != r.StateHash || simulate(t, "--seed", "2").StateHash == r.StateHash {
		t.Error("the hash should follow the seed and nothing else")
	}
	starved := simulate(t, "--budget", "1ns", "--workers", "1")
	if starved.MaxWaitFrames != 12 || starved.AgentTicks > 200*64 {
		t.Errorf("with time for one of 13 blocks a step: %+v", starved)
	}
}

func TestSleepChangesOnlyTheAwakeShare(t *testing.T) {
	mixed := []string{"--tree", "Keeper", "--tree", "Bellringer", "--tree", "Warden"}
	asleep, awake := simulate(t, mixed...), simulate(t, append(mixed, "--no-sleep")...)
	checked := simulate(t, append(mixed, "--check-sleep")...)
	if asleep.StateHash != awake.StateHash || checked.StateHash != awake.StateHash ||
		asleep.AgentTicks != awake.AgentTicks {
		t.Errorf("asleep %+v\nawake %+v\nchecked %+v", asleep, awake, checked)
	}
	if asleep.AwakeShare > 0.2 || awake.AwakeShare != 1 {
		t.Errorf("the awake shares are %v and %v", asleep.AwakeShare, awake.AwakeShare)
	}
}

func TestSimDumpsEveryAgent(t *testing.T) {
	dir := t.TempDir()
	write(t, strings.ReplaceAll(statue, "Statue", "=Statue"), dir, "trees", "statue.xml")
	simulate(t, "--mod", dir, "--tree", "=Statue", "--dump", filepath.Join(dir, "agents.csv"))
	text, err := os.ReadFile(filepath.Join(dir, "agents.csv"))
	must(t, err)
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	must(t, err)
	x, _ := strconv.ParseFloat(rows[1][1], 64)
	if len(rows) != 801 || strings.Join(rows[0], ",") != "id,x,y,tree,activity" || x <= 0 || x >= 25 ||
		rows[1][3]+rows[1][4] != "'=Statuehiding" {
		t.Errorf("%d rows, starting %q", len(rows), rows[:2])
	}
}

func TestSimReportsActivities(t *testing.T) {
	report := succeed(t, "sim", "--agents", "500", "--frames", "2000") // Enough for node times on a busy machine.
	for _, want := range []string{"going to door", "strolling", "Costliest nodes", "shared.xml:"} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q in\n%s", want, report)
		}
	}
}

func TestSimMixesAModsTreeWithABuiltInOne(t *testing.T) {
	dir := t.TempDir()
	write(t, statue, dir, "trees", "statue.xml")
	r := simulate(t, "--mod", dir, "--tree", "Statue", "--tree", "Keeper")
	if r.Activity["hiding"] != 0.5 || r.DoorsOpened == 0 {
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
	r := simulate(t, "--profile", dir, "--memprofile", heap)
	if r.StateHash != simulate(t).StateHash {
		t.Error("profiling changed the hash")
	}
	if steps, calls := checkProfile(t, dir); steps != 200 || calls != int(math.Round(r.AwakeShare*160_000)) {
		t.Errorf("%d steps and %d calls", steps, calls)
	}
	_, err := profile.ParseData([]byte(read(t, heap)))
	must(t, err)
}

func TestAFaultyRunFails(t *testing.T) {
	stdout, stderr, status := game("sim", "--json", "--frames", "3",
		"--mod", "testdata/always-faults", "--tree", "Early")
	if status != 1 || !strings.Contains(stdout, `"faulty_frames":3`) || !strings.Contains(stderr, "early.xml:4:7") {
		t.Errorf("status %d: %s%s", status, stdout, stderr)
	}
}

func TestANodeInALoopOfOneSecondHasATime(t *testing.T) {
	r := simulate(t, "--mod", "testdata/one-second-loop", "--tree", "Second", "--agents", "60", "--frames", "36000",
		"--profile", t.TempDir())
	if !slices.ContainsFunc(r.Costliest, func(n sim.NodeCost) bool { return n.Node == "PickSpot" && n.OwnMS > 0 }) {
		t.Errorf("%+v", r.Costliest)
	}
}

func TestOneFrameIsTooLittleData(t *testing.T) {
	if report := succeed(t, "sim", "--agents", "10", "--frames", "1"); !strings.Contains(report, "too little data") {
		t.Error(report)
	}
}

func TestOutcomesTellATreeThatDoesNothing(t *testing.T) {
	dir := t.TempDir()
	write(t, statue, dir, "trees", "statue.xml")
	keepers, statues := simulate(t, "--frames", "900"), simulate(t, "--frames", "900", "--mod", dir, "--tree", "Statue")
	if o := keepers.Outcome; o.OpenShare < 0.5 || o.Reopen.P50 < 300 || o.Reopen.P99 <= o.Reopen.P50 ||
		o.Reopen.AtLeast != nil {
		t.Errorf("keepers: %+v", o)
	}
	if o := statues.Outcome; o.OpenShare > 0.2 || o.Reopen.P50 != 15_000 || len(o.Reopen.AtLeast) != 2 {
		t.Errorf("statues: %+v", o)
	}
	mixed := simulate(t, "--mod", dir, "--tree", "Statue", "--tree", "Keeper")
	s, k := mixed.Trees["Statue"], mixed.Trees["Keeper"]
	if s.Agents != 400 || s.DoorsOpened != 0 || k.DoorsOpened != mixed.DoorsOpened {
		t.Errorf("mixed: %+v", mixed.Trees)
	}
}

func TestALevelsOutcomesAreByTree(t *testing.T) {
	dir := t.TempDir()
	write(t, statue, dir, "trees", "statue.xml")
	write(t, twoSheds, dir, "levels", "8-sheds.txt")
	var r sim.Report
	output := succeed(t, "sim", "--json", "--mod", dir, "--level", "sheds", "--frames", "3000")
	must(t, json.Unmarshal([]byte(output), &r))
	keeper, statue := r.Trees["Keeper"], r.Trees["Statue"]
	if mean := (keeper.OpenShare + statue.OpenShare) / 2; r.Agents != 2 || math.Abs(mean-r.OpenShare) > 1e-9 ||
		keeper.OpenShare < 3*statue.OpenShare || keeper.Reopen.AtLeast != nil || statue.Reopen.AtLeast == nil {
		t.Errorf("%+v, in all %+v", r.Trees, r.Outcome)
	}
}

// A keeper and a statue each mind a door of their own.
const twoSheds = `keeper k: Keeper
keeper s: Statue
map:
###############
#k..+..@..+..s#
###############
`

func TestASweepStopsAtItsCeiling(t *testing.T) {
	for _, args := range []string{"--sweep 250", "--sweep=250"} {
		var sweep sim.Sweep
		must(t, json.Unmarshal([]byte(succeed(t, strings.Fields("sim --json "+args)...)), &sweep))
		if len(sweep.Sizes) != 3 || sweep.Sizes[2].Agents != 250 {
			t.Errorf("%s: %+v", args, sweep)
		}
	}
}

func TestAFailedRunLeavesEarlierOutputWhole(t *testing.T) {
	dir := t.TempDir()
	simulate(t, "--profile", dir)
	_, _, status := game("sim", "--frames", "5", "--profile", dir, "--cpuprofile", filepath.Join(dir, "nowhere", "x"))
	left, _ := os.ReadDir(dir)
	if steps, _ := checkProfile(t, dir); status != 1 || steps != 200 || len(left) != 3 {
		t.Errorf("status %d, with %d steps in %v", status, steps, left)
	}
}
