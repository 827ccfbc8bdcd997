package profile_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"log"
	"slices"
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

func TestSampledTimeIsScaledToAllCalls(t *testing.T) {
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
	want := []string{"Test", "2", "0", "Slow", `'=HYPERLINK("x"), y`, "t.xml", "7", "6100", "6100", "0", "0", "0", "48800.0000", "48800.0000", `Sequence > =HYPERLINK("x"), y`}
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

func TestAProfileFollowsAReload(t *testing.T) {
	small, _ := ai.Compile[int](ai.AlwaysSuccess())
	large, _ := ai.Compile[int](ai.Inverter(ai.AlwaysSuccess()))
	crowd := ai.NewCrowd(small, ai.Options{})
	crowd.Agents = make([]int, 5)
	p := profile.Of("Test", crowd)
	for _, err := range []error{crowd.Tick(), crowd.Reload(large)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	p.Collect()
	if err := crowd.Tick(); err != nil {
		t.Fatal(err)
	}
	if p.Collect(); len(p.Total) != 2 || p.Total[1].Calls != 5 {
		t.Errorf("got %+v", p.Total)
	}
}
