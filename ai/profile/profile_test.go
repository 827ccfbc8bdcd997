package profile_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	pprof "github.com/google/pprof/profile"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/profile"
)

// Any crowd can be profiled: take its profile, and collect after each tick.
func Example() {
	tree, err := ai.Compile[int](ai.Fallback(ai.Condition("IsEven", func(n *int) bool { return *n%2 == 0 }), ai.AlwaysFailure()))
	if err != nil {
		log.Fatal(err)
	}
	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = []int{1, 2, 3, 4, 6}

	p := profile.Of("Numbers", crowd)
	for range 100 {
		if err := crowd.Tick(); err != nil {
			log.Fatal(err)
		}
		p.Collect()
	}
	for _, cost := range p.Costs() { // cost.Own and cost.Total are the times.
		fmt.Println(cost.Path(), cost.Calls, cost.Successes)
	}
	// Output:
	// Fallback 500 300
	// Fallback > IsEven 500 300
	// Fallback > AlwaysFailure 200 0
}

// planted profiles 200 agents for 122 steps on a fake clock, on which a quarter of
// them spend 8 ms in one leaf and all spend 1 ms in another.
func planted(t *testing.T) (p *profile.Profile) {
	synctest.Test(t, func(t *testing.T) {
		takes := func(d time.Duration) func(*int) bool {
			return func(n *int) bool {
				time.Sleep(d)
				return *n%4 == 0
			}
		}
		slow := ai.Condition("Slow", takes(8*time.Millisecond)).Named(`=HYPERLINK("x"), y`)
		slow.Pos = diag.Pos{File: "t.xml", Line: 7, Column: 1}
		tree, err := ai.Compile[int](ai.Sequence(ai.Condition("Quick", takes(time.Millisecond)), slow))
		if err != nil {
			t.Fatal(err)
		}
		crowd := ai.NewCrowd(tree, ai.Options{})
		for n := range 200 {
			crowd.Agents = append(crowd.Agents, n)
		}
		p = profile.Of("Test", crowd)
		for range 122 {
			if err := crowd.Tick(); err != nil {
				t.Fatal(err)
			}
			p.Collect()
		}
	})
	return p
}

const quickTime, slowTime = 122 * 200 * time.Millisecond, 122 * 50 * 8 * time.Millisecond

func TestTimeGoesToTheNodeThatSpentIt(t *testing.T) {
	costs := profile.Costliest(planted(t))
	if costs[0].Info().ID != "Slow" || costs[0].Own != slowTime || costs[1].Own != quickTime || costs[2].Own != 0 || costs[2].Total != slowTime+quickTime {
		t.Errorf("got %+v", costs)
	}
}

func TestCSVKeepsNamesAsText(t *testing.T) {
	var out bytes.Buffer
	if err := profile.WriteCSV(&out, planted(t)); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&out).ReadAll()
	want := []string{"Test", "2", "0", "Slow", `'=HYPERLINK("x"), y`, "t.xml", "7", "6100", "6100", "0", "0", "0", "48800.0000", "48800.0000", `Sequence > =HYPERLINK("x"), y`, "0.0000", "", "0", "0", "0"}
	if err != nil || len(rows) != 4 || !slices.Equal(rows[3], want) {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestPprofStacksAreTreePaths(t *testing.T) {
	var out bytes.Buffer
	if err := profile.WritePprof(&out, planted(t)); err != nil {
		t.Fatal(err)
	}
	parsed, err := pprof.Parse(&out)
	if err != nil {
		t.Fatal(err)
	}
	slow := parsed.Sample[2]
	leaf := slow.Location[0].Line[0]
	if len(slow.Location) != 3 || slow.Location[1].Line[0].Function.Name != "Sequence #0" || leaf.Function.Filename != "t.xml" || leaf.Line != 7 || slow.Value[1] != int64(slowTime) {
		t.Errorf("got %v", parsed)
	}
}

func numbers(t *testing.T, root ai.Node) *ai.Tree[int] {
	tree, err := ai.Compile[int](root)
	must(t, err)
	return tree
}

func must(t *testing.T, err error) {
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
}

func TestProfilesAndAWatchOutlastEachOtherAndReloads(t *testing.T) {
	crowd := ai.NewCrowd(numbers(t, ai.AlwaysSuccess()), ai.Options{Sleep: ai.NeverSleep})
	crowd.Agents = make([]int, 5)
	crowd.Watch(&ai.Watch{Follow: new(1)})
	first := profile.Of("First", crowd)
	must(t, crowd.Tick())
	second := profile.Of("Second", crowd)
	tick := func(when string, wantFirst, wantSecond int64) {
		t.Helper()
		must(t, crowd.Tick())
		first.Collect()
		second.Collect()
		last := len(crowd.Nodes()) - 1
		if first.Total[last].Calls != wantFirst || second.Total[last].Calls != wantSecond || second.Latest[last].Calls != 5 {
			t.Errorf("%s: got %+v and %+v", when, first.Total, second.Total)
		}
	}
	tick("at first", 10, 5)
	must(t, crowd.Reload(crowd.Tree()))
	tick("after a restart", 15, 10)
	must(t, crowd.Reload(numbers(t, ai.AlwaysSuccess().Named("relabelled"))))
	tick("after a new label", 20, 15)
	must(t, crowd.Reload(numbers(t, ai.Inverter(ai.AlwaysSuccess()))))
	tick("after an edit", 5, 5)
	if len(crowd.Events()) != 2 {
		t.Errorf("the watch has the events %v", crowd.Events())
	}
	crowd.Watch(nil)
	first.Close()
	tick("after the others have gone", 5, 10)
}

func TestTooLittleDataIsSaidAndGetsNoFigure(t *testing.T) {
	crowd := ai.NewCrowd(numbers(t, ai.Condition("Any", func(*int) bool { return true })), ai.Options{})
	crowd.Agents = make([]int, 5)
	p := profile.Of("Test", crowd)
	must(t, crowd.Tick())
	var table, stacks bytes.Buffer
	must(t, profile.WriteCSV(&table, p))
	must(t, profile.WritePprof(&stacks, p))
	parsed, err := pprof.Parse(&stacks)
	must(t, err)
	if !strings.HasSuffix(table.String(), ",5,5,0,0,0,,,Any,,too little data,0,0,0\n") || p.Costs()[0].Known {
		t.Errorf("got %s", &table)
	}
	if !slices.Equal(parsed.Sample[0].Value, []int64{5, 0}) || !strings.Contains(fmt.Sprint(parsed.Comments), "too little data") {
		t.Errorf("got %v", parsed)
	}
}
