package scene

import (
	"fmt"
	"strings"
	"time"

	"github.com/porta/porta/cmd/game/internal/paint"
	"github.com/porta/porta/ecs"
)

// A toast is a message that shows for a while.
type toast struct {
	text string
	age  time.Duration
}

func (t *toast) tell(text string) { *t = toast{text: text} }

// showing gives time to read it.
func (t *toast) showing() bool {
	return t.text != "" && t.age < 1500*time.Millisecond+time.Duration(len(t.text))*50*time.Millisecond
}

// drawNotices draws errors, the state of time and the toast over the world.
func (s *stage) drawNotices(c *paint.Canvas) {
	area := s.camera.Viewport.Inset(10, 10)
	if s.loadMessage != "" {
		notice(c, &area, "Not loaded; the last good version keeps running.\n"+s.loadMessage, paint.Red)
	}
	if fault := s.Fault(); fault != nil {
		notice(c, &area, firstLines(fault.Error()), paint.Orange)
	}
	if _, steps := s.Rates(); s.Lagging() {
		notice(c, &area, fmt.Sprintf("Slowed to %.0f%%: there is time for only %.0f steps a second.", 100*steps/ecs.StepsPerSecond, steps), paint.Amber)
	}
	if s.app.toast.showing() {
		notice(c, &area, s.app.toast.text, paint.Mint)
	}
}

// loaded notes how a load went, and reports whether it worked. An error stays
// on show until one does.
func (s *stage) loaded(err error) bool {
	if s.loadMessage = ""; err != nil {
		s.loadMessage, s.app.toast = firstLines(err.Error()), toast{}
	}
	return err == nil
}

// firstLines is as much of an error as is worth showing at once.
func firstLines(text string) string {
	const most, longest = 4, 300
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if len(lines) == most {
			return strings.Join(lines, "\n") + fmt.Sprintf("\n…and %d more; \"game check\" lists them all.", strings.Count(text, "\n")+1-most)
		}
		lines = append(lines, fmt.Sprintf("%.*s", longest, line))
	}
	return strings.Join(lines, "\n")
}

// notice draws a message at the top of an area, and cuts that off.
func notice(c *paint.Canvas, area *paint.Rect, text string, color paint.Color) {
	const padding = 10
	font := paint.Font(13, paint.Paper)
	lines, width := c.Wrap(text, min(area.W, 900)-2*padding, font), 0.0
	for _, line := range lines {
		width = max(width, c.Width(line, font))
	}
	row := area.CutTop(float64(len(lines))*font.Leading() + padding + 4)
	area.CutTop(4)
	card := paint.Box(row.Centre(), width+2*padding+2, row.H)
	c.Card(card, 7, 1.5, paint.Panel, color)
	card = card.Inset(padding, padding/2+1)
	c.Paragraph(strings.Join(lines, "\n"), &card, font)
}
