package view

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
)

func TestZoomKeepsWhatIsUnderTheCursor(t *testing.T) {
	camera, cursor := Camera{Viewport: paint.R(100, 50, 800, 600), Centre: paint.V(3000, 2000), Zoom: 0.5}, paint.V(130,
		600)
	place := camera.World(cursor)
	goal := camera.Zoomed(100, cursor)
	for range 90 {
		camera.Approach(goal, time.Second/60)
		if camera.Screen(place).Sub(cursor).Length() > 0.1 {
			t.Fatalf("at zoom %v it is at %v", camera.Zoom, camera.Screen(place))
		}
	}
	if camera != goal {
		t.Errorf("came to rest at %+v", camera)
	}
}

// A stand runs functions inside a real window's Draw.
type stand struct {
	jobs chan func(*ebiten.Image)
	done bool
}

func (s *stand) Layout(int, int) (int, int) { return 1280, 720 }

func (s *stand) Update() error {
	if s.done {
		return ebiten.Termination
	}
	return nil
}

func (s *stand) Draw(screen *ebiten.Image) {
	if job, more := <-s.jobs; more {
		job(screen)
	} else {
		s.done = true
	}
}

// BenchmarkDraw is the CPU's part of drawing a million agents, at each level of
// detail, with the camera still and moving.
func BenchmarkDraw(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("it needs an X display; try xvfb-run")
	}
	million := crowdShot(b, 1_000_000)
	s, ended := &stand{jobs: make(chan func(*ebiten.Image))}, make(chan error)
	go func() { ended <- ebiten.RunGame(s) }()

	canvas, world, whole := million.Canvas, million.world, million.Camera
	for _, zoom := range []float64{whole.Zoom, 1, 1.5, 2.25, 3, 8, 12, 17, 48} {
		b.Run(fmt.Sprintf("zoom=%.3g", zoom), func(b *testing.B) {
			var renderer Renderer
			var times [2][]time.Duration
			camera, took := whole.Zoomed(zoom/whole.Zoom, whole.Viewport.Centre()), make(chan time.Duration)
			for frame := 0; b.Loop(); frame++ {
				if frame%2 == 1 {
					camera = camera.Panned(paint.V(float64(frame%4-2), 0))
				}
				s.jobs <- func(screen *ebiten.Image) {
					began := time.Now()
					canvas.On(screen, func() { renderer.Draw(canvas, world, camera) })
					took <- time.Since(began)
				}
				times[frame%2] = append(times[frame%2], <-took)
			}
			for i, unit := range []string{"still-ms", "moving-ms"} {
				slices.Sort(times[i])
				if len(times[i]) > 0 {
					b.ReportMetric(times[i][len(times[i])/2].Seconds()*1e3, unit)
				}
			}
		})
	}
	close(s.jobs)
	if err := <-ended; err != nil {
		b.Fatal(err)
	}
}
