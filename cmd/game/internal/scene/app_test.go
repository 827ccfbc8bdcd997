package scene

import (
	"testing"

	"github.com/porta/porta/ai/panel/paint"
)

func TestTheScreenIsNeverEmptyAndMatchesTheDisplay(t *testing.T) {
	a := &app{canvas: &paint.Canvas{}}
	if width, height := a.fit(0, 0, 1); width < 1 || height < 1 {
		t.Errorf("a minimised window gives %d by %d", width, height)
	}
	if width, height := a.fit(1280, 720, 1.25); width != 1600 || height != 900 || a.screen != paint.R(0, 0, 1280, 720) {
		t.Errorf("%d by %d pixels for %v", width, height, a.screen)
	}
}
