package ecs

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

func (r rig) places() (all []Position) {
	for a := range r.Agents() {
		all = append(all, r.PositionOf(a))
	}
	return all
}

// crowdedShare is that of the agents within 0.3 tile of another.
func (r rig) crowdedShare() float64 {
	places, crowded := r.places(), 0
	for i, at := range places {
		isNear := func(other Position) bool { return at.Within(floor.Tiles(0.3), other) }
		if slices.ContainsFunc(places[:i], isNear) || slices.ContainsFunc(places[i+1:], isNear) {
			crowded++
		}
	}
	return float64(crowded) / float64(len(places))
}

// watch runs for some seconds under a witness, or until something is so.
func (r rig) watch(seconds int, so func() bool) bool {
	w := newWitness(r)
	for range seconds * StepsPerSecond {
		r.must(w.watchStep())
		if so() {
			return true
		}
	}
	return false
}

func never() bool { return false }

// comesToRest waits for two seconds in which nobody moves at all.
func (r rig) comesToRest(seconds int) bool {
	last, stillFor := r.places(), 0
	return r.watch(seconds, func() bool {
		stillFor++
		if now := r.places(); !slices.Equal(now, last) {
			last, stillFor = now, 0
		}
		return stillFor >= 2*StepsPerSecond
	})
}

func (r rig) lock(doorways ...int) {
	for _, doorway := range doorways {
		*r.Doors.Get(r.door(doorway)) = Open{LockedUntil: math.MaxInt32}
	}
}

// halls has the doors A, B and C in a row, and two halls between them.
func halls(height int) string {
	const (
		wall   = "#################################\n"
		row    = "#.#.............#.............#.#\n"
		middle = "#@A......a......B......c......C.#\n"
	)
	return "\nmap:\n" + wall + strings.Repeat(row, height/2) + middle + strings.Repeat(row, height/2) + wall
}

func TestACrowdKeepsApart(t *testing.T) {
	r := newRig(t, Config{Seed: 3, Workers: 1, SlamRate: DefaultSlamRate})
	r.do(Spawn{Count: 1280})
	for range 5 {
		r.run(101)
		if r.crowdedShare() > 0.03 {
			t.Fatalf("step %d: %.3f are crowded", r.Now(), r.crowdedShare())
		}
	}
}

func TestACrowdGathersInAnArcAtALockedDoorAndRests(t *testing.T) {
	r := house(t, "keeper a: Keeper minds A count 80\nkeeper c: Keeper minds C count 15"+halls(13), "", false)
	r.lock(1, 3)
	if !r.comesToRest(40) || r.crowdedShare() > 0 {
		t.Fatalf("at step %d, %.2f are crowded", r.Now(), r.crowdedShare())
	}
	var bounds floor.Rect
	for _, at := range r.places()[:80] {
		bounds = bounds.Union(floor.Around(at.Sub(r.Doors.Place(r.door(1))), 0))
	}
	if depth, width := bounds.Max.X.Tiles(), (bounds.Max.Y - bounds.Min.Y).Tiles(); depth > 6 || width < depth {
		t.Errorf("the crowd is %.1f tiles deep and %.1f wide", depth, width)
	}
}

func TestTwoCrowdsPassEachOther(t *testing.T) {
	for _, c := range []struct{ each, height, seconds int }{{1, 1, 15}, {6, 1, 60}, {8, 9, 25}, {40, 9, 70}} {
		r := house(t, fmt.Sprintf("keeper a: Keeper minds C count %d\nkeeper c: Keeper minds A count %[1]d",
			c.each)+halls(c.height), "", false)
		r.lock(1, 3)
		middle := r.Doors.Place(r.door(2)).X
		passed := r.watch(c.seconds, func() bool {
			places := r.places()
			return !slices.ContainsFunc(places[:c.each], func(at Position) bool { return at.X < middle }) &&
				!slices.ContainsFunc(places[c.each:], func(at Position) bool { return at.X > middle })
		})
		if !passed {
			t.Errorf("%+v: they have not all passed", c)
		}
	}
}

func TestNobodyIsStuckBehindThoseWhoNeverMove(t *testing.T) {
	r := house(t, "keeper a: Keeper minds C\nkeeper c: Test count 60"+halls(1), "<AlwaysFailure/>", false)
	r.do(SlamDoor(r.door(3)))
	if !r.watch(60, r.allOpen) {
		t.Errorf("the keeper is at %v", r.places()[0])
	}
}

func TestAHeapSpreadsOutAndRests(t *testing.T) {
	// The last is more than the hall holds.
	for count, mostCrowded := range map[int]float64{2: 0, 100: 0, sized(1500, 200): 1} {
		r := house(t, fmt.Sprintf("keeper a: Test count %d\nkeeper c: Test", count)+halls(9), "<AlwaysFailure/>", false)
		for _, e := range r.entities() {
			*get[Position](r, e) = floor.Centre(9, 5)
		}
		r.run(1)
		if !r.comesToRest(15) || r.crowdedShare() > mostCrowded {
			t.Errorf("%d: at step %d, %.2f are crowded", count, r.Now(), r.crowdedShare())
		}
	}
}

func TestManyWhoWalkToOnePlaceAllArrive(t *testing.T) {
	r := house(t, "keeper a: Test count 50\nkeeper c: Test"+strings.Replace(halls(9), "a...", "a..*", 1),
		`<Sequence><FindKey at="{at}"/><WalkTo point="{at}"/><Wait doing="hiding" msec="600000"/></Sequence>`, false)
	if !r.watch(30, func() bool { return r.Stats().Census[Hiding] == 51 }) || !r.comesToRest(15) ||
		r.crowdedShare() > 0.03 {
		t.Errorf("census %v, with %.2f crowded", r.Stats().Census, r.crowdedShare())
	}
}

func TestAGaleInACrushPushesNobodyThroughAWall(t *testing.T) {
	r := newRig(t, Config{Seed: 5, Workers: 1, SlamRate: 2})
	r.do(Spawn{Count: 64}, Spawn{Count: 500, Trees: []string{"Keeper", "Hothead", "Warden"}, At: floor.Centre(4, 4),
		Radius: floor.Tile})
	r.watch(sized(15, 5), never)
	if r.Stats().DoorsOpened == 0 {
		t.Error("nobody got to a door")
	}
}

func TestLeavesAreToldWhoIsNear(t *testing.T) {
	r := newRig(t, Config{Workers: 2, SlamRate: 1, Sleep: ai.CheckSleep})
	r.must(r.LoadTrees(withTree(`<ReactiveSequence><CountNear radius="2.5" count="{n}"/>
		<ForceSuccess><FindNearest radius="1" at="{at}" _onSuccess="met := 1" _onFailure="met := 0"/></ForceSuccess>
		<SubTree ID="Keeper"/></ReactiveSequence>`)))
	r.do(Spawn{Count: 300, Trees: []string{"Test", "Keeper"}})
	r.run(90)
	entities, places := r.entities(), r.places()
	r.run(1)
	for i, e := range entities[:150] {
		within := func(tiles float64) (count int) {
			for j, other := range places {
				if j != i && r.context.WingOf(r.Population.Get(e)).Bounds().Contains(other) &&
					places[i].Within(floor.Tiles(tiles), other) {
					count++
				}
			}
			return count
		}
		count, _ := r.Trees.KeyOf[int](e, "n")
		if met, _ := r.Trees.KeyOf[int](e, "met"); count != within(2.5) || met != min(within(1), 1) {
			t.Fatalf("%v counts %d and has met %d, want %d and %d", e, count, met, within(2.5), within(1))
		}
	}
}

func TestAHeapIsCountedWhole(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	r.must(r.LoadTrees(withTree(`<CountNear radius="3" count="{n}"/>`)))
	r.do(Spawn{Count: 1, Trees: []string{"Test"}})
	r.do(Spawn{Count: 199, Trees: []string{"Test"}, At: r.places()[0], Radius: floor.Tile / 4})
	r.run(1)
	if count, _ := r.Trees.KeyOf[int](r.entities()[0], "n"); count != 199 {
		t.Errorf("it counts %d of 199", count)
	}
}
