package scene

import (
	"fmt"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/panel"
	"github.com/porta/porta/ai/panel/paint"
)

func (l *lesson) draw(c *paint.Canvas) {
	told := l.told()
	l.drawWorld(c)
	l.drawFrame(c)
	l.drawHeading(c, "How a tree works")
	if l.narration.W >= 120 && l.narration.H >= 60 {
		l.drawNarration(c, told)
	}
	if l.caption.W == 0 {
		return
	}
	look := panel.StatusLooks(told, nil)
	l.diagram.Draw(c, func(node int) panel.NodeLook {
		nodeLook := look(node)
		nodeLook.Chosen = len(told) > 0 && told[len(told)-1].Node == node
		return nodeLook
	})
	room, text := l.caption, l.explain(told)
	c.Paragraph(text, &room, c.Shrunk(text, room, paint.Font(14.5, paint.Paper)))
}

// explain says what the newcomer is looking at.
func (l *lesson) explain(told []ai.Event) string {
	const rules = "\nA Selector tries its children from the top until one succeeds. " +
		"A Sequence runs its children until one fails."
	switch {
	case len(told) == 0:
		return "This agent wants its door open. Each tick asks the tree what to do, from the root on the left; " +
			"the leaves look at the world or act on it. Take a tick." + rules
	case len(told) < len(l.events):
		return "Each node answers success or failure, and its parent decides what comes next." + rules
	case l.done && l.World.Stats().OpenDoors == 0:
		return "You slammed it. Take a tick, and the same tree puts it right." + rules
	case l.done:
		return "The root succeeded: the door is open. Tick again, and the Selector stops at its first child. " +
			"Then slam the door." + rules
	}
	return "The root failed: the door is still shut. Nothing is remembered, " +
		"so the next tick starts from the root again, one step nearer." + rules
}

// A narrationRow is one line on the screen.
type narrationRow struct {
	text  string
	style paint.Style
}

// drawNarration lists the latest ticks' lines, newest at the bottom.
func (l *lesson) drawNarration(c *paint.Canvas, told []ai.Event) {
	const lineHeight = 20
	c.Round(l.narration, 8, paint.Panel)
	room := l.narration.Inset(12, 6)
	c.Text("What the agent says", room.CutTop(24), paint.Font(13, paint.Paper).Bold())
	rows := l.narrationRows(c, told, room.W)
	for _, row := range rows[max(0, len(rows)-int(room.H/lineHeight)):] {
		c.Text(row.text, room.CutTop(lineHeight), row.style)
	}
}

func (l *lesson) narrationRows(c *paint.Canvas, told []ai.Event, width float64) (rows []narrationRow) {
	reached := map[int]bool{}
	for _, event := range told {
		reached[event.Node] = true
	}
	for i, lines := range l.ticks {
		isLatest, style := i == len(l.ticks)-1, paint.Font(14.5, paint.Dim)
		if isLatest {
			style.Color = paint.Paper
		}
		number := l.World.Now() - len(l.ticks) + i + 1
		rows = append(rows, narrationRow{fmt.Sprint("Tick ", number), paint.Font(12, paint.Amber).Bold()})
		for _, line := range lines {
			if isLatest && !reached[line.Node] {
				continue
			}
			for text := range c.Lines(line.Text, width, style) {
				rows = append(rows, narrationRow{text, style})
			}
		}
	}
	return rows
}
