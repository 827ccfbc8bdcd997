package btsys

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/cespare/xxhash/v2"
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/digest"
	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/internal/archive"
	"github.com/porta/porta/ecs/internal/events"
	"github.com/porta/porta/ecs/internal/tables"
)

// Tree is the component that says which tree an entity runs. The zero Tree is none.
// Values come from [System.Tree], and can be compared and copied.
type Tree struct{ nameHash uint32 }

// treeNamed goes by nothing but the name, so that a saved Tree is good in any process.
func treeNamed(name string) Tree {
	if name == "" {
		return Tree{}
	}
	return Tree{uint32(xxhash.Sum64String(name)) | 1}
}

// Agent can be a system's agent component, or be embedded first in one.
// The system fills it in.
type Agent struct{ Entity arche.Entity }

// Options are the settings of a system. The zero value is fine.
type Options struct {
	// Seed decides all that is random.
	Seed uint64
	// StepsPerSecond relates timers to updates. Zero means 60.
	StepsPerSecond int
	// Clock times the budget and the profiler. Nil means the system's.
	Clock clock.Clock
	// Sleep says whether entities may sleep through the ticks that could change nothing. By default they may.
	Sleep ai.SleepMode
}

// System ticks the tree of every entity that has one. A is the component that
// leaves are handed. Call its methods from one goroutine, and not from a leaf.
type System[A any] struct {
	// Scheduler has the pool of workers and the time budget, which are yours to set.
	Scheduler ai.Scheduler

	world           *arche.World
	options         Options
	treeID, agentID arche.ID
	events          *events.Hub
	tables          *tables.Scanner
	scanned         []tables.Table

	leaves []ai.Node
	trees  treeSet[A]
	groups []*group[A]        // In the order that they were asked for. The first is of entities with no tree.
	named  map[Tree]*group[A] // Those, and any that a restore has taken out of use.
	members

	archive     *archive.Archive
	attachments []attachment
	copier      save.Copier

	shared    ai.Shared
	snapshots []interface{ take() }
	crowds    []ai.AnyCrowd
	listed    []debug.Group
	alone     workers.Pool
	steps     int
	synced    bool // The groups' blocks have been checked, and nothing has moved since.
	moved     bool // arche may have moved rows since the blocks were last checked.
	report    ai.Report
	faults    error // Of halts since the last update.
}

// New returns a system for a world. It panics if the world has one already, or unless A is
// a struct that begins with an [arche.Entity] or an [Agent] and holds no pointer.
func New[A any](world *arche.World, options Options) *System[A] {
	if !startsWithEntity(reflect.TypeFor[A]()) {
		panic(fmt.Sprintf("btsys: %v has no place for its entity; embed btsys.Agent as its first field",
			reflect.TypeFor[A]()))
	}
	if !digest.IsPlain(reflect.TypeFor[A]()) {
		panic(fmt.Sprintf("btsys: %v holds a pointer, slice, string or map, which arche would corrupt; "+
			"keep that in a leaf's ai.State, or in a slice of your own by entity ID", reflect.TypeFor[A]()))
	}
	if events.Of(world).RunsTrees {
		panic("btsys: the world has a system already; " +
			"give that one all the trees, and reach other components with Access")
	}
	events.Of(world).RunsTrees = true
	s := &System[A]{
		Scheduler: ai.Scheduler{Clock: options.Clock}, world: world, options: options,
		treeID: arche.ComponentID[Tree](world), agentID: arche.ComponentID[A](world), events: events.Of(world),
		named: map[Tree]*group[A]{}, archive: archive.New(world),
	}
	s.tables = tables.NewScanner(world, s.treeID, s.agentID)
	s.list(s.groupOf(""))
	s.events.Add(events.Handler{Changed: s.hear, Missed: s.recount, Reset: s.forgetAll})
	s.recount()
	return s
}

func startsWithEntity(t reflect.Type) bool {
	return t == reflect.TypeFor[arche.Entity]() ||
		t.Kind() == reflect.Struct && t.NumField() > 0 && startsWithEntity(t.Field(0).Type)
}

// Update ticks every entity's tree once. The error may be [ai.Faults], of this tick
// or of halts since the last; the update was completed all the same. It panics if a query is open.
func (s *System[A]) Update() error {
	s.keepFaults(s.Sync())
	return s.Tick()
}

// Tick is what Update does after [System.Sync], for a game that times the two apart.
// It panics if an entity or component has been added or removed in between.
func (s *System[A]) Tick() error {
	if !s.synced {
		panic("btsys: Tick must follow Sync, with no change to the world between them; call Update instead")
	}
	for _, snapshot := range s.snapshots {
		snapshot.take()
	}
	s.crowds = s.crowds[:0]
	for _, g := range s.groups {
		if g.crowd != nil {
			s.crowds = append(s.crowds, g.crowd)
		}
	}
	var faults error
	s.trustViews(true)
	lock := s.world.Query(s.tables.Filter()) // So a leaf that adds or removes anything has a fault, and harms nobody.
	s.report, faults = s.Scheduler.Tick(s.crowds...)
	lock.Close()
	s.trustViews(false)
	s.steps++
	s.synced = false

	earlier := s.faults
	s.faults = nil
	if earlier != nil {
		return errors.Join(earlier, faults)
	}
	return faults
}

// Steps is how many updates there have been.
func (s *System[A]) Steps() int { return s.steps }

// Report tells how much of the thinking the last update got through.
func (s *System[A]) Report() ai.Report { return s.report }

// AddTo adds all entities' tree state to a hash. It leaves out their components.
func (s *System[A]) AddTo(d *digest.Digest) {
	s.events.Check()
	s.shared.AddTo(d)
	for _, g := range s.groups {
		if g.crowd != nil && len(g.entities) > 0 {
			d.Add(g.name)
			d.Add(g.entities)
			g.crowd.AddTo(d)
		}
	}
}

// AddWorldTo adds all entities, components and resources to a hash.
func (s *System[A]) AddWorldTo(d *digest.Digest) { s.archive.AddTo(d) }

// OpaqueToDigest keeps a system, with its clocks, out of the hash of whatever points at it.
func (s *System[A]) OpaqueToDigest() {}

func (s *System[A]) pool() *workers.Pool {
	if s.Scheduler.Pool == nil {
		return &s.alone
	}
	return s.Scheduler.Pool
}
