package bench

import (
	"fmt"
	"testing"

	"github.com/porta/porta/ai"
)

// scriptedGuardTree is guardTree with each condition a script over the guard's fields.
func scriptedGuardTree() (root ai.Node, fields []ai.Node) {
	all, first, is := ai.ReactiveSequence, ai.ReactiveFallback, ai.ScriptCondition
	root = first(
		all(is("health < 30"), first(all(is("potions > 0"), ai.Action("Drink", drink)), ai.Action("Flee", flee))),
		all(is("enemy > 0"), first(all(is("enemy < 25"), ai.Action("Attack", attack)), ai.Action("Chase", chase))),
		all(is("!door_open"), first(ai.Action("Open", open), ai.Action("WalkToDoor", walkToDoor))),
		ai.Action("Wander", wander))
	return root, guardFields()
}

// allScriptsGuardTree has its actions as scripts too.
func allScriptsGuardTree() (root ai.Node, fields []ai.Node) {
	all, first, is, do := ai.ReactiveSequence, ai.ReactiveFallback, ai.ScriptCondition, ai.Script
	const stride = "walked = walked + 1 & 65535"
	root = first(
		all(is("health < 30"), first(all(is("potions > 0"), do("potions -= 1; health += 1")), do("health += 1; walked = walked + 2 & 65535"))),
		all(is("enemy > 0"), first(all(is("enemy < 25"), do("enemy -= 1")), do("enemy -= 1; "+stride))),
		all(is("!door_open"), first(is("door_open = steps == 0"), do("steps -= 1"))),
		do(stride))
	return root, guardFields()
}

func guardFields() []ai.Node {
	return []ai.Node{
		ai.Field("health", func(g *guard) *uint8 { return &g.health }),
		ai.Field("potions", func(g *guard) *uint8 { return &g.potions }),
		ai.Field("enemy", func(g *guard) *uint8 { return &g.enemy }),
		ai.Field("steps", func(g *guard) *uint8 { return &g.steps }),
		ai.Field("walked", func(g *guard) *uint16 { return &g.walked }),
		ai.Field("door_open", func(g *guard) *bool { return &g.doorOpen }),
	}
}

func scriptContenders(tb testing.TB, agents int) (scripts, allScripts, leaves, hand *contender) {
	fresh := func() *contender { return newContender(agents, guardByHand) }
	scripts, allScripts, leaves, hand = fresh(), fresh(), fresh(), fresh()
	root, fields := scriptedGuardTree()
	scripts.withEngine(tb, root, fields...)
	root, fields = allScriptsGuardTree()
	allScripts.withEngine(tb, root, fields...)
	leaves.withEngine(tb, guardTree())
	return scripts, allScripts, leaves, hand
}

func BenchmarkScripts(b *testing.B) {
	for _, agents := range []int{1, 1000, 100_000} {
		b.Run(fmt.Sprint(agents), func(b *testing.B) {
			scripts, allScripts, leaves, hand := scriptContenders(b, agents)
			for b.Loop() {
				for _, c := range []*contender{scripts, allScripts, leaves, hand} {
					c.run(turn)
				}
			}
			sameEnd(b, scripts, allScripts, leaves, hand)
			report(b, map[string]float64{
				"scripts-ns": scripts.perAgent(), "scripts/leaves": scripts.perAgent() / leaves.perAgent(),
				"scripts/hand": scripts.perAgent() / hand.perAgent(), "all-scripts/leaves": allScripts.perAgent() / leaves.perAgent(),
				"allocs/tick": testing.AllocsPerRun(5, allScripts.tick),
			})
		})
	}
}

func TestScriptsAgreeWithLeaves(t *testing.T) {
	scripts, allScripts, leaves, hand := scriptContenders(t, 300)
	for _, c := range []*contender{scripts, allScripts, leaves, hand} {
		c.run(200)
	}
	sameEnd(t, scripts, allScripts, leaves, hand)
}
