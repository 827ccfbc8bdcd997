package ecs_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
)

func ExampleWorld_Save() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	newWorld := func() *ecs.World {
		world := ecs.NewWorld(ecs.Config{SlamRate: ecs.DefaultSlamRate})
		check(world.LoadTrees(assets.FS()))
		return world
	}
	run := func(world *ecs.World, steps int) string {
		for range steps {
			check(world.Step())
		}
		return world.Hash()
	}
	dir, err := os.MkdirTemp("", "saves")
	check(err)
	defer os.RemoveAll(dir)

	world, later := newWorld(), newWorld()
	defer world.Close()
	defer later.Close()
	check(world.Do(ecs.Spawn{Count: 100}))
	run(world, 50)
	check(save.ToFile(filepath.Join(dir, "slot1.porta"), world.Save))

	file, err := os.Open(filepath.Join(dir, "slot1.porta"))
	check(err)
	defer file.Close()
	changes, err := later.Load(file)
	check(err)
	fmt.Println("all fits:", changes.IsEmpty())

	var snapshot ecs.Snapshot
	check(world.Snapshot(&snapshot))
	check(world.Do(ecs.Despawn(100)))
	check(world.Restore(&snapshot))
	fmt.Println("both go on alike:", run(world, 100) == run(later, 100))
	// Output:
	// all fits: true
	// both go on alike: true
}
