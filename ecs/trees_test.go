package ecs

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
)

// A ledger has a leaf, Track, that runs for some steps and checks that every
// run belongs to one agent and ends exactly once.
type ledger struct {
	t       *testing.T
	running [1 << 12]Entity // By entity ID: the agent, while it is in a run.
	halts   [1 << 12]int
}

func (l *ledger) leaf() ai.Node {
	type run struct {
		owner Entity
		left  int
	}
	return ai.NewAction("Track", func(s *ai.Setup) ai.ActionHooks[Agent] {
		steps, state := ai.InputOr(s, "steps", 1<<30, ""), ai.State[run](s)
		end := func(a *Agent, t ai.Turn, ending bool) {
			if l.running[a.Entity.ID()] != a.Entity || state.Of(t).owner != a.Entity {
				l.t.Errorf("%v is in a run that is over, or that %v started", a, state.Of(t).owner)
			}
			if ending {
				l.running[a.Entity.ID()] = Entity{}
			}
		}
		return ai.ActionHooks[Agent]{
			Start: func(a *Agent, t ai.Turn) {
				if !l.running[a.Entity.ID()].IsZero() {
					l.t.Errorf("%v starts a run while its last has not ended", a)
				}
				l.running[a.Entity.ID()], *state.Of(t) = a.Entity, run{a.Entity, steps.Get(t)}
			},
			Tick: func(a *Agent, t ai.Turn) ai.Status {
				state.Of(t).left--
				end(a, t, state.Of(t).left == 0)
				if state.Of(t).left == 0 {
					return ai.Success
				}
				return ai.Running
			},
			Halt: func(a *Agent, t ai.Turn) {
				end(a, t, true)
				l.halts[a.Entity.ID()]++
			},
		}
	})
}

func (l *ledger) inRuns() (count int) {
	for _, e := range l.running {
		if !e.IsZero() {
			count++
		}
	}
	return count
}

func TestStateStaysWithItsAgentWhateverArcheDoesToRows(t *testing.T) {
	l, random := &ledger{t: t}, rand.New(rand.NewPCG(1, 1))
	r := newRig(t, Config{Workers: 1}, l.leaf())
	r.must(r.LoadTrees(withTree("<Track/>")))
	hatID := arche.ComponentID[hat](r.Arche())
	hatted := arche.All(hatID)
	for round := range 300 {
		r.do(Spawn{Count: random.IntN(25), Trees: []string{"Test"}})
		// Several changes at a time, straight to arche, with no refresh between them.
		for _, e := range r.entities() {
			switch roll := random.IntN(30); {
			case roll == 0:
				r.Arche().RemoveEntity(e)
			case roll == 1 && r.Arche().Has(e, hatID):
				r.Arche().Remove(e, hatID)
			case roll == 1:
				r.Arche().Add(e, hatID)
			}
		}
		switch round % 50 {
		case 20:
			r.Arche().Batch().Remove(hatted, hatID)
		case 40:
			r.Arche().Batch().RemoveEntities(hatted)
		}
		r.run(1)
		if l.inRuns() != r.Stats().Agents || t.Failed() {
			t.Fatalf("round %d: %d runs for %d agents", round, l.inRuns(), r.Stats().Agents)
		}
	}
}

func TestAComponentAddedToAllKeepsTheirState(t *testing.T) {
	l := &ledger{t: t}
	r := newRig(t, Config{Workers: 1}, l.leaf())
	r.must(r.LoadTrees(withTree("<Track/>")))
	r.do(Spawn{Count: 100, Trees: []string{"Test"}})
	r.run(1)
	hunger := AddComponent[int8](r.World)
	r.do(Spawn{Count: 1, Trees: []string{"Test"}})
	r.run(1)
	for a := range r.Agents() {
		if hunger.Of(a) == nil || l.halts[a.Entity.ID()] != 0 {
			t.Fatalf("%v lacks the component or was halted", a)
		}
	}
}

func TestReloadHaltsOnlyChangedTreesAndKeepsTheBlackboard(t *testing.T) {
	const tree = `<Sequence><Fallback><FindShutDoor door="{d}"/><AlwaysSuccess/></Fallback><Track/></Sequence>`
	l := &ledger{t: t}
	r := newRig(t, Config{Workers: 1}, l.leaf())
	r.must(r.LoadTrees(withTree(tree)))
	r.do(Spawn{Count: 1, Trees: []string{"Test"}}, SlamAll{})
	r.run(1)
	id, board := r.entities()[0].ID(), r.mind().Blackboard

	r.must(r.LoadTrees(withTree("\n<!-- A comment, which moves every node down. -->\n" + tree)))
	for _, broken := range []string{"<Trakc/>", "<Sequence>", ""} {
		if r.LoadTrees(withTree(broken)) == nil {
			t.Errorf("%q was accepted", broken)
		}
	}
	r.run(1)
	if l.halts[id] != 0 {
		t.Error("a comment or a broken save halted the agent")
	}
	r.must(r.LoadTrees(withTree(strings.Replace(tree, "<Track/>", `<Track steps="9"/>`, 1))))
	if l.halts[id] != 1 || len(board) != 1 || !slices.Equal(r.mind().Blackboard, board) {
		t.Errorf("%d halts; the blackboard went from %v to %v", l.halts[id], board, r.mind().Blackboard)
	}
}

func TestAPanickingLeafIsReportedWithItsNodeAndAgent(t *testing.T) {
	var victim Entity
	r := newRig(t, Config{Workers: 1}, ai.Condition("Fragile", func(a *Agent) bool {
		if a.Entity == victim {
			panic("crack")
		}
		return true
	}))
	r.must(r.LoadTrees(withTree(`<Sequence><Fragile/><Wait doing="hiding"/></Sequence>`)))
	r.do(Spawn{Count: 64, Trees: []string{"Test"}})
	victim = r.entities()[30]
	faults, _ := errors.AsType[ai.Faults](r.Step())
	if len(faults) != 1 || faults[0].Node.ID != "Fragile" || faults[0].Who != (&Agent{Entity: victim}).String() ||
		r.Stats().Census[Hiding] != 63 {
		t.Errorf("got %v, with %d agents going on", faults, r.Stats().Census[Hiding])
	}
}
