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
