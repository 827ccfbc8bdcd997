package btxml_test

import (
	"errors"
	"math/rand/v2"
	"runtime/debug"
	"strings"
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
	f.Add(inTree(`<TryCatch catch_on_halt="true" _onHalted="$s += 1"><Script code="n := 2; x := n / 4; s := 'a' .. x; q := '1;2'" _post="b := n<3"/>
		<LoopInt queue="{q}" value="{x}"><SubTree ID="Lib" n="{x}" _while="b && s != 1"/></LoopInt><SetBlackboard output_key="$s" value="{n}"/>
		<UtilitySelector scores="$s; x" margin="{n}"><WaitForSignal signal="a"/><SkipUnlessUpdated entry="x"><SendSignal signal="a"/></SkipUnlessUpdated></UtilitySelector>
		<Switch2 variable="{x}" case_1="{$s}" case_2="1"><UnsetBlackboard key="n"/><Say text="{s}"/><RunOnce then_skip="{b}"><IsOpen/></RunOnce></Switch2>
		</TryCatch>`))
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

// The fuzzer seldom gets a whole file past the loader, so this puts keys of all types into all kinds of place.
func TestAnyMixOfKeysIsRefusedOrRuns(t *testing.T) {
	random, loaded := rand.New(rand.NewPCG(1, 2)), 0
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	name := func() string { return pick("a", "a", "b", "@a", "$s", "field", "given") }
	value := func() string { return pick("{"+name()+"}", "{"+name()+"}", "1", "0.5", "true", "word", "ONE", "") }
	term := func() string { return pick(name(), name(), "1", "0.5", "'1'", "ONE") }
	node := func() string {
		return pick(
			`<Script code="`+name()+pick(":=", ":=", "=", "+=")+term()+pick("", "", "+"+term(), ".."+term(), "=="+term())+`"/>`,
			`<Script code="`+name()+":="+term()+`"/>`, `<SetBlackboard output_key="`+name()+`" value="`+value()+`"/>`,
			`<Switch2 variable="`+value()+`" case_1="`+value()+`" case_2="1"><IsOpen/><IsOpen/><IsOpen/></Switch2>`,
			pick(`<Sleep msec="`+value()+`"/>`, `<Say text="`+value()+`"/>`, `<Chance probability="`+value()+`"><IsOpen/></Chance>`),
			pick(`<WasEntryUpdated entry="`, `<UnsetBlackboard key="`, `<OnSignal signal="`)+pick(name(), value())+`"/>`,
			`<LoopBool queue="1;0" value="{`+name()+`}"><IsOpen _skipIf="`+term()+`>0"/></LoopBool>`,
			`<Precondition if="`+term()+`" else="`+value()+`"><IsOpen/></Precondition>`)
	}
	var field uint8
	nodes := append(leaves(), ai.Enum(map[string]int{"ONE": 1}), ai.Key("given", float32(1)),
		ai.Property("field", func(*speaker) uint8 { return field }, func(_ *speaker, x uint8) { field = x }))
	for range 6000 {
		text := inRoot(tree("A", `<ParallelAll>`+node()+node()+`<SubTree ID="B" a="`+value()+`" _autoremap="`+pick("true", "false")+`"/></ParallelAll>`) +
			tree("B", `<ParallelAll>`+node()+node()+`</ParallelAll>`))
		func() {
			defer func() {
				if p := recover(); p != nil {
					t.Fatalf("%v\n%s\n%s", p, text, debug.Stack())
				}
			}()
			tree, err := btxml.Load[speaker](files{"a.xml": text}.fs(), "a.xml", "A", nodes...)
			if err != nil {
				return
			}
			loaded++
			crowd := ai.NewCrowd(tree, ai.Options{})
			crowd.Agents = make([]speaker, 2)
			for range 3 {
				if err := crowd.Tick(); err != nil && strings.Contains(err.Error(), "panic") {
					panic(err)
				}
			}
		}()
	}
	if loaded < 200 {
		t.Errorf("only %d loaded", loaded)
	}
}
