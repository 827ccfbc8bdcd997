package panel

import (
	"fmt"
	"strings"
	"time"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/panel/paint"
)

// Notices are messages drawn over the game.
type Notices struct {
	age time.Duration

	loadError string
	fault     timed
	message   timed
}

type timed struct {
	text  string
	until time.Duration
}

// Tell shows a message for long enough to read it.
func (n *Notices) Tell(text string) {
	n.message = timed{text, n.age + 1500*time.Millisecond + time.Duration(len(text))*50*time.Millisecond}
}

// Fault shows what went wrong in a step, for a few seconds.
func (n *Notices) Fault(err error) { n.fault = timed{firstLines(err.Error()), n.age + 3*time.Second} }

// Loaded tells how a load went. An error stays on show until a load works.
func (n *Notices) Loaded(err error) {
	n.loadError, n.message = "", timed{}
	if err != nil {
		n.loadError = firstLines(err.Error())
	} else {
		n.Tell("Reloaded.")
	}
}

// Warn tells of what has loaded and has no effect.
func (n *Notices) Warn(warnings diag.Problems) {
	if len(warnings) > 0 {
		n.Tell(firstLines(warnings.Error()))
	}
}

// firstLines is as much of an error as is worth showing at once.
func firstLines(text string) string {
	const most, longest = 4, 300
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if len(lines) == most {
			return strings.Join(lines, "\n") + fmt.Sprintf("\n…and %d more.", strings.Count(text, "\n")+1-most)
		}
		lines = append(lines, fmt.Sprintf("%.*s", longest, line))
	}
	return strings.Join(lines, "\n")
}

// Draw draws the notices at the top of an area, and cuts them off it.
func (n *Notices) Draw(c *paint.Canvas, area *paint.Rect) {
	if n.loadError != "" {
		DrawNotice(c, area, "Not loaded; the last good version keeps running.\n"+n.loadError, paint.Red)
	}
	if n.age < n.fault.until {
		DrawNotice(c, area, n.fault.text, paint.Orange)
	}
	if n.age < n.message.until {
		DrawNotice(c, area, n.message.text, paint.Mint)
	}
}

// DrawNotice draws a message at the top of an area, and cuts that off.
func DrawNotice(c *paint.Canvas, area *paint.Rect, text string, color paint.Color) {
	const padding = 10
	font := paint.Font(13, paint.Paper)
	width := min(area.W, 900) - 2*padding
	size := c.Measure(text, width, font)
	row := area.CutTop(size.Y + padding + 4)
	area.CutTop(4)
	card := paint.Box(row.Centre(), size.X+2*padding+2, row.H)
	c.Card(card, 7, 1.5, paint.Panel, color)
	card = card.Inset(padding, padding/2+1)
	card.W = width // So that the lines break where they were measured.
	c.Paragraph(text, &card, font)
}
