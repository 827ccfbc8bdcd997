//go:build !js

package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/porta/porta/cmd/game/internal/sim"
)

func compare(t *testing.T, args ...string) (c sim.Comparison, stderr string, status int) {
	t.Helper()
	stdout, stderr, status := game(append([]string{"compare", "--json", "--agents", "500", "--frames", "200", "--seeds",
		"3"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &c); err != nil {
		t.Fatalf("%v: %s", err, stderr)
	}
	return c, stderr, status
}

const fussy = `<root BTCPP_format="4"><BehaviorTree ID="Fussy"><ReactiveSequence>
<NextPost point="{post}"/><PickSpot near="{post}" point="{spot}"/><SubTree ID="Keeper"/>
</ReactiveSequence></BehaviorTree></root>`

func TestATreeAgainstItselfIsNoDifferent(t *testing.T) {
	c, _, status := compare(t, "Keeper", "Keeper", "--min-open", "1", "--max-cost", "1000")
	if !c.Identical || c.CostDiffers || c.CallsRatio != 1 || c.OpenRatio != 1 || len(c.Nodes) != 0 || status != 0 {
		t.Errorf("status %d: %+v", status, c)
	}
	text := succeed(t, "compare", "Warden", "Warden", "--level", "1")
	if !strings.HasPrefix(text, "There is no difference") {
		t.Error(text)
	}
}

func TestCompareNamesTheNodeThatWasAdded(t *testing.T) {
	dir := t.TempDir()
	write(t, fussy, dir, "trees", "fussy.xml")
	c, stderr, status := compare(t, "Keeper", "Fussy", "--mod", dir, "--max-cost", "0.01")
	added := func(n sim.NodeChange) bool { return n.Node == "PickSpot" && n.Calls[1] > n.Calls[0]+499 }
	if c.CallsRatio < 1.1 || !slices.ContainsFunc(c.Nodes, added) {
		t.Errorf("%+v", c)
	}
	if status != 1 || !strings.Contains(stderr, "--max-cost") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestCompareGatesAModThatDoesNothing(t *testing.T) {
	old, lazy, out := t.TempDir(), t.TempDir(), t.TempDir()
	write(t, strings.Replace(statue, "Statue", "Keeper", 1), lazy, "trees", "keeper.xml")
	c, stderr, status := compare(t, old, lazy, "--min-open", "0.95", "--profile", out, "--no-sleep")
	if status != 1 || !strings.Contains(stderr, "--min-open") || !c.OpenDiffers || c.OpenRatio > 0.9 ||
		c.B.Calls != 500 {
		t.Errorf("status %d, %s: %+v", status, stderr, c)
	}
	if steps, calls := checkProfile(t, filepath.Join(out, "b")); steps != 200 || calls != 100_000 {
		t.Errorf("B's profile has %d steps and %d calls", steps, calls)
	}
	c, _, status = compare(t, lazy, old, "--min-open", "0.95")
	if status != 0 || c.OpenRatio < 1.1 {
		t.Errorf("the other way round: status %d, %+v", status, c)
	}
}
