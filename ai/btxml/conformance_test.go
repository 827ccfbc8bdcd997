package btxml_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
)

// A conformanceCase is a tree and the trace that BehaviorTree.CPP 4.10.0 gave for it.
type conformanceCase struct {
	Name, XML string
	Stubs     map[string]string
	Trace     []string
}

func conformanceCases(t testing.TB) []conformanceCase {
	return append(casesIn(t, "testdata/cases.jsonl"), casesIn(t, "testdata/scripts.jsonl")...)
}

func casesIn(t testing.TB, path string) (cases []conformanceCase) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var c conformanceCase
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	if len(cases) != 300 {
		t.Fatalf("read %d cases, want 300", len(cases))
	}
	return cases
}

// An actor plays a case from its own first tick.
type actor struct {
	tick   int
	events []string
}

func (c conformanceCase) crowd(t *testing.T) *ai.Crowd[actor] {
	statuses := map[byte]ai.Status{'S': ai.Success, 'F': ai.Failure, 'R': ai.Running}
	var leaves []ai.Node
	for id, script := range c.Stubs {
		leaves = append(leaves, ai.NewAction(id, func(*ai.Setup) ai.ActionHooks[actor] {
			return ai.ActionHooks[actor]{
				Tick: func(a *actor, _ ai.Turn) ai.Status {
					letter := script[a.tick%len(script)]
					a.events = append(a.events, id+"="+string(letter))
					return statuses[letter]
				},
				Halt: func(a *actor, _ ai.Turn) { a.events = append(a.events, "halt:"+id) },
			}
		}))
	}
	tree, err := btxml.Load[actor](files{"case.xml": c.XML}.fs(), "case.xml", "", leaves...)
	if err != nil {
		t.Fatal(err)
	}
	return ai.NewCrowd(tree, ai.Options{})
}

// step ticks the crowd and holds each agent to its own line of the trace.
func (c conformanceCase) step(t *testing.T, crowd *ai.Crowd[actor]) {
	if err := crowd.Tick(); err != nil {
		t.Fatal(err)
	}
	for i := range crowd.Agents {
		a := &crowd.Agents[i]
		got := strings.Join(append(a.events, "->", crowd.Status(i).Letter()), " ")
		if got != c.Trace[a.tick] {
			t.Fatalf("agent %d, tick %d: got %q, want %q\n%s", i, a.tick, got, c.Trace[a.tick], c.XML)
		}
		a.tick, a.events = a.tick+1, a.events[:0]
	}
}

func TestConformanceOfOneAgent(t *testing.T) {
	for _, c := range conformanceCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			crowd := c.crowd(t)
			crowd.Agents = make([]actor, 1)
			for range c.Trace {
				c.step(t, crowd)
			}
		})
	}
}

func TestConformanceOfCrowdsOutOfPhase(t *testing.T) {
	const size = 131 // Two blocks and a bit.
	for _, c := range conformanceCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			crowd, period := c.crowd(t), len(c.Trace)
			crowd.Agents = make([]actor, size)
			for step := range 2 * period {
				for i, a := range crowd.Agents {
					if a.tick == period || step == i%period {
						if err := crowd.Reset(i); err != nil {
							t.Fatal(err)
						}
						crowd.Agents[i] = actor{}
					}
				}
				c.step(t, crowd)
			}
		})
	}
}
