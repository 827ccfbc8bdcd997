package ecs

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/overlay"
)

// A rig is a world whose errors fail the test.
type rig struct {
	*World
	t *testing.T
}

func newRig(t *testing.T, config Config, leaves ...ai.Node) rig {
	r := rig{NewWorld(config), t}
	t.Cleanup(r.Close)
	r.AddLeaves(leaves...)
	r.must(r.LoadTrees(assets.FS()))
	return r
}

// withTree is the assets and a tree called Test, which may call the keeper's.
func withTree(body string) fs.FS {
	xml := `<root BTCPP_format="4"><include path="keeper.xml"/>` +
		`<BehaviorTree ID="Test">` + body + `</BehaviorTree></root>`
	return overlay.FS(fstest.MapFS{"trees/test.xml": {Data: []byte(xml)}}, assets.FS())
}

// house enters a level, with a tree called Test if one is given.
func house(t *testing.T, text, tree string, haunted bool) rig {
	r := newRig(t, Config{Workers: 1})
	if tree != "" {
		r.must(r.LoadTrees(withTree(tree)))
	}
	l, err := level.Load(fstest.MapFS{"l.txt": {Data: []byte(text)}}, "l.txt", r.Trees.Check)
	r.must(err)
	r.do(Enter{l, haunted})
	return r
}

func (r rig) must(err error) {
	if err != nil {
		r.t.Helper()
		r.t.Fatal(err)
	}
}

func (r rig) do(commands ...Command) {
	r.t.Helper()
	for _, c := range commands {
		r.must(r.Do(c))
	}
}

func (r rig) run(steps int) {
	r.t.Helper()
	for range steps {
		r.must(r.Step())
	}
}

// until steps until something is so, for at most some seconds.
func (r rig) until(seconds int, what string, so func() bool) {
	r.t.Helper()
	for range seconds * StepsPerSecond {
		r.run(1)
		if so() {
			return
		}
	}
	r.t.Fatalf("not within %d s: %s", seconds, what)
}

func (r rig) untilDoing(seconds int, doing Activity) {
	r.t.Helper()
	r.until(seconds, doing.String(), func() bool { return r.Stats().Census[doing] > 0 })
}

func (r rig) allOpen() bool { return r.Stats().OpenDoors == r.Stats().Doors }

func (r rig) entities() (all []Entity) {
	for a := range r.Agents() {
		all = append(all, a.Entity)
	}
	return all
}

// door is the door in a doorway, counting from 1.
func (r rig) door(number int) Door { return r.Doors.In(building.Doorway(number)) }

func (r rig) isShut(d Door) bool { return r.Doors.Get(d) != nil && !r.Doors.Get(d).IsOpen }

// get points at an entity's component, as any user of arche would.
func get[T any](r rig, e Entity) *T { return (*T)(r.Arche().Get(e, id[T](r))) }

func id[T any](r rig) arche.ID { return arche.ComponentID[T](r.Arche()) }

func (r rig) wantError(err error, want string) {
	r.t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		r.t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func (r rig) mind() Inspection {
	mind, _ := r.Inspect(r.entities()[0])
	return mind
}

// A witness checks every step that no agent is in a wall, has jumped, or has
// passed a door that was shut.
type witness struct {
	rig
	places map[Entity]floor.Point
	shut   map[building.Doorway]bool
}

func newWitness(r rig) *witness {
	return &witness{r, map[Entity]floor.Point{}, map[building.Doorway]bool{}}
}

// watchStep takes a step. Agents that the test has put somewhere may jump, to the floor.
func (w *witness) watchStep(placed ...Entity) error {
	w.catchUp()
	clear(w.places)
	for a := range w.Agents() {
		w.places[a.Entity] = w.PositionOf(a)
	}
	for doorway := range w.Building.End() {
		w.shut[doorway] = w.isShut(w.Doors.In(doorway))
	}
	err := w.Step()
	for a := range w.Agents() {
		if slices.Contains(placed, a.Entity) {
			w.places[a.Entity] = w.PositionOf(a)
		}
		w.check(a, w.places[a.Entity], w.PositionOf(a))
	}
	if w.arche.IsLocked() {
		w.t.Fatal("the arche world was left locked")
	}
	return err
}

func (w *witness) check(a *Agent, before, now floor.Point) {
	wing := w.context.WingOf(a)
	before, now = before.Sub(wing.Origin), now.Sub(wing.Origin)
	index, inDoorway := wing.Plan.DoorAt(now)
	if !inDoorway && !wing.Plan.CellAt(now).Walkable() || !before.Within(floor.Tile/5, now) {
		w.t.Fatalf("step %d: %v went from %v to %v, in cell kind %d", w.Now(), a, before, now, wing.Plan.CellAt(now))
	}
	if !inDoorway || !w.shut[wing.Doorway(index)] {
		return
	}
	d := wing.Plan.Doors[index]
	if d.Upright && (before.X < d.At.X) != (now.X < d.At.X) || !d.Upright && (before.Y < d.At.Y) != (now.Y < d.At.Y) {
		w.t.Fatalf("step %d: %v walked through the shut door %d", w.Now(), a, wing.Doorway(index))
	}
}

// sized lets a long test run small under the race detector, for which more of the same shows nothing new.
func sized[N int | uint64](full, small N) N {
	if underRace {
		return small
	}
	return full
}
