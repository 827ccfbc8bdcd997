// Package snippets runs the manual's Go that is in no larger example.
package snippets

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/dryrun"
	"github.com/porta/porta/ai/rewind"
	"github.com/porta/porta/ecs"
)

type Guard struct{ Rounds int }

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func oneGuard(root ai.Node) *ai.Crowd[Guard] {
	tree, err := ai.Compile[Guard](root)
	check(err)
	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = make([]Guard, 1)
	return crowd
}

func walkARound() ai.Node {
	return ai.Action("WalkARound", func(g *Guard) ai.Status { g.Rounds++; return ai.Running })
}

func Example_steady() {
	const Dusk = 1
	var sky struct{ Dark bool }
	isNight := ai.Condition("IsNight", func(*Guard) bool { return sky.Dark }).Steady(Dusk)

	crowd := oneGuard(ai.Sequence(isNight, walkARound()))
	for step := range 10 {
		if step == 7 {
			sky.Dark = true
			crowd.Shared().AnnounceToAll(Dusk)
		}
		check(crowd.Tick())
	}
	fmt.Println(crowd.Agents)
	// Output: [{3}]
}

func Example_composite() {
	firstThatRuns := ai.NewComposite("FirstThatRuns", func(s *ai.Setup) ai.CompositeHooks[Guard] {
		return ai.CompositeHooks[Guard]{Next: func(_ *Guard, _ ai.Turn, last int, result ai.Status) ai.Choice {
			if result == ai.Running || last == s.Children()-1 {
				return ai.Return(result)
			}
			return ai.TickChild(last + 1) // In each tick, last begins at -1.
		}}
	})

	crowd := oneGuard(firstThatRuns.Over(ai.AlwaysSuccess(), walkARound(), walkARound()))
	check(crowd.Tick())
	fmt.Println(crowd.Status(0), crowd.Agents)
	// Output: Running [{1}]
}

func Example_dryrun() {
	files := fstest.MapFS{"sentry.xml": {Data: []byte(`<root BTCPP_format="4"><BehaviorTree ID="Sentry">
		<ReactiveFallback> <HearsNoise/> <Patrol _skipIf="shifts == 0"/> </ReactiveFallback>
	</BehaviorTree></root>`)}}
	lines, err := dryrun.Trace(files, "sentry.xml", 3, dryrun.Options{
		Stubs: map[string]string{"HearsNoise": "FS", "Patrol": "R"},
		Keys:  map[string]string{"shifts": "1"},
	})
	check(err)
	fmt.Println(lines[1])
	// Output: HearsNoise=S halt:Patrol -> S
}

func Example_rewind() {
	crowd := oneGuard(walkARound())
	past := rewind.New(rewind.Game[ai.Snapshot[Guard]]{
		Snapshot: crowd.Snapshot,
		Restore:  func(from *ai.Snapshot[Guard]) error { crowd.Restore(from); return nil },
		Step:     crowd.Tick,
	}, rewind.Options{Bytes: 64 << 20})

	for range 100 {
		check(past.Step())
	}
	check(past.Seek(40))
	fmt.Println(crowd.Agents)
	// Output: [{40}]
}

func Example_errand() {
	world := ecs.NewWorld(ecs.Config{Workers: 1})
	defer world.Close()
	goHome := ecs.NewErrand("GoHome", func(s *ai.Setup, e ecs.Errand) func(*ecs.Agent, ai.Turn) ai.Status {
		pace := ai.InputOr(s, "pace", ecs.TilesPerSecond(3), "Tiles a second.")
		return func(a *ecs.Agent, t ai.Turn) ai.Status {
			return a.Carry(e, t, ecs.WalkTo(world.HomeOf(a), pace.Get(t), ecs.Strolling))
		}
	})

	world.AddLeaves(goHome)
	const homebody = `<root BTCPP_format="4"><BehaviorTree ID="Homebody"><GoHome/></BehaviorTree></root>`
	check(world.LoadTrees(fstest.MapFS{"trees/homebody.xml": {Data: []byte(homebody)}}))
	check(world.Do(ecs.Spawn{Count: 1, Trees: []string{"Homebody"}}))
	for range 5 * ecs.StepsPerSecond {
		check(world.Step())
	}
	for a := range world.Agents() {
		fmt.Println("at home:", world.PositionOf(a) == world.HomeOf(a))
	}
	// Output: at home: true
}
