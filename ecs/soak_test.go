package ecs

import (
	"bytes"
	"io/fs"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

func TestSoak(t *testing.T) {
	upset := soak(t, sized(100_000, 2000), ai.MaySleep, true)
	plain := soak(t, sized(40_000, 700), ai.NeverSleep, false)
	for i := range plain {
		if upset[i] != plain[i] {
			t.Fatalf("sleeping or saving has changed the world by step %d", i*hashEvery)
		}
	}
}

const hashEvery = 100

// soak upsets a world in every way for a long time, and returns its hashes along the way.
func soak(t *testing.T, steps int, mode ai.SleepMode, saves bool) (hashes []string) {
	l, random := &ledger{t: t}, rand.New(rand.NewPCG(7, 7))
	r := newRig(t, Config{Seed: 7, Workers: 1, SlamRate: 0.3, Sleep: mode}, l.leaf())
	good := []fs.FS{
		withTree(`<Parallel success_count="1"><Track/><SubTree ID="Keeper"/></Parallel>`),
		withTree(`<ReactiveFallback><SubTree ID="MindDoors"/>` +
			`<Timeout msec="300"><Track steps="25"/></Timeout></ReactiveFallback>`),
		withTree(`<Fallback><SubTree ID="MindDoors"/><Track steps="7"/></Fallback>`),
	}
	r.must(r.LoadTrees(good[0]))
	trees := []string{"Test", "Keeper", "Test", "Warden", "Locksmith", "Bellringer", "Hothead", "Timid"}
	r.do(Spawn{Count: 100, Trees: trees})

	meddler := newMeddler(r, random, trees)
	disturb := func() {
		agents, door := r.entities(), r.door(1+random.IntN(int(r.Building.End())-1))
		switch roll := random.IntN(150); {
		case roll >= 100:
			meddler.meddle()
		case roll < 25 && len(agents) < 150:
			r.do(Spawn{Count: random.IntN(40), Trees: trees})
		case roll < 40:
			r.do(Despawn(random.IntN(len(agents)/2 + 1)))
		case roll < 60 && len(agents) > 0:
			r.do(RemoveAgent(agents[random.IntN(len(agents))]))
		case roll < 63 && r.Doors.Exists(door) && door.Doorway() > 4: // The first wing is never rebuilt.
			r.do(RemoveDoor(door))
		case roll < 75:
			r.do(SlamAll{})
		case roll < 80:
			r.must(r.LoadTrees(good[random.IntN(len(good))]))
		case roll < 83:
			if r.LoadTrees(withTree("<Sequence><Track/>")) == nil {
				t.Fatal("half a file was accepted")
			}
		case roll < 92: // A nanosecond buys one block and an hour all, on any machine.
			r.do(SetBudget([]time.Duration{0, 1, time.Hour}[random.IntN(3)]))
		default:
			r.do(SetWorkers(1 + random.IntN(4)))
		}
	}
	footprint := func() (heap uint64, goroutines int) {
		r.do(SetWorkers(1))
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc, runtime.NumGoroutine()
	}

	w := newWitness(r)
	var heap uint64
	var goroutines int
	for step := range steps {
		if random.IntN(40) == 0 {
			disturb()
		}
		r.must(w.watchStep(meddler.takePlaced()...))
		if t.Failed() {
			t.Fatalf("at step %d", step)
		}
		if step%hashEvery == 0 {
			hashes = append(hashes, r.Hash())
		}
		if saves && step%331 == 0 {
			makeDetour(r, l, step%2 == 0)
		}
		if step == steps/4 {
			heap, goroutines = footprint()
		}
	}
	const stragglers = 6 // Workers that have been let go, and have yet to notice.
	if heapNow, goroutinesNow := footprint(); heapNow > heap+1<<20 || goroutinesNow > goroutines+stragglers {
		t.Errorf("the heap went from %d to %d bytes, and goroutines from %d to %d", heap, heapNow, goroutines,
			goroutinesNow)
	}

	r.do(SetSlamRate(0), Spawn{Count: 20}, SlamAll{})
	r.until(90, "every minded door is open", func() bool {
		for a := range r.Agents() {
			if slices.ContainsFunc(r.context.AppendMinded(nil, a), r.isShut) {
				return false
			}
		}
		return true
	})
	r.do(Despawn(MaxAgents))
	if l.inRuns() != 0 {
		t.Errorf("%d runs were never ended", l.inRuns())
	}
	return hashes
}

// makeDetour saves a world or takes a snapshot, changes it all, and puts it back.
func makeDetour(r rig, l *ledger, byFile bool) {
	var file bytes.Buffer
	var snapshot, ledgers = Snapshot{}, *l
	r.must(r.Save(&file))
	r.must(r.Snapshot(&snapshot))
	r.do(Despawn(r.Now()%3*20), SlamAll{}, Spawn{Count: r.Now() % 3, Trees: []string{"Timid"}})
	r.run(3)
	*l = ledgers
	if !byFile {
		r.must(r.Restore(&snapshot))
	} else if changes, err := r.Load(&file); err != nil || !changes.IsEmpty() {
		r.t.Fatalf("at step %d, loading gave %v, %v", r.Now(), changes, err)
	}
}

// A meddler changes the world through arche alone.
type meddler struct {
	rig
	random *rand.Rand
	trees  []string
	placed []Entity // Agents that it has put somewhere since the last step.
}

type (
	hat     struct{ size int }
	follows struct{ arche.Relation }
)

func newMeddler(r rig, random *rand.Rand, trees []string) *meddler {
	return &meddler{rig: r, random: random, trees: trees}
}

func (m *meddler) takePlaced() []Entity {
	placed := m.placed
	m.placed = nil
	return placed
}

func (m *meddler) anywhere() Position {
	return m.Building.Bounds().Grow(floor.Tile).Pick(floor.SpreadFrom(m.random.Uint32()))
}

func (m *meddler) anyTree() Tree {
	tree, err := m.Trees.Tree(m.trees[m.random.IntN(len(m.trees))])
	m.must(err)
	return tree
}

// meddle makes several changes, with no step between them.
func (m *meddler) meddle() {
	for range 1 + m.random.IntN(6) {
		agents := m.entities()
		if len(agents) < 2 {
			return
		}
		m.changeAgent(agents[m.random.IntN(len(agents))], agents[0], len(agents) < 150)
	}
	m.changeDoor()
}

func (m *meddler) changeAgent(e, other Entity, hasRoom bool) {
	world := m.Arche()
	switch roll := m.random.IntN(8); {
	case roll == 0:
		world.RemoveEntity(e)
	case roll == 1 && hasRoom:
		made := world.NewEntity(id[Position](m.rig), id[Tree](m.rig))
		*get[Position](m.rig, made), *get[Tree](m.rig, made) = m.anywhere(), m.anyTree()
	case roll == 2:
		*get[Position](m.rig, e) = m.anywhere()
		m.placed = append(m.placed, e)
	case roll == 3:
		*get[Tree](m.rig, e) = m.anyTree()
	case roll == 4 && world.Has(e, id[hat](m.rig)):
		world.Remove(e, id[hat](m.rig))
	case roll == 4:
		world.Add(e, id[hat](m.rig))
	case roll == 5 && e == other: // arche panics on removing an entity that is its own target.
	case roll == 5 && world.Has(e, id[follows](m.rig)):
		world.Relations().Set(e, id[follows](m.rig), other)
	case roll == 5:
		world.Add(e, id[follows](m.rig))
	case roll == 6:
		world.Remove(e, id[Home](m.rig))
	}
}

// changeDoor swings a door, or hangs one in an empty doorway.
func (m *meddler) changeDoor() {
	wing := &m.Building.Wings[m.random.IntN(len(m.Building.Wings))]
	index := m.random.IntN(len(wing.Plan.Doors))
	if open := m.Doors.Get(m.Doors.In(wing.Doorway(index))); open != nil {
		open.IsOpen, open.LockedUntil = !open.IsOpen, int32(m.Now()+m.random.IntN(400)-200)
		return
	}
	made := m.Arche().NewEntity(id[Position](m.rig), id[Open](m.rig))
	*get[Position](m.rig, made) = wing.DoorAt(index)
}
