package ai_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/save"
)

func saved(t testing.TB, crowd *ai.Crowd[actor]) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := crowd.Save(&file); err != nil {
		t.Fatal(err)
	}
	return &file
}

func TestARandomTreeGoesOnTheSameAfterASaveOrASnapshot(t *testing.T) {
	const agents, steps = 70, 30
	for seed := range sized[uint64](120, 10) {
		g, w, data := newGrower(seed, 2), &weather{}, declarations()
		root := g.scope(1 + g.IntN(4))
		if seed%2 == 0 {
			root = w.steadied(root)
		}
		newTwin := func(seed uint64) *twin { // Each has a tree of its own, as another process would.
			return &twin{Crowd: ai.NewCrowd(compiled(t, root, data...), ai.Options{Seed: seed, StepsPerSecond: 100})}
		}
		plain, loaded, restored := newTwin(1), newTwin(1), newTwin(1)
		for i := range agents {
			for _, c := range []*twin{plain, loaded, restored} {
				c.Agents = append(c.Agents, actor{number: i%9 - 2})
			}
		}
		var snapshot ai.Snapshot[actor]
		for step := range steps {
			if g.IntN(6) == 0 {
				fresh := newTwin(99)
				if changes, err := fresh.Load(saved(t, loaded.Crowd)); err != nil || !changes.IsEmpty() {
					t.Fatalf("seed %d, step %d: %v, %v", seed, step, changes, err)
				}
				fresh.scheduler.Budget, fresh.scheduler.Next = loaded.scheduler.Budget, loaded.scheduler.Next
				loaded = fresh

				wantEqual(t, "the snapshot's error", restored.Snapshot(&snapshot), nil)
				_, _, _ = restored.Tick(), restored.Remove(g.IntN(agents)), restored.Tick()
				restored.Restore(&snapshot)
			}
			upset := g.upset(w, agents, len(plain.Tree().Nodes()))
			var traces []string
			for _, c := range []*twin{plain, loaded, restored} {
				upset(c)
				c.Watch(&ai.Watch{Follow: new(step % agents)})
				traces = append(traces, c.tick())
			}
			if traces[1] != traces[0] || traces[2] != traces[0] {
				t.Fatalf("seed %d, step %d:\n%s%v", seed, step, strings.Join(traces, ""), plain.Tree())
			}
		}
	}
}

// tally runs for some ticks, and notes each with its count.
func tally(id string, ticks int) ai.Node {
	return ai.NewAction(id, func(s *ai.Setup) ai.ActionHooks[actor] {
		count := ai.State[int](s)
		return ai.ActionHooks[actor]{
			Start: func(a *actor, t ai.Turn) { *count.Of(t) = 0; a.note("start:%s", id) },
			Tick: func(a *actor, t ai.Turn) ai.Status {
				*count.Of(t)++
				if a.note("%s%d", id, *count.Of(t)); *count.Of(t) < ticks {
					return ai.Running
				}
				return ai.Success
			},
			Halt: func(a *actor, _ ai.Turn) { a.note("halt:%s", id) },
		}
	})
}

func crowdAfter(t testing.TB, ticks int, root ai.Node) *ai.Crowd[actor] {
	tree, err := ai.Compile[actor](root)
	if err != nil {
		t.Fatal(err)
	}
	crowd := ai.NewCrowd(tree, ai.Options{Seed: 1})
	crowd.Agents = make([]actor, 1)
	for range ticks {
		_ = crowd.Tick()
	}
	crowd.Agents[0].takeLog()
	return crowd
}

func TestASaveOutlastsEditsOfItsTree(t *testing.T) {
	a, b, c := tally("A", 2), tally("B", 9), tally("C", 9)
	for _, test := range []struct {
		name          string
		edited        ai.Node
		next, changes string
	}{
		{"none", ai.Fallback(ai.Inverter(a), ai.Sequence(b)), "B3", ""},
		{"elsewhere", ai.Fallback(ai.Inverter(c), ai.Sequence(b)), "B3", "starting afresh: the node Fallback/Inverter/C; dropped: the node Fallback/Inverter/A"},
		{"of the running leaf", ai.Fallback(ai.Inverter(a), ai.Sequence(c)), "start:A A1", "again from the root: 1"},
	} {
		crowd := crowdAfter(t, 1, test.edited)
		changes, err := crowd.Load(saved(t, crowdAfter(t, 3, ai.Fallback(ai.Inverter(a), ai.Sequence(b)))))
		if err != nil || !strings.Contains(changes.String(), test.changes) || changes.IsEmpty() != (test.changes == "") {
			t.Errorf("%s: got %q, %v", test.name, changes, err)
		}
		_ = crowd.Tick()
		wantEqual(t, test.name, crowd.Agents[0].takeLog(), test.next)
	}
}

func TestOneAgentMovesToAnotherCrowdWithItsTimeLeft(t *testing.T) {
	root := ai.Sequence(ai.Sleep(100), tally("A", 1))
	from, to := crowdAfter(t, 4, root), crowdAfter(t, 50, root)
	var file bytes.Buffer
	wantEqual(t, "saving", from.SaveAgent(&file, 0), nil)
	to.Agents = append(to.Agents, actor{})
	_, err := to.LoadAgent(&file, 1)
	wantEqual(t, "loading", err, nil)
	for range 12 {
		_, _ = from.Tick(), to.Tick()
		wantEqual(t, "the log", slices.Equal(to.Agents[1].log, from.Agents[0].log), true)
	}
	wantEqual(t, "it has acted", len(to.Agents[1].log) > 0, true)
}

func TestATypeThatCannotBeSavedIsNamed(t *testing.T) {
	type phone struct{ line chan int }
	crowd := crowdAfter(t, 1, ai.NewAction("Call", func(s *ai.Setup) ai.ActionHooks[actor] {
		state := ai.State[phone](s)
		return ai.ActionHooks[actor]{Tick: func(_ *actor, t ai.Turn) ai.Status { return ai.SuccessIf(state.Of(t).line == nil) }}
	}))
	var file bytes.Buffer
	for _, err := range []error{crowd.Save(&file), crowd.Snapshot(&ai.Snapshot[actor]{})} {
		if err == nil || !strings.Contains(err.Error(), "phone cannot be saved, since it has the field line") || file.Len() > 0 {
			t.Errorf("got %v, and %d bytes", err, file.Len())
		}
	}
}

func TestACutOrAlteredSaveIsRefusedAndChangesNothing(t *testing.T) {
	whole, crowd := saved(t, crowdAfter(t, 5, tally("A", 9))).Bytes(), crowdAfter(t, 2, tally("A", 9))
	for i := range whole {
		if _, err := crowd.Load(bytes.NewReader(whole[:i])); !errors.Is(err, save.ErrCut) {
			t.Fatalf("cut at %d: %v", i, err)
		}
		altered := slices.Clone(whole)
		altered[i] ^= 2
		if _, err := crowd.Load(bytes.NewReader(altered)); err == nil || i == 6 && !errors.Is(err, save.ErrNewer) {
			t.Fatalf("altered at %d: %v", i, err)
		}
	}
	_ = crowd.Tick()
	wantEqual(t, "the next tick", crowd.Agents[0].takeLog(), "A3")
}
