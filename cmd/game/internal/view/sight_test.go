package view

import (
	"testing"
	"testing/fstest"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/overlay"
)

const watchedRooms = `
map:
####################
#.....#............#
#..#..#...#....==..#
#.....A.....w......#
#.....#......#.....#
#########B####+#####
#..................#
#.@................#
####################
`

// lookouts stand still. One succeeds if it sees the ghost, and the other looks only now and then.
const lookouts = `<root BTCPP_format="4">
  <BehaviorTree ID="Lookout">
    <Sequence><Script code="far := 2 * 3.75"/><SeesGhost sight="{far}"/></Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Dozer"><Throttle msec="500"><SeesGhost sight="2"/></Throttle></BehaviorTree>
</root>`

// watchedShot is of the rooms, one step after a keeper has entered them.
func watchedShot(t testing.TB, keeper string) shot {
	world := ecs.NewWorld(ecs.Config{Workers: 1})
	t.Cleanup(world.Close)
	files := fstest.MapFS{
		"trees/lookouts.xml": {Data: []byte(lookouts)},
		"rooms.txt":          {Data: []byte("keeper w: " + keeper + watchedRooms)},
	}
	must(t, world.LoadTrees(overlay.FS(files, assets.FS())))
	l, err := level.Load(files, "rooms.txt", world.Trees.Check)
	must(t, err)
	must(t, world.Do(ecs.Enter{Level: l, Haunted: true}), world.Step())
	return shot{world: world, Camera: Camera{Viewport: paint.R(0, 0, 1280, 720)}.Fitting(world.Building.Bounds())}
}

func sightIn(s shot) *sight {
	var v sight
	v.gather(s)
	return &v
}

// encloses counts the sides that a line from a point to the left crosses.
func encloses(corners []floor.Point, point floor.Point) (isInside bool) {
	at, a := Tiles(point), Tiles(corners[len(corners)-1])
	for _, corner := range corners {
		b := Tiles(corner)
		if (a.Y > at.Y) != (b.Y > at.Y) && a.X+(at.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) < at.X {
			isInside = !isInside
		}
		a = b
	}
	return isInside
}

// isOnTheEdge reports whether the outline passes within a few pixels of a point.
func isOnTheEdge(corners []floor.Point, at floor.Point) bool {
	const near = floor.Tile / 10
	for _, offset := range [...]floor.Point{{X: near}, {X: -near}, {Y: near}, {Y: -near}} {
		if encloses(corners, at.Add(offset)) != encloses(corners, at) {
			return true
		}
	}
	return false
}

func TestTheAreaDrawnIsWhereTheLeafSeesTheGhost(t *testing.T) {
	seenWith := map[bool]int{}
	for _, doorsAreShut := range []bool{false, true} {
		s := watchedShot(t, "Lookout")
		world, lookout := s.world, s.world.Trees.Entities("Lookout")[0]
		if doorsAreShut {
			must(t, world.Do(ecs.SlamDoor(world.Doors.In(1))), world.Do(ecs.SlamDoor(world.Doors.In(2))), world.Step())
		}
		corners, plan := sightIn(s).corners, world.Building.Wings[0].Plan
		for n := range uint32(3000) {
			place := plan.Bounds().Pick(floor.SpreadOf(n))
			if plan.CellAt(place).Solid() {
				continue
			}
			_, ghostAt := world.Haunt.Ghost()
			*ghostAt = place
			must(t, world.Step())
			mind, _ := world.Inspect(lookout)
			isSeen := mind.Status == ai.Success
			if isSeen != encloses(corners, place) && !isOnTheEdge(corners, place) {
				t.Errorf("with doors shut %v, the leaf's answer at %v is %v", doorsAreShut, place, isSeen)
			}
			if isSeen {
				seenWith[doorsAreShut]++
			}
		}
	}
	if seenWith[true] < 300 || seenWith[false] <= seenWith[true] {
		t.Errorf("the places seen, by whether the doors were shut: %v", seenWith)
	}
}

func TestAnAreaReachesAsFarAsTheTreeAsks(t *testing.T) {
	for keeper, want := range map[string]float64{
		"Warden": 6, "Warden sight=2.5": 2.5, "Timid": 3, "Timid sight=1": 1, "Keeper": 0, "Timid sight=0": 0,
		"Timid count 13": 0, // Too many to show.
	} {
		s, farthest := watchedShot(t, keeper), 0.0
		v := sightIn(s)
		for _, corner := range v.corners {
			farthest = max(farthest, s.Screen(corner).Sub(v.areas[0].from).Length()/s.Zoom)
		}
		if miss := farthest - want; max(miss, -miss) > 0.01 {
			t.Errorf("%s is shown to see %.2f tiles", keeper, farthest)
		}
	}
}

func TestAnAreaIsDrawnThoughItsKeeperIsOutOfView(t *testing.T) {
	s := watchedShot(t, "Lookout")
	s.Viewport.W, s.Centre = s.Zoom, paint.V(6, 3)
	if s.Visible().Contains(floor.Centre(12, 3)) || len(sightIn(s).areas) != 1 {
		t.Errorf("a view of %v has the areas %v", s.Visible(), sightIn(s).areas)
	}
}

func TestAnAreaStaysBetweenLooks(t *testing.T) {
	s := watchedShot(t, "Dozer")
	first := sightIn(s).areas[0]
	for range 2 * ecs.StepsPerSecond {
		must(t, s.world.Step())
		if areas := sightIn(s).areas; len(areas) != 1 || areas[0] != first {
			t.Fatalf("at step %d: %v", s.world.Now(), areas)
		}
	}
}

func TestAWardensAreaChangesColourInAChaseAndGoesInAPanic(t *testing.T) {
	s := watchedShot(t, "Warden")
	calm := sightIn(s).areas[0].fill
	_, ghostAt := s.world.Haunt.Ghost()
	*ghostAt = floor.Centre(8, 3)
	must(t, s.world.Step(), s.world.Step())
	if sightIn(s).areas[0].fill == calm {
		t.Error("a chase looks like a patrol")
	}
	must(t, s.world.Do(ecs.Use(level.Boo)))
	for range ecs.StepsPerSecond {
		must(t, s.world.Step())
	}
	if areas := sightIn(s).areas; len(areas) > 0 {
		t.Errorf("one who is too scared to look has %v", areas)
	}
}

func BenchmarkSight(b *testing.B) {
	s := watchedShot(b, "Warden")
	var v sight
	b.ReportAllocs()
	for b.Loop() {
		v.gather(s)
	}
}
