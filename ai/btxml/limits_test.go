package btxml_test

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
)

// ladder is trees T0 to Tn, of which each calls the next that many times.
func ladder(n, calls int) string {
	var trees strings.Builder
	for i := range n {
		trees.WriteString(tree(fmt.Sprint("T", i), "<Sequence>"+strings.Repeat(fmt.Sprintf(`<SubTree ID="T%d"/>`, i+1), calls)+"</Sequence>"))
	}
	return trees.String() + tree(fmt.Sprint("T", n), "<IsOpen/>")
}

func nested(depth int) string {
	return inTree(strings.Repeat("<Inverter>", depth-1) + "<IsOpen/>" + strings.Repeat("</Inverter>", depth-1))
}

func wide(nodes int) string {
	return inTree("<Sequence>" + strings.Repeat("<IsOpen/>", nodes-1) + "</Sequence>")
}

func TestLimitsAreRefusedCheaply(t *testing.T) {
	includes, callers := files{}, ladder(12, 2)
	for i := range btxml.MaxFiles {
		includes[fmt.Sprint(i)] = inRoot(fmt.Sprintf(`<include path="%d"/>`, i+1))
		callers += tree(fmt.Sprint("Caller", i), `<SubTree ID="T0"/>`)
	}
	for _, c := range []struct {
		want  string
		files files
	}{
		{"more than 2 MiB", files{"0": inTree("<IsOpen/>" + strings.Repeat(" ", btxml.MaxBytes))}},
		{"more than 512 files", includes},
		{"more than 200 nodes deep", files{"0": nested(ai.MaxDepth + 1)}},
		{"more than 200 nodes deep", files{"0": inRoot(ladder(5000, 1))}},
		{"more than 20000 nodes", files{"0": wide(ai.MaxNodes + 1)}},
		{"more than 20000 nodes", files{"0": inRoot(ladder(90, 2))}},
		{"more than 250000 nodes and ports", files{"0": inRoot(callers)}},
		{"longer than 1024 bytes", files{"0": inTree(`<IsOpen name="` + strings.Repeat("x", btxml.MaxAttribute) + `"/>`)}},
	} {
		wantFaults(t, checkCheaply(t, c.files), c.want)
	}
}

func TestThousandsOfFaultsAreReportedCheaply(t *testing.T) {
	const count = 5000
	node := "<Say text=''"
	for i := range count {
		node += fmt.Sprintf(" p%d=''", i)
	}
	if got := strings.Count(fmt.Sprint(checkCheaply(t, files{"0": inTree(node + "/>")})), "has no port"); got != count {
		t.Errorf("got %d faults, want %d", got, count)
	}
}

// checkCheaply checks the file named 0. Memory stands in for time, which is not repeatable.
func checkCheaply(t *testing.T, folder files) error {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := btxml.Check[speaker](folder.fs(), "0", leaves()...)
	runtime.ReadMemStats(&after)
	if mib := (after.TotalAlloc - before.TotalAlloc) >> 20; mib > cheapMiB() {
		t.Errorf("it took %d MiB to say: %.200v", mib, err)
	}
	return err
}

// cheapMiB is higher under the race detector, which makes sync.Pool drop the
// scratch space that regexp would reuse.
func cheapMiB() uint64 {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 256
	}
	return 32
}

func TestTreesAtTheLimitsLoad(t *testing.T) {
	for _, text := range []string{nested(ai.MaxDepth), wide(ai.MaxNodes)} {
		tree, err := btxml.Load[speaker](files{"a.xml": text}.fs(), "a.xml", "", leaves()...)
		says(t, tree, err)
	}
}
