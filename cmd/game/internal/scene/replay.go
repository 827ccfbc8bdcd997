package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/replay"
)

// viewer shows a recording under the debugger. Nothing in it can be changed.
type viewer struct {
	*stage
	back Opener
}

// Replay opens a recording.
func Replay(recording *replay.Recording, workers int) Opener {
	return replayThen(recording, workers, Menu())
}

func replayThen(recording *replay.Recording, workers int, back Opener) Opener {
	return func(a *app) (scene, error) {
		if recording.First == recording.Last {
			return nil, errors.New("the recording has no steps to show")
		}
		world := ecs.NewWorld(ecs.Config{Workers: workers})
		player, err := recording.Start(world)
		if err != nil {
			world.Close()
			return nil, err
		}
		v := &viewer{newStage(a, world), back}
		v.Editor = nil
		v.Take = func() error {
			err := player.Step()
			if _, differs := errors.AsType[*replay.Differs](err); differs {
				return fmt.Errorf("the game has changed since this was recorded, and %w", err)
			}
			return err
		}
		v.ShowRecording(recording.Last)
		return v, nil
	}
}

// watchBest opens the replay of a level's best time.
func watchBest(level string) Opener {
	return func(a *app) (scene, error) {
		recording, err := a.runs.Best(a.Assets.Name(), level)
		if err != nil {
			return nil, err
		}
		return replayThen(recording, 1, openMenu(true))(a)
	}
}

// reload leaves the trees as the recording has them.
func (v *viewer) reload() {}

func (v *viewer) title() string {
	if !v.Past.IsPast() {
		return "Porta: replay, at its end"
	}
	return "Porta: replay"
}

func (v *viewer) update(f *ui.Frame) {
	f.ReserveDirections()
	hints := []ui.Hint{
		{Key: "Esc", Does: "leave"},
		{Button: ui.PadEast, Does: "leave", For: ui.Gamepad},
		{Key: f.DirectionKeys(), Does: "pan"},
	}
	area := v.frame(f, slices.Concat(hints, viewHints("read a mind", "zoom"), v.toolHints())...)
	if f.Last("Leave", v.buttons(), false) || v.goesBack(f) {
		v.app.next = v.back
	}
	v.tools(f, &area)
	v.pauseOnSpace(f)
	v.click(f, false)
	if v.goal.Zoom == 0 && !v.World.Building.IsLevel {
		v.aimAtPeople(area)
	}
	v.look(f, area, f.Drag(area).Add(panByKeys(f)))
}

func (v *viewer) draw(c *paint.Canvas) {
	v.drawWorld(c)
	v.drawFrame(c)
	heading := "Replay"
	if level := v.World.Haunt.Night().Level; level != nil && !v.app.frame.IsUpright() {
		heading = "Replay: " + level.Title
	}
	v.drawHeading(c, heading)
	v.drawFigures(c)
}
