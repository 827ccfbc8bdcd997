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
		Mapping: []*pprof.Mapping{
			{ID: 1, File: "behaviour trees", HasFunctions: true, HasFilenames: true, HasLineNumbers: true},
		},
	}
	locate := func(name string, pos diag.Pos) *pprof.Location {
		id := uint64(len(out.Location) + 1)
		function := &pprof.Function{ID: id, Name: name, Filename: pos.File, StartLine: int64(pos.Line)}
		line := pprof.Line{Function: function, Line: int64(pos.Line)}
		location := &pprof.Location{ID: id, Mapping: out.Mapping[0], Line: []pprof.Line{line}}
		out.Function = append(out.Function, function)
		out.Location = append(out.Location, location)
		return location
	}
	summary := Summarize(profiles...)
	if !summary.Enough {
		out.DefaultSampleType = "calls"
		out.Comments = []string{"There is " + TooLittleData + " for times; only calls are given."}
	}
	var stacks [][]*pprof.Location // By node, of the tree at hand.
	for _, c := range summary.Costs {
		info := c.Info()
		var callers []*pprof.Location
		if info.Parent < 0 {
			stacks, callers = stacks[:0], []*pprof.Location{locate(c.Profile.Tree, info.Pos)}
		} else {
			callers = stacks[info.Parent]
		}
		// pprof merges functions by name, and the number keeps two Sequences apart.
		stack := append([]*pprof.Location{locate(fmt.Sprintf("%s #%d", info.Label(), c.Node), info.Pos)}, callers...)
		stacks = append(stacks, stack)
		sample := &pprof.Sample{Location: stack, Value: []int64{c.Calls, int64(c.Own)}}
		if !c.Known {
			sample.Value[1], sample.Label = 0, map[string][]string{"time": {TooLittleData}}
		}
		out.Sample = append(out.Sample, sample)
	}
	return out.Write(w)
}
