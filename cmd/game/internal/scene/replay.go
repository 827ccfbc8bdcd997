package scene

import (
	"errors"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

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
	hints := []ui.Hint{{Key: "Click", Does: "read a mind"}, {Key: "Drag", Does: "pan"}, {Key: "Wheel", Does: "zoom"}, {Key: "Esc", Does: "leave"}}
	for _, hint := range toolHints() {
		if hint.Key != "F2" {
			hints = append(hints, hint)
		}
	}
	area := v.frame(f, hints...)
	v.tools(f, &area, true)
	if v.headerButton(f, "Leave", 48, false) || f.Pressed(ebiten.KeyEscape) && !v.Close() {
		v.app.next = v.back
	}
	v.click(f, false)
	v.look(f, area, f.Drag(area))
}

func (v *viewer) draw(c *paint.Canvas) {
	v.drawWorld(c)
	v.drawFrame(c)
	heading, font := "Replay", paint.Font(17, paint.Amber).Bold()
	if level := v.World.Haunt.Night().Level; level != nil {
		heading = "Replay: " + level.Title
	}
	c.Flow(heading, &v.hud, font, 20)
	v.drawFigures(c)
}
