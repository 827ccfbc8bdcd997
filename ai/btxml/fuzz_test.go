package btxml_test

import (
	"errors"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
)

// FuzzLoad holds that any text is refused with a place, or else runs.
func FuzzLoad(f *testing.F) {
	for _, c := range faultCases() {
		f.Add(c.text)
	}
	f.Add("\xff\xfe<\x00r\x00/\x00>\x00")
	f.Add(`<?xml version="1.0" encoding="latin1"?><root main_tree_to_execute="A"><include path="lib.xml"/>` + tree("A", `<Parallel success_count="{n}">
		<SetBlackboard output_key="n" value="1"/><SetBlackboard output_key="m" value="{@n}"/><SubTree ID="Lib" n="{=}" _autoremap="1"/>
		<Switch2 variable="{m}" case_1="1" case_2="{n}"><Sleep msec="{n}"/><SubTree ID="Lib" n="3"/><Say text="x"/></Switch2>
		<RandomFallback weights="1;2"><Chance probability=".5"><IsOpen/></Chance><Cooldown msec="9"><IsOpen/></Cooldown></RandomFallback>
		</Parallel>`) + `</root>`)
	library := inRoot(tree("Lib", `<Repeat num_cycles="{n}"><Timeout msec="20"><IsOpen/></Timeout></Repeat>`))
	f.Fuzz(func(t *testing.T, text string) {
		tree, err := btxml.Load[speaker](files{"a.xml": text, "lib.xml": library}.fs(), "a.xml", "", leaves()...)
		if err != nil {
			problems, ok := errors.AsType[diag.Problems](err)
			if !ok {
				t.Fatalf("got a %T", err)
			}
			for _, p := range problems {
				if p.Pos.File == "" || p.Pos.Line < 1 || p.Pos.Column < 1 {
					t.Fatalf("no place for: %v", p)
				}
			}
			return
		}
		crowd := ai.NewCrowd(tree, ai.Options{})
		crowd.Agents = make([]speaker, 3)
		for range 4 {
			_ = crowd.Tick() // Faults are fair; a panic is not.
		}
	})
}
