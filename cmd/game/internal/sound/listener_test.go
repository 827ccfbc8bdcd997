package sound

import (
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/cmd/game/internal/sound/mix"
	"github.com/porta/porta/cmd/game/internal/sound/synth"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/overlay"
)

// A rig is a world that is listened to, with all of it in view.
type rig struct {
	*ecs.World
	t        *testing.T
	camera   view.Camera
	listener listener
}

const crier = `<root BTCPP_format="4">
  <include path="bellringer.xml"/>
  <BehaviorTree ID="Crier"><SubTree ID="Bellringer" _autoremap="true" too_many="2"/></BehaviorTree>
</root>`

func newRig(t *testing.T, fill func(*ecs.World) ecs.Command) *rig {
	r := &rig{World: ecs.NewWorld(ecs.Config{Workers: 1}), t: t}
	t.Cleanup(r.Close)
	must(t, r.LoadTrees(overlay.FS(fstest.MapFS{"trees/crier.xml": {Data: []byte(crier)}}, assets.FS())))
	r.do(fill(r.World))
	r.camera = view.Camera{Viewport: paint.R(0, 0, 1280, 720)}.Fitting(r.Building.Bounds())
	return r
}

// corridor has the ghost beside the left door. A keeper starts at k.
const corridor = `
map:
#########################
#...#.......#.......#...#
#...A@...k..B.......C...#
#...#.*.....#.......#...#
#########################
`

func house(t *testing.T, settings string) *rig {
	r := newRig(t, func(w *ecs.World) ecs.Command {
		l, err := level.Load(fstest.MapFS{"l.txt": {Data: []byte(settings + corridor)}}, "l.txt", w.Trees.Check)
		must(t, err)
		return ecs.Enter{Level: l, Haunted: true}
	})
	r.run(1)
	r.run(1)
	return r
}

func crowd(t *testing.T, agents int) *rig {
	return newRig(t, func(*ecs.World) ecs.Command { return ecs.Spawn{Count: agents} })
}

func must(t *testing.T, err error) {
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
}

func (r *rig) do(commands ...ecs.Command) {
	r.t.Helper()
	for _, c := range commands {
		must(r.t, r.Do(c))
	}
}

func (r *rig) slam(doorway building.Doorway) { r.do(ecs.SlamDoor(r.Doors.In(doorway))) }

func (r *rig) skip(steps int) {
	for range steps {
		must(r.t, r.Step())
	}
}

func (r *rig) listen() []mix.Cue { return slices.Clone(r.listener.listen(r.World, r.camera)) }

// run takes a step a frame, and returns all that is heard.
func (r *rig) run(steps int) (cues []mix.Cue) {
	for range steps {
		r.skip(1)
		cues = append(cues, r.listen()...)
	}
	return cues
}

func kinds(cues []mix.Cue) (heard []synth.Kind) {
	for _, cue := range cues {
		heard = append(heard, cue.Kind)
	}
	return heard
}

func TestEachDeedIsHeardOnceAndInOrder(t *testing.T) {
	const keeper = "keeper k: Keeper minds A"
	lock, boo := ecs.Use(level.Lock), ecs.Use(level.Boo)
	for name, c := range map[string]struct {
		settings string
		do       []ecs.Command
		seconds  int
		want     []synth.Kind
	}{
		"peace":    {keeper, nil, 5, nil},
		"reopened": {keeper, []ecs.Command{ecs.Use(level.Slam)}, 6, []synth.Kind{synth.Slam, synth.Creak}},
		"a lock runs out": {keeper, []ecs.Command{lock}, 13,
			[]synth.Kind{synth.Slam, synth.Lock, synth.Rattle, synth.Unlock, synth.Creak}},
		"a key": {"keeper k: Locksmith minds A", []ecs.Command{lock}, 9,
			[]synth.Kind{synth.Slam, synth.Lock, synth.KeyTaken, synth.Unlock, synth.KeyDropped, synth.Creak}},
		"boo":    {keeper, []ecs.Command{boo}, 2, []synth.Kind{synth.Boo}},
		"win":    {keeper, []ecs.Command{ecs.SlamAll{}}, 1, []synth.Kind{synth.Slam, synth.Win}},
		"dawn":   {"dawn: 5\n" + keeper, nil, 7, []synth.Kind{synth.Dawn}},
		"caught": {"keeper k: Warden minds A", nil, 3, []synth.Kind{synth.Caught}},
	} {
		t.Run(name, func(t *testing.T) {
			r := house(t, c.settings)
			r.do(c.do...)
			heard := kinds(r.run(c.seconds * ecs.StepsPerSecond))
			// A keeper rattles for as long as the door is locked.
			heard = slices.CompactFunc(heard, func(a, b synth.Kind) bool { return a == synth.Rattle && b == a })
			if !slices.Equal(heard, c.want) {
				t.Errorf("heard %v, not %v", heard, c.want)
			}
		})
	}
}

func TestWhoeverCallsForHelpRings(t *testing.T) {
	for tree, want := range map[string][]synth.Kind{
		"Bellringer": {synth.Slam, synth.Bell}, "Crier": {synth.Slam, synth.Bell}, "Keeper": {synth.Slam},
	} {
		r := house(t, "keeper k: "+tree+" minds A B")
		r.slam(1)
		r.slam(2)
		if heard := kinds(r.run(40)); !slices.Equal(heard, want) {
			t.Errorf("with a %s, heard %v", tree, heard)
		}
	}
}

func TestASlamIsHeardWhereItIsSeen(t *testing.T) {
	slam := func(doorway building.Doorway, panned float64) []mix.Cue {
		r := house(t, "keeper k: Keeper minds A")
		r.camera = r.camera.Panned(paint.V(panned, 0))
		r.slam(doorway)
		return r.run(1)
	}
	left, middle, right, offScreen := slam(1, 0)[0], slam(2, 0)[0], slam(3, 0)[0], slam(1, -500)[0]
	if left.Pan > -0.4 || math.Abs(middle.Pan) > 0.01 || right.Pan < 0.4 || left.Gain != 1 {
		t.Errorf("from left to right: %+v", []mix.Cue{left, middle, right})
	}
	if offScreen.Pan > -0.7 || offScreen.Gain > 0.5 {
		t.Errorf("off the screen: %+v", offScreen)
	}
	if far := slam(1, -1000); far != nil {
		t.Errorf("out of earshot: %+v", far)
	}
}

func TestASlamIsHeardOnceAtAnyFrameRate(t *testing.T) {
	for _, frames := range [][]int{{0, 0, 1, 0, 0, 1}, {4, 4}, {32, 1}} {
		r := house(t, "keeper k: Keeper minds C")
		r.slam(1)
		var heard []mix.Cue
		for _, steps := range frames {
			r.skip(steps)
			heard = append(heard, r.listen()...)
		}
		if len(heard) != 1 {
			t.Errorf("frames of %v steps: %+v", frames, heard)
		}
	}
}

func TestAFreshStartIsSilent(t *testing.T) {
	var shut ecs.Snapshot
	for name, jump := range map[string]func(*rig){
		"a new scene": func(r *rig) { r.World = crowd(t, 200).World; r.skip(r.listener.now); r.do(ecs.SlamAll{}) },
		"a pause":     func(r *rig) { r.listener.forget(); r.do(ecs.SlamAll{}) },
		"forward":     func(r *rig) { r.skip(longestFrame); r.do(ecs.SlamAll{}); r.skip(1) },
		"back": func(r *rig) {
			r.do(ecs.SlamAll{})
			must(t, r.Snapshot(&shut))
			r.run(5)
			must(t, r.Restore(&shut))
		},
	} {
		r := crowd(t, 200)
		r.run(5)
		jump(r)
		if heard := append(r.listen(), r.run(5)...); heard != nil {
			t.Errorf("%s: %+v", name, heard)
		}
	}
}

func TestAWholeCrowdIsOneCueFromASampleOfIt(t *testing.T) {
	r := crowd(t, 10_000)
	r.run(2)
	r.do(ecs.SlamAll{})
	if heard := r.run(1); len(heard) != 1 || heard[0].Gain != farGain*loudestChorus || math.Abs(heard[0].Pan) > 0.1 {
		t.Errorf("%+v", heard)
	}
	wings := slices.Collect(ear{r.camera}.wings(r.Building))
	if most := mostWingsAcross * mostWingsAcross; len(wings) > most || len(wings) < most/2 {
		t.Errorf("%d wings of %d are listened to", len(wings), len(r.Building.Wings))
	}
}

func TestListeningLeavesTheWorldAsItWas(t *testing.T) {
	heard, unheard := house(t, "keeper k: Locksmith minds A"), house(t, "keeper k: Locksmith minds A")
	heard.do(ecs.Use(level.Lock))
	unheard.do(ecs.Use(level.Lock))
	unheard.skip(400)
	if len(heard.run(400)) == 0 || heard.Hash() != unheard.Hash() {
		t.Error("nothing was heard, or the worlds differ")
	}
}
