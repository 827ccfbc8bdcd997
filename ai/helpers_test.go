package ai_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/porta/porta/ai"
)

// An actor notes what its leaves do.
type actor struct {
	number int
	flag   bool
	log    []string
}

func (a *actor) note(format string, args ...any) { a.log = append(a.log, fmt.Sprintf(format, args...)) }

// takeLog returns what has been noted since the last call.
func (a *actor) takeLog() string {
	text := strings.Join(a.log, " ")
	a.log = nil
	return text
}

// scripted is an action whose result on step t is letter t of a repeating script.
func scripted(id, script string) ai.Node {
	return ai.NewAction(id, func(*ai.Setup) ai.ActionHooks[actor] {
		return ai.ActionHooks[actor]{
			Tick: func(a *actor, t ai.Turn) ai.Status {
				letter := script[t.Step()%len(script)]
				a.note("%s=%c", id, letter)
				return ai.Status(strings.IndexByte("FSR", letter))
			},
			Halt: func(a *actor, _ ai.Turn) { a.note("halt:%s", id) },
		}
	})
}

func flagged() ai.Node { return ai.Condition("Flagged", func(a *actor) bool { return a.flag }) }

// show notes the value of its port.
func show[T any](value string) ai.Node {
	return ai.NewCondition("Show", func(s *ai.Setup) func(*actor, ai.Turn) bool {
		in := ai.Input[T](s, "value", "")
		return func(a *actor, t ai.Turn) bool {
			a.note("%v", in.Get(t))
			return true
		}
	}).With("value", value)
}

// store writes the agent's number to a key.
func store(key string) ai.Node {
	return ai.NewCondition("Store", func(s *ai.Setup) func(*actor, ai.Turn) bool {
		out := ai.Output[int](s, "to", "")
		return func(a *actor, t ai.Turn) bool {
			out.Set(t, a.number)
			return true
		}
	}).With("to", key)
}

// step is the length of a step in crowdOf's crowds.
const step = 10 * time.Millisecond

func compiled(t testing.TB, root ai.Node, declarations ...ai.Node) *ai.Tree[actor] {
	t.Helper()
	tree, err := ai.Compile[actor](root, declarations...)
	must(t, err)
	return tree
}

// crowdOf returns a crowd whose agents are numbered from 0.
func crowdOf(t testing.TB, root ai.Node, size int, declarations ...ai.Node) *ai.Crowd[actor] {
	t.Helper()
	crowd := ai.NewCrowd(compiled(t, root, declarations...), ai.Options{Seed: 1, StepsPerSecond: int(time.Second / step)})
	for i := range size {
		crowd.Agents = append(crowd.Agents, actor{number: i})
	}
	return crowd
}

// wantTrace ticks once for each line, and holds one agent's log and status to it.
func wantTrace(t *testing.T, crowd *ai.Crowd[actor], agent int, lines ...string) {
	t.Helper()
	for i, want := range lines {
		must(t, crowd.Tick())
		got := fmt.Sprintf("%s -> %s", crowd.Agents[agent].takeLog(), crowd.Status(agent).Letter())
		if got = strings.TrimSpace(got); got != want {
			t.Fatalf("line %d: got %q, want %q", i, got, want)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

// sized lets a long test run small under the race detector, for which more of the same shows nothing new.
func sized[N int | uint64](full, small N) N {
	if underRace {
		return small
	}
	return full
}
