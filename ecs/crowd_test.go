package ecs

import (
	"strings"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

func TestASeedDecidesTheRunWhateverTheWorkersOrWatching(t *testing.T) {
	hash := func(seed uint64, workers int, watched bool) string {
		r := newRig(t, Config{Seed: seed, Workers: workers, SlamRate: DefaultSlamRate})
		r.do(Spawn{Count: sized(30_000, 8000), Trees: r.Trees.Names()})
		if watched {
			r.watchAll()
		}
		r.run(50)
		r.do(Despawn(777), Spawn{Count: 100})
		r.run(20)
		return r.Hash()
	}
	want := hash(1, 1, false)
	if hash(1, 5, false) != want || hash(1, 2, true) != want {
		t.Error("workers or watching changed the run")
	}
	if hash(2, 1, false) == want {
		t.Error("another seed gave the same run")
	}
}

// watchAll measures and watches every crowd.
func (r rig) watchAll() {
	for _, group := range r.Trees.Groups() {
		group.Crowd.Measure()
		group.Crowd.Watch(&ai.Watch{Follow: new(70), Mark: new(3),
			Breakpoints: []ai.Breakpoint{{Node: 2, On: ai.OnFail}}})
	}
}

func TestTheDraughtKeepsAThirdOnTheirWay(t *testing.T) {
	for seed := range sized[uint64](3, 1) {
		r := newRig(t, Config{Seed: seed, Workers: 1, SlamRate: DefaultSlamRate})
		r.do(Spawn{Count: 1000})
		for range 1500 {
			r.run(1)
			if r.Stats().Census[GoingToDoor]*3 < 1000 {
				t.Fatalf("seed %d, step %d: %d of 1000", seed, r.Now(), r.Stats().Census[GoingToDoor])
			}
		}
	}
}

func TestASteadyStepDoesNotAllocate(t *testing.T) {
	r := newRig(t, Config{Workers: 2, SlamRate: DefaultSlamRate})
	r.do(Spawn{Count: 5000, Trees: r.Trees.Names()})
	for _, watch := range []bool{false, true} {
		if watch {
			r.watchAll()
		}
		r.run(60)
		if allocs := testing.AllocsPerRun(60, func() { r.run(1) }); allocs != 0 {
			t.Errorf("watch %v: %v allocations a step", watch, allocs)
		}
	}
}

func TestTheBuildingFollowsTheCrowd(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	mixed := []string{"Keeper", "Timid", "Warden"}
	for _, command := range []Command{Spawn{Count: 1000, Trees: mixed}, Spawn{Count: 65_537}, Despawn(60_000),
		Spawn{Count: 3001, Trees: mixed}, Despawn(9000)} {
		r.do(command)
		if stats := r.Stats(); stats.Doors*8 < stats.Agents || stats.Doors*8 >= stats.Agents+64 {
			t.Errorf("after %v: %d doors for %d agents", command, stats.Doors, stats.Agents)
		}
		for i, wing := range r.Building.Wings {
			found, _ := r.Building.WingAt(wing.Bounds().Max)
			if r.Building.Bounds().Union(wing.Bounds()) != r.Building.Bounds() || found != i {
				t.Fatalf("after %v: wing %d is out of place", command, i)
			}
		}
	}
}

func TestSingleSpawnsStillMix(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	for range 6 {
		r.do(Spawn{Count: 1, Trees: []string{"Keeper", "Timid", "Timid"}})
	}
	if keepers, timid := len(r.Trees.Entities("Keeper")), len(r.Trees.Entities("Timid")); keepers != 2 || timid != 4 {
		t.Errorf("%d keepers and %d timid", keepers, timid)
	}
}

func TestTheBrushSpawnsUnderItself(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	r.do(Spawn{Count: 64 * 9})
	at, before := floor.Centre(floor.FlatWidth, 2*floor.FlatHeight), len(r.entities())
	r.do(Spawn{Count: 500, At: at, Radius: 3 * floor.Tile})
	for _, e := range r.entities()[before:] {
		if place := *get[Position](r, e); !place.Within(5*floor.Tile, at) {
			t.Fatalf("an agent is at %v, far from %v", place, at)
		}
	}
	r.must(newWitness(r).watchStep())
}

func TestLookingCostsWhatIsInView(t *testing.T) {
	r := newRig(t, Config{Workers: 1, SlamRate: 1})
	r.do(Spawn{Count: 20_000, Trees: []string{"Keeper", "Warden"}})
	r.run(30)
	view := floor.Around(floor.Centre(100, 100), 15*floor.Tile)
	count := func(area floor.Rect) (yielded, inView int) {
		for rows := range r.AgentsIn(area) {
			for _, at := range rows.Positions {
				yielded++
				if view.Contains(at) {
					inView++
				}
			}
		}
		return yielded, inView
	}
	yielded, found := count(view)
	if _, there := count(r.Building.Bounds()); found != there || found == 0 || yielded > 2000 {
		t.Errorf("%d rows were yielded to find %d of %d", yielded, found, there)
	}
}

func TestRefusedCommandsChangeNothing(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	r.must(r.LoadTrees(withTree("<Sequence>" + strings.Repeat(`<Sleep msec="1"/>`, 2000) + "</Sequence>")))
	r.do(Spawn{Count: 10})
	before := r.Hash()
	for want, command := range map[string]Command{
		"at most 4,000,000":  Spawn{Count: MaxAgents},
		"negative":           Spawn{Count: -1},
		`did you mean "Keep`: Spawn{Count: 100, Trees: []string{"Timid", "Keepr"}},
		"GiB":                Spawn{Count: 1_000_000, Trees: []string{"Test"}},
		"no floor":           Spawn{Count: 100, At: floor.Centre(-50, 0), Radius: floor.Tile},
		"no such door":       SlamDoor{},
		"no such agent":      RemoveAgent{},
		"no ghost":           Steer{X: 1},
	} {
		if err := r.Do(command); err == nil || !strings.Contains(err.Error(), want) || r.Hash() != before {
			t.Errorf("%+v: got %v, want %q and no change", command, err, want)
		}
	}
}
