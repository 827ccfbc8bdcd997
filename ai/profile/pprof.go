package profile

import (
	"fmt"
	"io"

	pprof "github.com/google/pprof/profile"

	"github.com/porta/porta/ai/diag"
)

// WritePprof writes a profile for "go tool pprof" in which a stack is a path
// through a tree and a function is a node, at its place in the XML.
func WritePprof(w io.Writer, profiles ...*Profile) error {
	out := &pprof.Profile{
		SampleType:        []*pprof.ValueType{{Type: "calls", Unit: "count"}, {Type: "time", Unit: "nanoseconds"}},
		DefaultSampleType: "time",
		Mapping:           []*pprof.Mapping{{ID: 1, File: "behaviour trees", HasFunctions: true, HasFilenames: true, HasLineNumbers: true}},
	}
	locate := func(name string, pos diag.Pos) *pprof.Location {
		id := uint64(len(out.Location) + 1)
		function := &pprof.Function{ID: id, Name: name, Filename: pos.File, StartLine: int64(pos.Line)}
		location := &pprof.Location{ID: id, Mapping: out.Mapping[0], Line: []pprof.Line{{Function: function, Line: int64(pos.Line)}}}
		out.Function, out.Location = append(out.Function, function), append(out.Location, location)
		return location
	}
	for _, p := range profiles {
		tree := []*pprof.Location{locate(p.Tree, p.Nodes[0].Pos)}
		stacks := make([][]*pprof.Location, len(p.Nodes))
		for i, c := range p.Costs() {
			info, callers := c.Info(), tree
			if info.Parent >= 0 {
				callers = stacks[info.Parent]
			}
			// pprof merges functions by name, and the number keeps two Sequences apart.
			stacks[i] = append([]*pprof.Location{locate(fmt.Sprintf("%s #%d", info.Label(), i), info.Pos)}, callers...)
			out.Sample = append(out.Sample, &pprof.Sample{Location: stacks[i], Value: []int64{c.Calls, int64(c.Own)}})
		}
	}
	return out.Write(w)
}
