package btsys_test

import (
	"bytes"
	"slices"
	"testing"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/btsys"
)

func savedFrom(t *testing.T, s *btsys.System[unit]) *bytes.Buffer {
	var file bytes.Buffer
	if err := s.Save(&file); err != nil {
		t.Fatal(err)
	}
	return &file
}

func TestRelationsLoadIntoAFreshWorldAndAreObservedInOneOrder(t *testing.T) {
	world, fresh := arche.NewWorld(), arche.NewWorld()
	s, other := btsys.New[unit](&world, btsys.Options{}), btsys.New[unit](&fresh, btsys.Options{})
	relation, miles := arche.ComponentID[follows](&world), arche.ComponentID[mileage](&world)
	children := []arche.Entity{world.NewEntity(relation, miles), world.NewEntity(relation, miles), world.NewEntity(relation, miles)}
	var parent arche.Entity
	for i := range 300 {
		if parent = world.NewEntity(arche.ComponentID[tag](&world)); i%100 == 99 {
			world.Relations().Set(children[2-i/100], relation, parent)
		}
	}
	seen, seenThere := s.Observe[mileage](), other.Observe[mileage]()
	arche.ComponentID[tag](&fresh)
	there := arche.ComponentID[follows](&fresh)
	for range 2 { // The second time, arche has tables to use again.
		if _, err := other.LoadSave(savedFrom(t, s)); err != nil || fresh.Relations().Get(children[0], there) != parent {
			t.Fatal("the relation is lost, or", err)
		}
		_, _ = s.Update(), other.Update()
		var orders [2][]arche.Entity
		for i, snapshot := range []*btsys.Snapshot[mileage]{seen, seenThere} {
			for e := range snapshot.All() {
				orders[i] = append(orders[i], e)
			}
		}
		if len(orders[0]) != 3 || !slices.Equal(orders[0], orders[1]) {
			t.Errorf("they are seen as %v", orders)
		}
	}
}

func TestResourcesKeepTheirAddressesAndWhatFilesLeaveOut(t *testing.T) {
	type score struct{ points int }
	type hud struct {
		score *score
		draw  func() `save:"-"`
	}
	type quests struct{ all [][]string }
	world := arche.NewWorld()
	s, points := btsys.New[unit](&world, btsys.Options{}), &score{1}
	display := &hud{points, func() {}}
	arche.AddResource(&world, display)
	arche.AddResource(&world, points)
	var checkpoint btsys.Checkpoint[unit]
	file, err := savedFrom(t, s), s.Checkpoint(&checkpoint)
	points.points = 2
	if err != nil || s.Restore(&checkpoint) != nil || display.score != points || points.points != 1 {
		t.Errorf("restored, it shows %v of %v, with %v", display.score, points, err)
	}
	added := &quests{[][]string{{"rats"}}}
	arche.AddResource(&world, added)
	points.points = 3
	changes, err := s.LoadSave(file)
	if err != nil || display.score != points || points.points != 1 || display.draw == nil || added.all[0][0] != "rats" || changes.IsEmpty() {
		t.Errorf("loaded, it shows %v of %v, with %v, %q and %v", display.score, points, added, changes, err)
	}
}

func TestAnEntityLoadedAloneTellsThatItsRelationHasLostItsTarget(t *testing.T) {
	world := arche.NewWorld()
	f, relation := newField(t, &world), arche.ComponentID[follows](&world)
	e := world.NewEntity(relation)
	f.must(f.Give(e, "One"))
	for _, test := range []struct {
		target arche.Entity
		want   string
	}{{arche.Entity{}, ""}, {world.NewEntity(), "dropped: the target of its relation"}} {
		var file bytes.Buffer
		world.Relations().Set(e, relation, test.target)
		f.must(f.SaveEntity(&file, e))
		if _, changes, err := f.LoadEntity(&file); err != nil || changes.String() != test.want {
			t.Errorf("got %q and %v, want %q", changes, err, test.want)
		}
	}
}
