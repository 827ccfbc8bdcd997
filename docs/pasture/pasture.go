package main

import (
	"errors"
	"io/fs"
	"math/rand/v2"

	"github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/generic"

	"github.com/porta/porta/ai/rewind"
	"github.com/porta/porta/ecs/btsys"
)

const width, height, mostAnimals = 1280, 720, 300

// The components. Leaves are handed the Animal.
type (
	Animal struct {
		btsys.Agent
		Food, Heading float64
		// Intents, which step carries out once everyone has thought.
		Bites  ecs.Entity
		Breeds bool
	}
	Position struct{ X, Y float64 }
	Wolf     struct{}
	Sheep    struct{}
)

type pasture struct {
	world           ecs.World
	wolfID, sheepID ecs.ID
	random          *rand.Rand
	animals         *generic.Filter2[Animal, Position]
	trees           *btsys.System[Animal]
	positions       *btsys.Snapshot[Position]
}

func newPasture(files fs.FS) (*pasture, error) {
	dice := rand.NewPCG(1, 2)
	p := &pasture{world: ecs.NewWorld(), random: rand.New(dice), animals: generic.NewFilter2[Animal, Position]()}
	ecs.AddResource(&p.world, dice) // So that it is rewound with the rest.
	p.wolfID, p.sheepID = ecs.ComponentID[Wolf](&p.world), ecs.ComponentID[Sheep](&p.world)
	p.trees = btsys.New[Animal](&p.world, btsys.Options{})
	p.positions = p.trees.Observe[Position]()
	p.trees.AddLeaves(p.leaves()...)
	err := p.trees.Load(files, "trees")
	for i := 0; i < 80 && err == nil; i++ {
		err = p.spawn(i%10 == 0, Position{p.random.Float64() * width, p.random.Float64() * height})
	}
	return p, err
}

func (p *pasture) newHistory() *rewind.History {
	game := rewind.Game[btsys.Checkpoint[Animal]]{Snapshot: p.trees.Checkpoint, Restore: p.trees.Restore, Step: p.step}
	return rewind.New(game, rewind.Options{})
}

func (p *pasture) spawn(isWolf bool, at Position) error {
	animals := generic.NewMap2[Animal, Position](&p.world)
	e := animals.NewWith(&Animal{Food: 0.4 + 0.4*p.random.Float64()}, &at)
	if isWolf {
		p.world.Add(e, p.wolfID)
		return p.trees.Give(e, "Wolf")
	}
	p.world.Add(e, p.sheepID)
	return p.trees.Give(e, "Sheep")
}

// step lets every animal think, and then settles who eats, breeds and dies.
func (p *pasture) step() error {
	err := p.trees.Update()
	animals := generic.NewMap2[Animal, Position](&p.world)
	for e := range p.positions.All() {
		if !p.world.Alive(e) {
			continue
		}
		a, at := animals.Get(e)
		prey, breeds := a.Bites, a.Breeds
		a.Bites, a.Breeds, a.Food = ecs.Entity{}, false, a.Food-0.0004
		switch {
		case a.Food <= 0:
			p.world.RemoveEntity(e)
		case !prey.IsZero() && p.world.Alive(prey): // Of two wolves, only the first has it.
			a.Food += 0.2
			p.world.RemoveEntity(prey)
		case breeds && p.positions.Len() < mostAnimals:
			err = errors.Join(err, p.spawn(p.world.Has(e, p.wolfID), *at))
		}
	}
	return err
}
