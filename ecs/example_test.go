package ecs_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/overlay"
)

type Fatigue struct{ Steps, Naps int }

const sleepyTree = `<root BTCPP_format="4">
  <include path="keeper.xml"/>
  <BehaviorTree ID="Sleepy">
    <ReactiveFallback>
      <Sequence> <IsTired/> <Wait msec="1000"/> <WakeUp/> </Sequence>
      <SubTree ID="Keeper"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>`

// A component, two leaves and a system of one's own, in the door world.
func Example() {
	world := ecs.NewWorld(ecs.Config{SlamRate: ecs.DefaultSlamRate})
	defer world.Close()

	fatigue := ecs.AddComponent[Fatigue](world)
	world.AddLeaves(
		ai.Condition("IsTired", func(a *ecs.Agent) bool { return fatigue.Of(a).Steps >= 200 }),
		ai.Action("WakeUp", func(a *ecs.Agent) ai.Status {
			*fatigue.Of(a) = Fatigue{Naps: fatigue.Of(a).Naps + 1}
			return ai.Success
		}),
	)
	world.AddSystem(func() {
		for a := range world.Agents() {
			fatigue.Of(a).Steps++
		}
	})

	mine := fstest.MapFS{"trees/sleepy.xml": {Data: []byte(sleepyTree)}} // Or os.DirFS.
	if err := world.LoadTrees(overlay.FS(mine, assets.FS())); err != nil {
		log.Fatal(err)
	}
	if err := world.Do(ecs.Spawn{Count: 100, Trees: []string{"Sleepy"}}); err != nil {
		log.Fatal(err)
	}
	for range 12 * ecs.StepsPerSecond {
		if err := world.Step(); err != nil {
			log.Fatal(err)
		}
	}
	naps := 0
	for a := range world.Agents() {
		naps += fatigue.Of(a).Naps
	}
	fmt.Println(naps, "naps")
	// Output: 200 naps
}

// Errands of one's own, which give each kind of order.
func ExampleNewErrand() {
	world := ecs.NewWorld(ecs.Config{Workers: 1})
	defer world.Close()

	errand := func(id string, order func(*ecs.Agent, ecs.Door) ecs.Order) ai.Node {
		return ecs.NewErrand(id, func(s *ai.Setup, e ecs.Errand) func(*ecs.Agent, ai.Turn) ai.Status {
			door := ai.Input[ecs.Door](s, "door", "The door.")
			return func(a *ecs.Agent, t ai.Turn) ai.Status { return a.Carry(e, t, order(a, door.Get(t))) }
		})
	}
	pace := ecs.TilesPerSecond(3)
	world.AddLeaves(
		errand("Visit", func(_ *ecs.Agent, d ecs.Door) ecs.Order { return ecs.WalkToDoor(d, pace, ecs.Patrolling) }),
		errand("Knock", func(_ *ecs.Agent, d ecs.Door) ecs.Order { return ecs.Work(30, d, ecs.Rattling) }),
		errand("Flee", func(a *ecs.Agent, _ ecs.Door) ecs.Order {
			return ecs.WalkTo(world.HomeOf(a), pace,
				ecs.Fleeing)
		}),
	)
	mine := fstest.MapFS{"trees/prankster.xml": {Data: []byte(`<root><BehaviorTree ID="Prankster"><Sequence>
	  <FindOpenDoor door="{d}"/> <Visit door="{d}"/> <Knock door="{d}"/> <Flee door="{d}"/> <Sleep msec="60000"/>
	</Sequence></BehaviorTree></root>`)}}
	if err := world.LoadTrees(mine); err != nil {
		log.Fatal(err)
	}
	if err := world.Do(ecs.Spawn{Count: 1, Trees: []string{"Prankster"}}); err != nil {
		log.Fatal(err)
	}
	for d := range world.Building.End() {
		if open := world.Doors.Get(world.Doors.In(d)); open != nil {
			open.IsOpen = true
		}
	}
	for _, doing := range []ecs.Activity{ecs.Patrolling, ecs.Rattling, ecs.Fleeing, ecs.Idle} {
		for world.Stats().Census[doing] == 0 && world.Now() < 30*ecs.StepsPerSecond {
			if err := world.Step(); err != nil {
				log.Fatal(err)
			}
		}
		fmt.Println(world.Stats().Census[doing], doing)
	}
	// Output:
	// 1 patrolling
	// 1 rattling
	// 1 fleeing
	// 1 idle
}
