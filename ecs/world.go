package ecs

import (
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/btsys"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/internal/events"
	"github.com/porta/porta/ecs/step"
)

// TreeDir is the folder of tree files, in the built-in assets and in a mod.
const TreeDir = "trees"

// DefaultSlamRate keeps over a third of a crowd on its way to a shut door.
const DefaultSlamRate = 0.35

// Config is the settings of a world. The zero value is fine.
type Config struct {
	Seed uint64
	// Workers is how many goroutines share a step. Zero means one for each core.
	Workers int
	// SlamRate is how often the draught tries each door, in slams a second.
	SlamRate float64
	// Clock times the systems, the budget and the profiler. Nil means the system's.
	Clock clock.Clock
	// Sleep says whether agents may sleep through the ticks that could change nothing. By default they may.
	Sleep ai.SleepMode
}

// World is the whole simulation. It starts as an empty building that grows as
// agents are spawned; [Enter] makes it a level instead. Use it from one goroutine,
// and call [World.Close] when done.
type World struct {
	// The parts, for looking closer than World's methods do.
	Trees      *btsys.System[Agent]
	Building   *building.Building
	Doors      *door.Index
	Population *agent.Population
	Neighbours *agent.Neighbours
	Haunt      *haunt.Context

	arche        arche.World
	events       *events.Hub
	resources    []resource
	afterRestore []func(*btsys.Checkpoint[Agent])
	guard        pointerGuard

	context *agent.Context
	mover   *agent.MoveSystem
	systems []scheduled
	timer   stageTimer
	journal journal
}

// NewWorld returns a world with no agents and no trees.
func NewWorld(config Config) *World {
	w := &World{arche: arche.NewWorld(), timer: stageTimer{clock: clock.OrSystem(config.Clock)}}
	world := &w.arche
	w.events = events.Of(world)
	w.events.Add(events.Handler{Reset: w.resetResources, Restored: w.restoreResources})

	addResource(w, func() step.Clock { return step.Clock{} })
	random := addResource(w, func() step.Random { return step.NewRandom(config.Seed) })
	w.Building = addResource(w, func() building.Building { return building.Building{Seed: config.Seed} })
	addResource(w, func() door.History { return door.History{} })
	addResource(w, func() door.Draught { return door.Draught{Rate: config.SlamRate, Phase: random.Uint32()} })
	addResource(w, func() agent.Duties { return agent.NewDuties(floor.FlatDoors) })
	addResource(w, func() haunt.Night { return haunt.Night{} })

	w.Trees = btsys.New[Agent](world, btsys.Options{
		Seed: config.Seed, StepsPerSecond: StepsPerSecond, Clock: config.Clock, Sleep: config.Sleep,
	})
	w.Doors = door.NewIndex(world, config.Clock)
	w.context = agent.NewContext(world, w.Trees, w.Doors)
	w.Population = agent.NewPopulation(world, w.Trees, w.context)
	w.mover = agent.NewMoveSystem(w.Population, config.Clock)
	w.Neighbours = agent.NewNeighbours(w.mover, config.Clock)
	w.Haunt = haunt.NewContext(world, w.context)
	w.guard = newPointerGuard(world)

	w.AddLeaves(w.context.Leaves()...)
	w.AddLeaves(w.Neighbours.Leaves()...)
	w.AddLeaves(w.Haunt.Leaves()...)
	w.systems = w.builtInSystems()
	w.startWorkers(config.Workers)
	return w
}

func (w *World) startWorkers(count int) {
	pool := workers.NewPool(count)
	w.Trees.Scheduler.Pool, w.mover.Pool, w.Doors.Pool = pool, pool, pool
}

// Close ends the world's goroutines.
func (w *World) Close() { w.mover.Pool.Close() }

// Arche is the ECS itself. Between steps and in systems you may query it, write
// components and resources, and create and remove entities; the world follows from
// the next step or command on. Resetting it leaves an empty building.
func (w *World) Arche() *arche.World { return &w.arche }

// OpaqueToDigest keeps a world, with its clocks, out of the hash of a resource that points at it.
func (w *World) OpaqueToDigest() {}
