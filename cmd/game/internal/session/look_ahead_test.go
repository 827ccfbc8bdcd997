package session

import (
	"bytes"
	"testing"

	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
)

func TestLookingAheadShowsALoadedWardensSightAndChangesNothing(t *testing.T) {
	assets, err := mod.Open()
	must(t, err)
	left, err := assets.NewCrowd(mod.Crowd{World: ecs.Config{Workers: 1}, Level: "night-watch"})
	must(t, err)
	resumed, err := assets.NewWorld(ecs.Config{Workers: 1})
	must(t, err)
	var file bytes.Buffer
	must(t, left.Step())
	must(t, left.Save(&file))
	_, err = resumed.Load(&file)
	must(t, err)

	must(t, New(resumed).LookAhead())
	gaze, hasLooked := resumed.Haunt.GazeOf(resumed.Trees.Entities("Warden")[0], haunt.Watchful)
	if !hasLooked || gaze.Age != 0 {
		t.Errorf("the warden's gaze is %+v, %v", gaze, hasLooked)
	}
	for range ecs.StepsPerSecond {
		if resumed.Hash() != left.Hash() {
			t.Fatalf("the worlds differ at step %d", left.Now())
		}
		must(t, left.Step())
		must(t, resumed.Step())
	}
}
