package scene

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/classic"
	"github.com/porta/porta/ecs/floor"
)

func crowdOf(agents int) Opener {
	return Crowd(mod.Crowd{World: ecs.Config{Workers: 1}, Agents: agents})
}

func TestTheCrowdIsWorkedWithAnyOneDeviceAndAsksBeforeItIsLost(t *testing.T) {
	onEveryScreen(t, crowdOf(10), everyDevice(), func(v *visitor) {
		s := sceneAs[*crowd](v)
		v.choose("+100", "−1", "Pause", "Slam all", "Fit", "Menu", "Stay")
		if stats := s.World.Stats(); sceneAs[*crowd](v) != s || stats.Agents != 109 || stats.OpenDoors != 0 {
			v.t.Errorf("%d agents, and %d doors open", stats.Agents, stats.OpenDoors)
		}
		v.choose("Tree", "Profiler", "Menu", "Leave")
		sceneAs[*menu](v)
	})
}

func TestEscapeAloneNeverLosesACrowd(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, crowdOf(10))
	s := sceneAs[*crowd](v)
	for range 4 {
		v.Press(ebiten.KeyEscape)
	}
	if sceneAs[*crowd](v) != s {
		t.Error("it is another crowd")
	}
}

func TestAPinchAndADragHoldTheFloor(t *testing.T) {
	v := visit(t, phone(), ui.Finger, crowdOf(1000))
	s := sceneAs[*crowd](v)
	at := s.goal.Viewport.Centre().Plus(40, 40)
	under, zoom := s.goal.World(at), s.goal.Zoom
	v.Pinch(at, 1.5)
	v.Swipe(at, at.Plus(-60, 30))
	if off := s.goal.Screen(under).Sub(at.Plus(-60, 30)).Length(); off > 1 || s.goal.Zoom < 1.49*zoom || s.goal.Zoom > 1.51*zoom {
		t.Errorf("the floor slipped by %v pixels, and the zoom went from %v to %v", off, zoom, s.goal.Zoom)
	}
}

func TestKeysAloneSlamBrushZoomAndReadMinds(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, crowdOf(3))
	s := sceneAs[*crowd](v)
	before, zoom := s.World.Stats(), s.goal.Zoom
	v.Press(ebiten.KeyP)
	v.Press(ebiten.KeyJ)
	v.Type("-")
	read := map[any]bool{}
	for range 6 {
		v.Press(ebiten.KeyN)
		read[s.Inspection().Agent] = true
	}
	v.Press(ebiten.KeyB)
	v.Press(ebiten.KeyEnter)
	after := s.World.Stats()
	if after.OpenDoors != before.OpenDoors-1 || s.goal.Zoom >= zoom || len(read) != 3 || after.Agents <= 3 {
		t.Errorf("%d doors open, a zoom of %v, %d minds read and %d agents", after.OpenDoors, s.goal.Zoom, len(read), after.Agents)
	}
}

func TestAClickOnAnAgentPicksItAtAnyZoomAndLeavesItInView(t *testing.T) {
	for _, zoom := range []float64{3, 8, 14, 30} {
		v := visit(t, desktop(), ui.Keyboard, crowdOf(2000))
		s := sceneAs[*crowd](v)
		s.do(ecs.SlamAll{})
		v.Wait(40) // They gather at the doors.
		s.Paused = true
		var places []floor.Point
		for agent := range s.World.Agents() {
			places = append(places, s.World.PositionOf(agent))
		}
		for i := 0; i < len(places); i += 170 {
			s.Close()
			s.goal.Zoom = zoom
			v.Wait(1)
			right := s.goal.Viewport.Centre().Plus(500, 0)
			s.goal = s.goal.Panned(right.Sub(s.goal.Screen(places[i])))
			s.camera = s.goal
			v.Draw(v.image)
			v.ClickAt(right.Sub(paint.V(0, s.renderer.BodyHeight()*zoom)))
			if s.Inspection() == nil {
				t.Fatalf("at a zoom of %v, nobody is picked at %v", zoom, places[i])
			}
			picked := sightingOf(s.Inspection().Shown()).Position
			if !picked.Within(floor.Tile/8, places[i]) || !s.goal.Viewport.Contains(s.goal.Screen(picked)) {
				t.Fatalf("at a zoom of %v, a click at %v picked %v, which is drawn at %v", zoom, places[i], picked, s.goal.Screen(picked))
			}
		}
	}
}

func TestTheLegendAddsUpWhilePaused(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, crowdOf(1000))
	s := sceneAs[*crowd](v)
	s.Paused = true
	s.do(ecs.Despawn(999))
	v.Wait(16)
	var counts []string
	for _, activity := range s.readings.activities {
		counts = append(counts, activity.count)
	}
	if got := strings.ReplaceAll(strings.Join(counts, ""), "0", ""); got != "1" && got != "" { // Waiting is not listed.
		t.Errorf("one agent is counted as %q", counts)
	}
}

func TestTheLessonShowsNothingBeforeItIsTold(t *testing.T) {
	onEveryScreen(t, Classic(classic.Options{Steps: 3}), everyDevice(), func(v *visitor) {
		l := sceneAs[*lesson](v)
		v.choose("Next tick", "Next tick", "Next tick")
		for range 150 {
			var said string
			for _, row := range l.narrationRows(v.canvas, l.told(), l.narration.W-24) {
				said += row.text + " "
			}
			if isTold := strings.Contains(said, "I open the door!"); l.scene().IsOpen != isTold {
				v.t.Fatalf("open is %v after %q", l.scene().IsOpen, said)
			}
			v.Wait(1)
		}
		if !l.scene().IsOpen {
			v.t.Error("the door never opened")
		}
		if v.choose("Slam"); l.scene().IsOpen {
			v.t.Error("the door is not slammed")
		}
		v.choose("Edit", "Menu")
		sceneAs[*menu](v)
	})
}

func TestTheSoundIsSetByKeysAlone(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, Menu())
	v.choose("Sound: on")
	wasMuted := v.settings.Muted()
	v.Press(ebiten.KeyRight)
	v.Press(ebiten.KeyLeft)
	if !wasMuted || v.settings.Muted() || v.settings.Volume() != 70 {
		t.Errorf("muted was %v and is %v, at %d%%", wasMuted, v.settings.Muted(), v.settings.Volume())
	}
	if v.Press(ebiten.KeyM); !v.Sees("Sound: off") {
		t.Error("M did not mute")
	}
}
