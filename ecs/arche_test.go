package ecs

import (
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/generic"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
)

// These tests change the world as someone who knows only arche would.

func TestShuttingEveryOpenWinsTheLevel(t *testing.T) {
	r := house(t, "keeper k: Keeper"+threeRooms, "", true)
	query := generic.NewFilter1[Open]().Query(r.Arche())
	for query.Next() {
		query.Get().IsOpen = false
	}
	if stats := r.Stats(); stats.OpenDoors != 0 || stats.Doors != 2 {
		t.Errorf("%d of %d doors are open", stats.OpenDoors, stats.Doors)
	}
	r.run(1)
	if r.Haunt.Night().Outcome != haunt.Won {
		t.Error("the level was not won")
	}
}

func TestADoorCountsInAnEmptyDoorwayAndIsAnErrorElsewhere(t *testing.T) {
	r := house(t, "keeper k: Keeper minds B"+threeRooms, "", false)
	a, b := r.door(doorA), r.door(doorB)
	placeOfA, placeOfB := r.Doors.Place(a), r.Doors.Place(b)
	moved, _ := r.Doors.Entity(a)

	*get[Position](r, moved) = floor.Centre(1, 1)
	r.wantError(r.Step(), "no doorway")
	*get[Position](r, moved) = placeOfB
	r.wantError(r.Step(), "has a door already")
	if doors := r.Stats().Doors; doors != 1 {
		t.Errorf("%d doors count", doors)
	}

	r.do(RemoveDoor(b))
	get[Open](r, moved).IsOpen = false
	made := r.Arche().NewEntity(id[Position](r), id[Open](r))
	*get[Position](r, made) = placeOfA
	r.until(10, "both are opened", func() bool { return get[Open](r, moved).IsOpen && get[Open](r, made).IsOpen })
	if r.Doors.Exists(a) || r.Doors.Exists(b) || r.Stats().Doors != 2 {
		t.Error("an old name still names a door")
	}
}

func TestAKeyOrGhostMadeThroughArcheCounts(t *testing.T) {
	r := house(t, "keeper k: Locksmith minds A"+threeRooms, "", false)
	*r.Doors.Get(r.door(doorA)) = Open{LockedUntil: 1 << 30}
	key := r.Arche().NewEntity(id[Key](r), id[Position](r))
	*get[Position](r, key) = floor.Centre(1, 1)
	r.until(10, "unlocked and opened", r.allOpen)
	if at := *get[Position](r, key); at != floor.Centre(1, 1) {
		t.Errorf("the key went back to %v", at)
	}

	ghost := r.Arche().NewEntity(id[Ghost](r), id[Position](r))
	*get[Ghost](r, ghost), *get[Position](r, ghost) = Ghost{Energy: haunt.MaxEnergy}, floor.Centre(2, 2)
	r.replay("boo")
	r.untilDoing(1, Fleeing)
}

func TestAnAgentMadeOrMovedThroughArcheGetsToWork(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	r.do(Spawn{Count: 128}, Despawn(63))
	made := r.Arche().NewEntity(id[Agent](r), id[Position](r))
	moved, far := r.entities()[0], r.Building.Wings[1].Bounds()
	for _, e := range []Entity{made, moved} {
		*get[Position](r, e) = far.Pick(floor.Spread{U: 1 << 15, V: 1 << 15})
	}
	r.do(SlamAll{})
	for _, e := range []Entity{made, moved} {
		r.until(20, "its doors are opened", func() bool {
			mind, _ := r.Inspect(e)
			return len(mind.Minds) == 2 && far.Contains(r.Doors.Place(mind.Minds[0])) && !r.isShut(mind.Minds[0]) &&
				!r.isShut(mind.Minds[1])
		})
		if found, _ := r.Population.Near(*get[Position](r, e), 0); found != e {
			t.Errorf("looking where %v stands finds %v", e, found)
		}
	}
}

func TestADoorOfAWingThatHasGoneNamesNothing(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	r.do(Spawn{Count: 200})
	kept := r.door(20)
	r.do(Despawn(150), Spawn{Count: 150})
	if r.Doors.Exists(kept) || r.Do(SlamDoor(kept)) == nil || !r.Doors.Exists(r.door(20)) {
		t.Error("the old name stands for the new door")
	}
}

func TestALoopOverAgentsMayChangeTheWorld(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	r.do(Spawn{Count: 300})
	for a := range r.Agents() {
		r.Arche().Add(a.Entity, id[hat](r))
	}
	if hatted := r.Arche().Batch().Remove(arche.All(id[hat](r)), id[hat](r)); hatted != 300 {
		t.Errorf("%d got a hat", hatted)
	}
	for a := range r.Agents() {
		r.do(RemoveAgent(a.Entity))
	}
	r.run(1)
	if r.Stats().Agents != 0 {
		t.Errorf("%d are left", r.Stats().Agents)
	}
}

func TestAnOpenQueryIsAnErrorAndNotAPanic(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	r.do(Spawn{Count: 10})
	query := r.Arche().Query(arche.All())
	for _, err := range []error{r.Do(Spawn{Count: 1}), r.Do(Despawn(1)), r.Step(), r.LoadTrees(withTree("<Wait/>"))} {
		r.wantError(err, "Close")
	}
	r.do(SlamAll{})
	query.Close()
	r.run(1)
}

func TestAResetLeavesAnEmptyWorldThatWorks(t *testing.T) {
	r := newRig(t, Config{Workers: 1, SlamRate: DefaultSlamRate})
	r.do(Spawn{Count: 300})
	r.run(10)
	r.Arche().Reset()
	if stats := r.Stats(); stats.Agents != 0 || stats.Doors != 0 || r.Now() != 0 {
		t.Errorf("at step %d: %+v", r.Now(), stats)
	}
	r.run(1)
	r.do(Spawn{Count: 70})
	r.run(300)
	if r.Stats().DoorsOpened == 0 || r.Stats().Thinking.Ticked != 70 {
		t.Errorf("%+v", r.Stats())
	}
}

func TestResourcesCanBeWrittenOrReplaced(t *testing.T) {
	r := house(t, "keeper k: Test"+threeRooms, "<Wait/>", false)
	r.Arche().Resources().Remove(arche.ResourceID[door.Draught](r.Arche()))
	arche.AddResource(r.Arche(), &door.Draught{Rate: 1})
	r.until(2, "all are slammed", func() bool { return r.Stats().OpenDoors == 0 })
}

type pack struct{ items []int }

func TestAComponentThatHoldsASliceSurvivesCollections(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(1))
	r := newRig(t, Config{Workers: 1})
	r.do(Spawn{Count: 200})
	packs := AddComponent[pack](r.World)
	for step := range 300 {
		for i, e := range r.entities() {
			if i%20 == step%20 {
				r.do(RemoveAgent(e))
			}
		}
		r.do(Spawn{Count: 10})
		r.run(1)
		for a := range r.Agents() {
			p, mark := AddComponent[pack](r.World).Of(a), int(a.Entity.ID())<<16|int(a.Entity.Generation())
			if p.items != nil && p.items[len(p.items)-1] != mark {
				t.Fatalf("step %d: %v has %v", step, a, p.items)
			}
			packs.Of(a).items = []int{step, mark}
		}
	}
	runtime.GC()
}

func TestAPointerPutStraightIntoArcheIsRefused(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	r.do(Spawn{Count: 10})
	r.Arche().NewEntity(id[pack](r)) // Not one of the world's entities.
	r.run(1)
	r.Arche().Add(r.entities()[3], id[pack](r))
	r.wantError(r.Step(), "ecs.AddComponent[ecs.pack]")
	r.wantError(r.Do(Despawn(1)), "holds a pointer")
	r.Arche().Remove(r.entities()[9], id[pack](r))
	r.run(1)
}

func TestLeavesReadOtherAgentsAlikeOnAnyWorkers(t *testing.T) {
	hash := func(workers int) string {
		r := newRig(t, Config{Workers: workers})
		hats := AddComponent[hat](r.World)
		others := r.Trees.Observe[hat]()
		var leader Entity
		r.AddLeaves(ai.Condition("Outdo", func(a *Agent) bool {
			theirs, _ := others.Get(leader)
			hats.Of(a).size = theirs.size + 1
			return true
		}))
		r.must(r.LoadTrees(withTree("<Outdo/>")))
		r.do(Spawn{Count: 30_000, Trees: []string{"Test"}})
		leader = r.entities()[15_000]
		r.run(10)
		if get[hat](r, r.entities()[29_999]).size != 10 {
			t.Errorf("%d workers: the last hat is %+v", workers, *get[hat](r, r.entities()[29_999]))
		}
		return r.Hash()
	}
	if hash(1) != hash(4) {
		t.Error("workers changed the run")
	}
}

func TestTheHashCoversAllState(t *testing.T) {
	type score struct{ points int }
	start := func(tree string) (rig, Component[pack]) {
		r := house(t, "keeper k: Test count 70"+hall, tree, true)
		AddComponent[hat](r.World)
		arche.AddResource(r.Arche(), &score{})
		packs := AddComponent[pack](r.World)
		r.run(2)
		return r, packs
	}
	const tree = `<Sequence><SetBlackboard output_key="k" value="a"/><Sleep msec="500"/></Sequence>`
	plain, _ := start(tree)
	if again, _ := start(tree); again.Hash() != plain.Hash() {
		t.Fatal("one run has two hashes")
	}
	for name, other := range map[string]string{
		"a blackboard": `<Sequence><SetBlackboard output_key="k" value="b"/><Sleep msec="500"/></Sequence>`,
		"a timer":      `<Sequence><SetBlackboard output_key="k" value="a"/><Sleep msec="600"/></Sequence>`,
	} {
		if r, _ := start(other); r.Hash() == plain.Hash() {
			t.Errorf("the hash misses %s", name)
		}
	}
	for name, change := range map[string]func(r rig, last Entity, packs Component[pack]){
		"a position":  func(r rig, last Entity, _ Component[pack]) { get[Position](r, last).X++ },
		"a home":      func(r rig, last Entity, _ Component[pack]) { get[Home](r, last).At.X++ },
		"a hat":       func(r rig, last Entity, _ Component[pack]) { get[hat](r, last).size++ },
		"a pack":      func(r rig, last Entity, p Component[pack]) { p.Of(get[Agent](r, last)).items = []int{1} },
		"a door":      func(r rig, _ Entity, _ Component[pack]) { r.Doors.Get(r.door(2)).LockedUntil++ },
		"the ghost":   func(r rig, _ Entity, _ Component[pack]) { r.ghost().Heading.X++ },
		"the night":   func(r rig, _ Entity, _ Component[pack]) { r.Haunt.Night().Dawn++ },
		"a resource":  func(r rig, _ Entity, _ Component[pack]) { arche.GetResource[score](r.Arche()).points++ },
		"the draught": func(r rig, _ Entity, _ Component[pack]) { r.do(SetSlamRate(1)) },
		"a key": func(r rig, last Entity, _ Component[pack]) {
			for key := range r.Haunt.Keys {
				key.Holder = last
			}
		},
	} {
		r, packs := start(tree)
		change(r, r.entities()[69], packs)
		if r.Hash() == plain.Hash() {
			t.Errorf("the hash misses %s", name)
		}
	}
}

func TestARemovedResourceIsPutBackAsItWas(t *testing.T) {
	r := house(t, "keeper k: Keeper"+threeRooms, "", false)
	r.Arche().Resources().Remove(arche.ResourceID[building.Building](r.Arche()))
	r.Arche().Resources().Remove(arche.ResourceID[agent.Duties](r.Arche()))
	r.do(SlamAll{})
	r.until(10, "a door is opened", func() bool { return r.Stats().OpenDoors > 0 })
}

func TestAKeyWithNoPositionIsAnError(t *testing.T) {
	r := house(t, "keeper k: Keeper"+threeRooms, "", false)
	r.Arche().NewEntity(id[Key](r))
	if err := r.Step(); err == nil || !strings.Contains(err.Error(), "until it has a Position") {
		t.Errorf("got %v", err)
	}
}
