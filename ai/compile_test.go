package ai_test

import (
	"testing"

	"github.com/porta/porta/ai"
)

type point struct{ X, Y int }

func TestCompileFaults(t *testing.T) {
	ok, bomb, deep := ai.AlwaysSuccess(), ai.AlwaysSuccess(), ai.AlwaysSuccess()
	for range 60 {
		bomb = ai.Sequence(bomb, bomb)
	}
	for range ai.MaxDepth {
		deep = ai.Inverter(deep)
	}
	for want, root := range map[string]ai.Node{
		"more than 20000 nodes":           bomb,
		"more than 200 nodes deep":        deep,
		"a zero Node":                     ai.Inverter(ai.Node{}),
		"written for agents of type int":  ai.Condition("Other", func(*int) bool { return true }),
		"it has no Tick hook":             ai.NewAction("Idle", func(*ai.Setup) ai.ActionHooks[actor] { return ai.ActionHooks[actor]{} }),
		"a switch takes 2 to 6 cases":     ai.Switch("a", []string{"a"}, ok, ok),
		"between 0 and 1":                 ai.Chance(1.5, ok),
		"one weight for each":             ai.RandomFallback(ai.Weights{1}, ok, ok),
		"not all zero":                    ai.RandomFallback(ai.Weights{0}, ok),
		`"0,5" is not a number`:           ai.RandomFallback(nil, ok, ok).With("weights", "0,5;1"),
		"needs a key in braces":           store("k"),
		"this type has no literals":       show[point]("1;2"),
		"out of range":                    show[int8]("300"),
		"true or false":                   show[bool]("yes"),
		"type clash":                      ai.Sequence(store("{k}"), ai.SubTree("Sub", show[bool]("{p}")).With("p", "{k}")),
		`pass it to the SubTree Sub as k`: ai.Sequence(store("{k}"), ai.SubTree("Sub", show[int]("{k}"))),
		"key {_k} is read":                ai.Sequence(store("{_k}"), ai.SubTree("Sub", show[int]("{_k}")).With("_autoremap", "true")),
		`bad value "-5"`:                  ai.SubTree("Sub", ai.Sleep(0).With("msec", "{p}")).With("p", "-5"),
		`p="x" is not a valid int`:        ai.SubTree("Sub", ai.Sequence(ai.SetBlackboard("k", "{p}"), show[int]("{k}"))).With("p", "x"),
	} {
		_, err := ai.Compile[actor](root)
		wantError(t, err, want)
	}
}
