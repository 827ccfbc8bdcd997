package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// openCrowd returns a crowd with no window, and a function that runs a frame of it.
func openCrowd(t *testing.T, agents int, slamRate float64) (*crowd, func()) {
	builtIn, err := mod.Open()
	must(t, err)
	a := &app{Assets: builtIn, canvas: paint.NewCanvas()}
	must(t, a.canvas.AddSprites(assets.FS(), "sprites"))
	a.scene, err = Crowd(mod.Crowd{World: ecs.Config{Workers: 1, SlamRate: slamRate}, Agents: agents})(a)
	must(t, err)
	t.Cleanup(a.scene.base().World.Close)
	screen := ebiten.NewImage(a.fit(paint.DesignWidth, paint.DesignHeight, 1))
	return a.scene.(*crowd), func() {
		must(t, a.advance(time.Second/60))
		a.Draw(screen)
	}
}

// About 20 of each count are Ebitengine's, which with no window puts off every draw call.
// The limits leave room for the race detector, which empties pools.
func TestAFrameAllocatesNextToNothing(t *testing.T) {
	s, frame := openCrowd(t, 2000, ecs.DefaultSlamRate)
	for _, view := range []struct {
		name string
		show func()
		most float64 // With room for the race detector, which empties pools at random.
	}{
		{"the opening view", func() {}, 65},
		{"the plan", s.fit, 70},
		{"the panels", func() { s.ShowProfiler, s.ShowTree = true, true }, 105},
		{"a chosen node", func() { s.Trees()[0].Mark(1) }, 115},
		{"an inspected agent", func() { s.Select(s.World.Trees.Entities(ecs.DefaultTree)[0]) }, 165},
	} {
		view.show()
		for range 60 {
			frame()
		}
		if got := testing.AllocsPerRun(60, frame); got > view.most {
			t.Errorf("%s: %v allocations a frame, want at most %v", view.name, got, view.most)
		}
	}
}

func TestTheCrowdOpensOnPeopleAndFitShowsTheBuilding(t *testing.T) {
	for _, agents := range []int{1, 100, 300, 10_000} {
		s, frame := openCrowd(t, agents, 0)
		frame()
		_, someone := s.World.Population.Near(s.goal.World(s.goal.Viewport.Centre()), 15*floor.Tile)
		if !someone || s.goal.Zoom < 20 {
			t.Errorf("%d agents open at %+v", agents, s.goal)
		}
		s.fit()
		frame()
		if bounds := s.World.Building.Bounds(); !s.goal.Visible().Contains(bounds.Min) || !s.goal.Visible().Contains(bounds.Max) {
			t.Errorf("%d agents fit at %+v", agents, s.goal)
		}
	}
}

func TestAWaveSlamsEveryDoorOnceAndTheNearestFirst(t *testing.T) {
	s, _ := openCrowd(t, 5000, 0)
	world := s.World
	must(t, world.Step())
	eachDoor := func(do func(*ecs.Open)) {
		for doorway := world.Building.Wings[0].Doorway(0); doorway < world.Building.End(); doorway++ {
			do(world.Doors.Get(world.Doors.In(doorway)))
		}
	}
	eachDoor(func(open *ecs.Open) { *open = ecs.Open{IsOpen: true} })
	w := newWave(floor.Point{}, world.Building.Bounds())
	w.advance(world)
	if stats := world.Stats(); stats.Doors-stats.OpenDoors != floor.FlatDoors {
		t.Errorf("the first step left %d of %d open", stats.OpenDoors, stats.Doors)
	}
	for w.stepsLeft > 0 {
		eachDoor(func(open *ecs.Open) { open.IsOpen = true })
		w.nextStep = world.Now()
		w.advance(world)
	}
	eachDoor(func(open *ecs.Open) {
		if open.Slams != 1 {
			t.Fatalf("a door was slammed %d times", open.Slams)
		}
	})
}
