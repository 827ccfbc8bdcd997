package panel

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// Look is a game's own art for the inspector. Any part may be nil.
type Look struct {
	// Portrait draws an agent beside its name.
	Portrait func(c *paint.Canvas, m *debug.Moment, box paint.Rect)
	// HiddenKeys are blackboard keys that are the game's own workings.
	HiddenKeys []string
}

// inspector shows one agent: its facts and its blackboard, side by side if there is room.
type inspector struct {
	rect, title paint.Rect
	noteRect    paint.Rect // On a small screen, where the title has no room for it.
	hint        string
	lists       [2]factList
	blackboard  ui.Memo[*debug.Moment, []factLine]
}

// blackboardOf lists a moment's keys, less the hidden ones, under a heading.
func (in *inspector) blackboardOf(m *debug.Moment, look Look) []factLine {
	return in.blackboard.Get(m, func() []factLine {
		lines := make([]factLine, 1, 1+len(m.Blackboard))
		for _, entry := range m.Blackboard {
			if !slices.Contains(look.HiddenKeys, entry.Key) {
				fact := debug.Fact{Name: shortKey(entry.Key), Value: debug.Text(entry.Value)}
				lines = append(lines, factLine{Fact: fact, key: entry.Key})
			}
		}
		count := strconv.Itoa(len(lines)-1) + " set"
		lines[0] = factLine{Name: "Blackboard", Value: count, isHeading: true}
		return lines
	})
}

// shortKey keeps the innermost scope, which is enough to tell keys apart.
func shortKey(key string) string {
	scopes := key[:max(0, strings.LastIndexByte(key, '/'))]
	return key[strings.LastIndexByte(scopes, '/')+1:]
}

func (in *inspector) update(f *ui.Frame, rect paint.Rect, p *Panel) {
	in.rect = rect
	room := inside(rect)
	in.title = room.CutTop(f.ButtonHeight())
	if p.isCramped {
		in.noteRect = room.CutBottom(factHeight)
	}
	in.updateLists(f, room.Inset(0, 3), p)
	in.hint = searchHint(f)

	isShut := shutButton(f, &in.title)
	if p.CanFollow && (f.Last("Follow (F)", &in.title, p.Following) || f.Pressed(ebiten.KeyF)) {
		p.Following = !p.Following
	}
	if p.isCramped && f.Last("Its tree", &in.title, false) {
		p.showInspected()
	}
	if isShut {
		p.ShowTree = p.ShowTree && !(p.isCramped && p.trees.ofAgent) // There, an agent's two panels are as one.
		p.StopInspecting()
	}
}

func searchHint(f *ui.Frame) string {
	if f.ByTouch() {
		return "tap a line for its last change"
	}
	return "choose a line for its last change"
}

func (in *inspector) updateLists(f *ui.Frame, room paint.Rect, p *Panel) {
	const leastWidthForTwo, gap = 440, 12
	moment, facts, keys := p.Inspection().Shown(), &in.lists[0], &in.lists[1]
	facts.name, facts.lines = "Agent's facts", facts.lines[:0]
	for _, fact := range moment.Facts {
		facts.lines = append(facts.lines, factLine{Fact: fact})
	}
	keys.name, keys.lines = "Blackboard", in.blackboardOf(moment, p.Look)
	places := [2]paint.Rect{room}
	if room.W < leastWidthForTwo {
		facts.lines, keys.lines = append(facts.lines, keys.lines...), nil
	} else {
		places[0] = room.CutLeft(min(room.W/2, 300))
		room.CutLeft(gap)
		places[1] = room.CutLeft(380)
	}
	for i := range in.lists {
		if line := in.lists[i].update(f, places[i]); line != nil && p.Past != nil {
			p.findChange(*line)
		}
	}
}

func (in *inspector) draw(c *paint.Canvas, p *Panel) {
	ground(c, in.rect)
	moment, title := p.Inspection().Shown(), in.title
	if p.Look.Portrait != nil {
		p.Look.Portrait(c, moment, paint.Box(title.CutLeft(26).Centre(), 26, 26))
	}
	c.Flow(moment.Tree+", "+moment.Title, &title, heading(), 10)
	note := span{}
	switch {
	case p.Inspection().Gone:
		note = span{"not here; as last seen", paint.Red}
	case p.Past != nil:
		note = span{in.hint, paint.Dim}
	}
	if p.isCramped {
		title = in.noteRect
	}
	if c.Width(note.text, note.font()) <= title.W || p.Inspection().Gone {
		c.Text(note.text, title, note.font())
	}
	for i := range in.lists {
		in.lists[i].draw(c, p.Past != nil)
	}
}
