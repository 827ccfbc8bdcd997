package ecs

import (
	"math/rand/v2"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/floor"
)

// StepsPerSecond is how much time a step stands for.
const StepsPerSecond = 60

// Config is the settings of a world. The zero value is fine.
type Config struct {
	Seed uint64
	// Workers is how many goroutines share a step. Zero means one for each core.
	Workers int
	// SlamRate is how often the draught tries each door, in slams a second.
	SlamRate float64
}

// World is the whole simulation. It starts as an empty building that grows as
// agents are spawned; [Enter] makes it a level instead. Call its methods from
// one goroutine, and [World.Close] when done.
type World struct {
	config   Config
	arche    arche.World
	ids      componentIDs
	random   *rand.Rand
	step     int
	thoughts int // Steps of thinking: one ahead of step for the rest of a step.
	stats    Stats

	// The building.
	wings   []Wing
	flats   []*floor.Plan // What new wings are built from; nil in a level.
	doors   []*Open       // By Door number; nil if removed.
	doorIDs []Entity      // By Door number.
	duties  []Door
	patrols [][]floor.Point
	draught uint32 // Where its hand is; see blow.

	// The agents.
	leaves          []ai.Node
	library         *btxml.Library[Agent]
	brains          []*brain
	squads          map[Entity]*squad
	tables          []*table
	crowds          []ai.AnyCrowd // Those of tables, as the scheduler wants them.
	tablesMade      uint32
	stale           bool // arche's tables have changed since the last refresh.
	listener        arche.Listener
	agentComponents []arche.ID
	haltFaults      error

	// The systems.
	pool      *workers.Pool
	scheduler ai.Scheduler
	mover     *mover
	claims    []request
	systems   []func()
	watch     *Watch
	followed  Entity     // In the last step,
	events    []ai.Event // with these events.

	// The game; see night.go.
	night   *Night
	ghost   *Ghost
	ghostID Entity
	keys    []Entity
}

// NewWorld returns a world with no agents and no trees.
func NewWorld(config Config) *World {
	w := &World{
		config: config, arche: arche.NewWorld(), random: rand.New(rand.NewPCG(config.Seed, 0)),
		squads: map[Entity]*squad{},
		doors:  []*Open{nil}, doorIDs: []Entity{{}}, patrols: [][]floor.Point{nil}, flats: []*floor.Plan{},
	}
	w.draught = w.random.Uint32()
	w.ids = registerComponents(&w.arche)
	w.agentComponents = w.ids.ofAgent()
	w.hire(config.Workers)
	w.leaves = w.builtInLeaves()
	w.listen()
	return w
}

func (w *World) hire(count int) {
	w.pool = workers.NewPool(count)
	w.scheduler.Pool, w.mover = w.pool, newMover(w)
}

// Close ends the world's goroutines.
func (w *World) Close() { w.pool.Close() }

// Workers is how many goroutines share a step.
func (w *World) Workers() int { return w.pool.Size() }

// Now is the number of steps taken.
func (w *World) Now() int { return w.step }

// Arche is the ECS itself. Between steps and in systems you may query it, add
// and remove your own components and entities, and remove agents and doors.
// Its listener is taken.
func (w *World) Arche() *arche.World { return &w.arche }
