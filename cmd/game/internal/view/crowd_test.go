package view

import (
	"image"
	"testing"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

// crowdShot is of a whole building.
func crowdShot(t testing.TB, agents int) shot {
	world, canvas := ecs.NewWorld(ecs.Config{SlamRate: ecs.DefaultSlamRate}), paint.NewCanvas()
	t.Cleanup(world.Close)
	must(t, canvas.AddSprites(assets.FS(), "sprites"), world.LoadTrees(assets.FS()), world.Do(ecs.Spawn{Count: agents}),
		world.Step())
	return shot{Canvas: canvas, world: world,
		Camera: Camera{Viewport: paint.R(0, 0, 1280, 720)}.Fitting(world.Building.Bounds())}
}

func TestBubblesAreFewKeepApartAndDoNotFlicker(t *testing.T) {
	const frames = 300
	s := crowdShot(t, 256)
	var r Renderer
	var seen, appeared int
	opacities := map[ecs.Entity]float64{}
	for frame := range frames {
		must(t, s.world.Step())
		r.gatherFigures(s)
		r.bubbles.update(s, r.figures)
		for i, b := range r.bubbles.shown {
			opacity := max(0, b.opacity())
			if change := opacity - opacities[b.entity]; frame > 0 && max(change, -change) > 1.0/bubbleFade {
				t.Fatalf("a bubble jumped to %v from %v", opacity, opacities[b.entity])
			}
			if b.going == 0 && b.collides(r.bubbles.shown[:i]) {
				t.Fatalf("two bubbles overlap at %v", b.box)
			}
			if opacity > 0 {
				seen++
			}
			if opacity > 0 && opacities[b.entity] == 0 {
				appeared++
			}
			opacities[b.entity] = opacity
		}
	}
	if mean, life := seen/frames, seen/appeared; mean < 10 || mean > len(r.figures)/3 || life < 30 {
		t.Errorf("%d figures have %d bubbles, which last %d frames", len(r.figures), mean, life)
	}
}

func TestTheOverviewCountsEveryDoorInBlocksLargeEnoughToSee(t *testing.T) {
	s := crowdShot(t, 5000)
	must(t, s.world.Do(ecs.SlamAll{}), s.world.Step())
	for _, zoom := range []float64{minZoom, 0.2, 1.5} {
		s.Zoom = zoom
		var o overview
		o.age(s)
		o.countDoors(s)
		doors := 0.0
		for _, b := range o.blocks {
			doors += b.shut.of
		}
		shut, _ := o.shares(image.Point{}, 0.4)
		width := o.grid.block.X.Tiles() * zoom
		if int(doors) != s.world.Stats().Doors || shut < 0.9 || width < leastBlockWidth {
			t.Errorf("at zoom %v, %v doors in blocks %v wide, and %v shut", zoom, doors, width, shut)
		}
	}
}

func TestTheOverviewsSampleFindsTheShareThatIsAwake(t *testing.T) {
	s := crowdShot(t, 2*mostSampled)
	for range 30 {
		must(t, s.world.Step())
	}
	var o overview
	o.age(s)
	o.sampleAwake(s)
	var sampled, awake, allAwake float64
	for _, b := range o.blocks {
		sampled, awake = sampled+b.awake.of, awake+b.awake.so
	}
	for a := range s.world.Agents() {
		if !s.world.Trees.Asleep(a.Entity) {
			allAwake++
		}
	}
	if miss := awake/sampled - allAwake/(2*mostSampled); sampled > mostSampled || max(miss, -miss) > 0.02 {
		t.Errorf("%v of %v sampled are awake, and %v in all", awake, sampled, allAwake)
	}
}
