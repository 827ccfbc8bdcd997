package panel

import (
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A factList is a column of the inspector. With a Past, choosing a line finds when it last changed.
type factList struct {
	name    string
	lines   []factLine
	tops    []float64 // Of each line, and then of the end.
	body    scroller
	current int // The line that the keys are on.
	lit     int // The line that a click or Enter would choose, or -1.
}

type factLine struct {
	debug.Fact
	key       string // In full, if it is of the blackboard.
	isHeading bool
}

// update returns the line that has been chosen, or nil.
func (l *factList) update(f *ui.Frame, rect paint.Rect) *factLine {
	l.layOut(f, rect)
	l.lit = -1
	if len(l.lines) == 0 {
		return nil
	}
	keys := f.Surface(l.name, rect)
	l.current = min(max(l.current+int(keys.Way.Y), 0), len(l.lines)-1)
	if keys.Way.Y != 0 {
		l.body.reveal(l.tops[l.current], l.place(l.current).H)
	}
	clicked := f.Clicked(rect)
	switch {
	case keys.IsFocused:
		l.lit = l.current
	case rect.Contains(f.Cursor) && (clicked || !f.ByTouch()):
		l.lit = l.lineAt(f.Cursor)
	}
	if l.lit >= 0 && (clicked || keys.Entered) && !l.lines[l.lit].isHeading {
		return &l.lines[l.lit]
	}
	return nil
}

func (l *factList) layOut(f *ui.Frame, rect paint.Rect) {
	padding, bottom := 0.0, 0.0
	if f.ByTouch() {
		padding = leastTarget - factHeight
	}
	l.tops = append(l.tops[:0], 0)
	for _, line := range l.lines {
		bottom += factLineHeight(f.Canvas, line.Fact, rect.W-scrollBarRoom) + padding
		l.tops = append(l.tops, bottom)
	}
	l.body.update(f, rect, bottom)
}

func (l *factList) place(line int) paint.Rect {
	return l.body.strip(l.tops[line], l.tops[line+1]-l.tops[line])
}

func (l *factList) lineAt(at paint.Vec) int {
	for i := range l.lines {
		if l.place(i).Contains(at) {
			return i
		}
	}
	return -1
}

func (l *factList) draw(c *paint.Canvas, canSearch bool) {
	c.Within(l.body.rect, func() {
		for i, line := range l.lines {
			place := l.place(i)
			if i == l.lit && canSearch {
				c.Round(place, 3, paint.Raised)
			}
			if place.Overlaps(l.body.rect) {
				line.draw(c, place)
			}
		}
	})
	l.body.drawBar(c)
}

// factLineHeight has room for a value that takes several lines.
func factLineHeight(c *paint.Canvas, fact debug.Fact, width float64) float64 {
	_, valueRoom := factColumns(c, paint.R(0, 0, width, 0), fact.Name)
	return max(factHeight, heightOf(c, fact.Value, valueRoom.W, value()))
}

func (line factLine) draw(c *paint.Canvas, place paint.Rect) {
	if line.isHeading {
		c.Text(line.Name, place, heading())
		c.Text(line.Value, place, label().Right())
		return
	}
	name, text := factColumns(c, place, line.Name)
	c.Text(line.Name, name, label())
	text = paint.Box(text.Centre(), text.W, heightOf(c, line.Value, text.W, value()))
	c.Paragraph(line.Value, &text, value().Right())
}
