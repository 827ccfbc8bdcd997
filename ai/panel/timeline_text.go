package panel

import (
	"errors"
	"fmt"

	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/rewind"
)

// A reach is how much the timeline holds.
type reach struct {
	seconds  int
	isCapped bool
}

func (r reach) String() string {
	if r.isCapped {
		return fmt.Sprintf("room for %d:%02d", r.seconds/60, r.seconds%60)
	}
	return fmt.Sprintf("%d:%02d to rewind", r.seconds/60, r.seconds%60)
}

// A position is where on the timeline the game is.
type position struct {
	step, back                                          int
	paused, seeking, searching, olderTrees, isRecording bool
}

func (m position) String() string {
	seconds := float64(m.back) / stepsPerSecond
	switch {
	case m.searching:
		return "searching…"
	case m.seeking:
		return "going to step " + ui.Count(m.step) + "…"
	case m.olderTrees:
		return "step " + ui.Count(m.step) + ", older trees"
	case m.isRecording && !m.paused && m.back > 0:
		return fmt.Sprintf("%.0f s to go", seconds)
	case !m.paused && m.back > 0:
		return fmt.Sprintf("replaying, %.0f s behind", seconds)
	case !m.paused:
		return "drag to go back"
	case m.back == 0 || m.isRecording:
		return "step " + ui.Count(m.step)
	case m.back < stepsPerSecond:
		return fmt.Sprintf("step %s, %d back", ui.Count(m.step), m.back)
	}
	return fmt.Sprintf("step %s, %.1f s back", ui.Count(m.step), seconds)
}

func troubleText(trouble error) string {
	if errors.Is(trouble, rewind.ErrTooLarge) {
		return "This crowd is " + trouble.Error() + "."
	}
	return "No timeline: " + trouble.Error() + "."
}
