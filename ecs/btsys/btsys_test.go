package btsys_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/ecs/event"
	"github.com/mlange-42/arche/generic"
	"github.com/mlange-42/arche/listener"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/btsys"
)

type (
	unit struct {
		btsys.Agent
		tree, ticks int // Which tree last ticked it, and how often in this run.
	}
	mileage struct{ ticks int }
	tag     struct{}
	follows struct{ arche.Relation }
)

// A field is a world with two trees, whose leaf counts its ticks in its own State
// and in two components.
type field struct {
	*btsys.System[unit]
	t      *testing.T
	world  *arche.World
	halted []arche.Entity
}

func newField(t *testing.T, world *arche.World) *field {
	f := &field{System: btsys.New[unit](world, btsys.Options{}), t: t, world: world}
	miles, self := f.Access[mileage](), f.Access[unit]()
	f.AddLeaves(ai.NewAction("Run", func(s *ai.Setup) ai.ActionHooks[unit] {
		tree, ticks := ai.Input[int](s, "tree", ""), ai.State[int](s)
		return ai.ActionHooks[unit]{
			Tick: func(u *unit, t ai.Turn) ai.Status {
				*ticks.Of(t)++
				u.tree, self.Of(u).ticks = tree.Get(t), *ticks.Of(t)
				if m := miles.Of(u); m != nil {
					m.ticks++
				}
				return ai.Running
			},
			Halt: func(u *unit, _ ai.Turn) { f.halted = append(f.halted, u.Entity) },
		}
	}))
	f.must(f.Load(trees("One", "Two"), "."))
	return f
}

func trees(names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i, name := range names {
		files[name+".xml"] = &fstest.MapFile{Data: fmt.Appendf(nil, `<root><BehaviorTree><Run tree="%d"/></BehaviorTree></root>`, i+1)}
	}
	return files
}

func (f *field) must(err error) {
	if err != nil {
		f.t.Helper()
		f.t.Fatal(err)
	}
}

func id[T any](f *field) arche.ID            { return arche.ComponentID[T](f.world) }
func get[T any](f *field, e arche.Entity) *T { return (*T)(f.world.Get(e, id[T](f))) }

// tree takes 0 for none.
func (f *field) tree(number int) (tree btsys.Tree) {
	if number > 0 {
		var err error
		tree, err = f.Tree([]string{"One", "Two"}[number-1])
		f.must(err)
	}
	return tree
}

func (f *field) spawn(tree int) arche.Entity {
	e := f.world.NewEntity(id[btsys.Tree](f), id[unit](f), id[mileage](f))
	*get[btsys.Tree](f, e) = f.tree(tree)
	return e
}

// An expected is what should be true of one entity.
type expected struct {
	entity             arche.Entity
	given, running     int // The tree in its component, and the one whose run it is in.
	runTicks, allTicks int
}

func TestTreeStateFollowsWhateverArcheDoes(t *testing.T) {
	for seed := range uint64(30) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			world, random := arche.NewWorld(), rand.New(rand.NewPCG(seed, 0))
			f := newField(t, &world)
			f.Scheduler.Pool = workers.NewPool(1 + int(seed%3))
			defer f.Scheduler.Pool.Close()
			var all []*expected
			for round := range 60 {
				var wantHalted []arche.Entity
				for range random.IntN(3) {
					tree := random.IntN(3)
					for range []int{1, 64, 128}[random.IntN(3)] * min(1, 400/(len(all)+1)) {
						all = append(all, &expected{entity: f.spawn(tree), given: tree})
					}
				}
				// Few changes leave most blocks side by side, and many leave none.
				for range min(random.IntN(4+int(seed%2)*40), len(all)/2) {
					all = f.change(random, all, &wantHalted)
				}
				if round%20 == 19 {
					world.Batch().Remove(arche.All(id[tag](f)), id[tag](f))
				}
				f.must(f.Update())
				f.check(all, wantHalted)
			}
		})
	}
}

func (f *field) change(random *rand.Rand, all []*expected, wantHalted *[]arche.Entity) []*expected {
	i := random.IntN(len(all))
	want, e, world := all[i], all[i].entity, f.world
	interrupt := func() {
		if want.running != 0 {
			*wantHalted = append(*wantHalted, e)
		}
		want.running, want.runTicks = 0, 0
	}
	switch roll := random.IntN(7); {
	case roll == 0:
		interrupt()
		world.RemoveEntity(e)
		return slices.Delete(all, i, i+1)
	case roll == 1 && world.Has(e, id[tag](f)):
		world.Remove(e, id[tag](f))
	case roll == 1:
		world.Add(e, id[tag](f))
	case roll == 2 && world.Has(e, id[follows](f)):
		world.Relations().Set(e, id[follows](f), all[0].entity)
	case roll == 2:
		world.Add(e, id[follows](f))
	case roll == 3:
		*get[unit](f, e) = unit{} // Its entity too.
	case !world.Has(e, id[btsys.Tree](f)):
		want.given = 1
		f.must(f.Give(e, "One"))
	case roll == 4:
		interrupt()
		want.given = 0
		world.Remove(e, id[btsys.Tree](f))
	default:
		want.given = random.IntN(3)
		*get[btsys.Tree](f, e) = f.tree(want.given)
	}
	return all
}

func (f *field) check(all []*expected, wantHalted []arche.Entity) {
	for _, want := range all {
		if want.running != want.given && want.running != 0 {
			wantHalted, want.runTicks = append(wantHalted, want.entity), 0
		}
		want.running = want.given
		got := *get[unit](f, want.entity)
		if want.running != 0 {
			want.runTicks++
			want.allTicks++
			if got != (unit{btsys.Agent{Entity: want.entity}, want.running, want.runTicks}) {
				f.t.Fatalf("got %+v, want %+v", got, *want)
			}
		}
		if ticks := get[mileage](f, want.entity).ticks; ticks != want.allTicks {
			f.t.Fatalf("%d ticks in all, want %+v", ticks, *want)
		}
	}
	byID := func(a, b arche.Entity) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) }
	slices.SortFunc(f.halted, byID)
	slices.SortFunc(wantHalted, byID)
	if !slices.Equal(f.halted, wantHalted) {
		f.t.Fatalf("halted %v, want %v", f.halted, wantHalted)
	}
	f.halted = nil
}

func TestATreeIsAllThatAnEntityNeeds(t *testing.T) {
	world := arche.NewWorld()
	early := world.NewEntity(arche.ComponentID[btsys.Tree](&world))
	f := newField(t, &world)
	*get[btsys.Tree](f, early) = f.tree(2)
	f.must(f.Update())
	if got := get[unit](f, early); got.tree != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestTheGameKeepsItsListenerWheneverItSetsIt(t *testing.T) {
	for _, before := range []bool{true, false} {
		world, removals := arche.NewWorld(), 0
		own := listener.NewCallback(func(*arche.World, arche.EntityEvent) { removals++ }, event.EntityRemoved)
		if before {
			world.SetListener(&own)
		}
		f := newField(t, &world)
		unheard := f.spawn(1)
		f.must(f.Update())
		if !before {
			world.SetListener(&own)
		}
		world.RemoveEntity(unheard)
		e := f.spawn(1)
		f.must(f.Update())
		world.RemoveEntity(e)
		f.must(f.Update())
		if removals != 2 || !slices.Contains(f.halted, e) || f.Report().Ticked != 0 {
			t.Errorf("set before: %v; it heard of %d removals, and %v were halted", before, removals, f.halted)
		}
	}
}

func TestAResetWorldStartsAfresh(t *testing.T) {
	world := arche.NewWorld()
	f := newField(t, &world)
	for range 100 {
		f.spawn(1)
	}
	f.must(f.Update())
	world.Reset()
	e := f.spawn(1)
	f.must(f.Update())
	if got := get[unit](f, e); got.ticks != 1 || f.Report().Ticked != 1 || f.halted != nil {
		t.Errorf("got %+v, with %d ticked", got, f.Report().Ticked)
	}
}

func TestATreeInUseHasToStayAndOneThatHasGoneIsReported(t *testing.T) {
	world := arche.NewWorld()
	f := newField(t, &world)
	e, two := f.spawn(1), f.tree(2)
	if err := f.Load(trees("Two"), "."); err == nil || !strings.Contains(err.Error(), "running the tree One") {
		t.Errorf("got %v", err)
	}
	f.must(f.Load(trees("One"), "."))
	*get[btsys.Tree](f, e) = two
	if err := f.Update(); err == nil || !strings.Contains(err.Error(), "no longer loaded") {
		t.Errorf("got %v", err)
	}
	f.must(f.Load(trees("One", "Two"), "."))
	if f.must(f.Update()); get[unit](f, e).tree != 2 {
		t.Error("it did not take up the tree that came back")
	}
}

func TestASnapshotIsOfTheStartOfTheUpdate(t *testing.T) {
	world := arche.NewWorld()
	f := newField(t, &world)
	snapshot := f.Observe[mileage]()
	gone, kept := f.spawn(1), f.spawn(1)
	f.must(f.Update())
	world.RemoveEntity(gone)
	f.spawn(0) // In the removed entity's slot.
	f.must(f.Update())
	seen, _ := snapshot.Get(kept)
	if _, found := snapshot.Get(gone); found || seen.ticks != 1 || snapshot.Len() != 2 {
		t.Errorf("found the removed one: %v; saw %+v of the other", found, seen)
	}
}

func TestAnAgentTypeWithNoEntityIsRefusedWithTheCure(t *testing.T) {
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "embed btsys.Agent") {
			t.Errorf("got %s", message)
		}
	}()
	world := arche.NewWorld()
	btsys.New[mileage](&world, btsys.Options{})
}

func TestTheInspectorNamesEntities(t *testing.T) {
	type Chase struct {
		Prey, Mate arche.Entity
		Gap        float64
	}
	world := arche.NewWorld()
	trees := btsys.New[btsys.Agent](&world, btsys.Options{})
	prey := world.NewEntity()
	chases := generic.NewMap1[Chase](&world)
	details := trees.Describe(chases.NewWith(&Chase{Prey: prey, Gap: 1.0 / 3}))
	const want = "entity 2 [{Chase.Prey entity 1} {Chase.Mate none} {Chase.Gap 0.333333}]"
	if got := fmt.Sprint(details.Title, " ", details.Facts); got != want {
		t.Errorf("got %s", got)
	}
}

func TestScriptsUseComponentsAndKeysAreSetAtSpawn(t *testing.T) {
	f := newField(t, new(arche.NewWorld()))
	f.AddLeaves(f.Expose("miles", func(m *mileage) *int { return &m.ticks }), ai.Key("stride", 1))
	files := trees("One")
	files["walk.xml"] = &fstest.MapFile{Data: []byte(`<root><BehaviorTree><Script code="miles += stride; $all += stride"/></BehaviorTree></root>`)}
	f.must(f.Load(files, "."))
	miles := generic.NewMap1[mileage](f.world)
	quick, slow, bare := miles.New(), miles.New(), f.world.NewEntity()
	f.must(f.Give(quick, "One"))
	f.must(f.Update())
	for _, e := range []arche.Entity{quick, slow, bare} {
		f.must(f.Give(e, "walk"))
	}
	f.must(f.SetKey(quick, "stride", 5))
	if err := f.Update(); err == nil || !strings.Contains(err.Error(), "the entity has no btsys_test.mileage") {
		t.Errorf("got %v", err)
	}
	all, _ := f.Shared().Get(0, "all")
	if got := fmt.Sprint(miles.Get(quick).ticks, miles.Get(slow).ticks, all, f.halted); got != fmt.Sprint(6, 1, 6, []arche.Entity{quick}) {
		t.Errorf("got %s", got)
	}
}
