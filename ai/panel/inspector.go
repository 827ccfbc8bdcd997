package panel

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai"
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

// inspector shows one agent.
type inspector struct {
	rect   paint.Rect
	scroll [2]float64 // Lines of the facts, and of the blackboard.

	blackboard ui.Memo[*debug.Moment, []debug.Fact]
	keys       []string   // The blackboard's, in full.
	pointed    paint.Rect // The line that a click would search for.
}

// momentLook lights a node for one step. An agent that a breakpoint picked out
// was not being followed, so all that is known is how it came to that node.
func momentLook(m *debug.Moment, node int) NodeLook {
	look := statusLook(m.Events, m.Running, node)
	if m.Events != nil || m.Hit == nil {
		return look
	}
	if node == m.Hit.Node && m.Hit.On != ai.OnEnter {
		return statusLook([]ai.Event{{Node: node, Status: ai.Failure, Halted: m.Hit.On == ai.OnHalt}}, nil, node)
	}
	for i := m.Hit.Node; i >= 0 && look.Line == ""; i = m.Nodes[i].Parent {
		if i == node {
			look = NodeLook{Fill: paint.Blue.Mix(paint.Night, 0.52), Line: "reached", Flow: 0.8}
		}
	}
	return look
}

// blackboardOf lists a moment's keys, less the hidden ones.
func (in *inspector) blackboardOf(m *debug.Moment, look Look) []debug.Fact {
	return in.blackboard.Get(m, func() []debug.Fact {
		facts := make([]debug.Fact, 0, len(m.Blackboard))
		in.keys = in.keys[:0]
		for _, entry := range m.Blackboard {
			if !slices.Contains(look.HiddenKeys, entry.Key) {
				facts = append(facts, debug.Fact{Name: shortKey(entry.Key), Value: debug.Text(entry.Value)})
				in.keys = append(in.keys, entry.Key)
			}
		}
		return facts
	})
}

// shortKey keeps the innermost scope, which is enough to tell keys apart.
func shortKey(key string) string {
	scopes := key[:max(0, strings.LastIndexByte(key, '/'))]
	return key[strings.LastIndexByte(scopes, '/')+1:]
}

// parts divides the panel.
func (in *inspector) parts() (title paint.Rect, lists [2]paint.Rect) {
	body := inside(in.rect)
	title = body.CutTop(buttonHeight)
	body = body.Inset(0, 4)
	lists[0] = body.CutLeft(min(body.W/2, 300) - 8)
	body.CutLeft(16)
	lists[1] = body.CutLeft(380)
	return title, lists
}

func (in *inspector) update(f *ui.Frame, rect paint.Rect, p *Panel) {
	in.rect = rect
	inspection := p.Inspection()
	title, lists := in.parts()
	moment := inspection.Shown()
	for i, lines := range [...]int{len(moment.Facts), len(in.blackboardOf(moment, p.Look)) + 1} {
		in.scroll[i] = min(max(in.scroll[i]-f.Wheel(lists[i]), 0), max(0, float64(lines-int(lists[i].H/factHeight))))
	}

	in.pointed = paint.Rect{}
	if p.Past != nil {
		in.offerSearches(f, lists, p)
	}

	closed := f.Button("×", title.CutRight(buttonHeight))
	title.CutRight(4)
	if p.CanFollow && (f.Toggle("Follow (F)", title.CutRight(76), p.Following) || f.Pressed(ebiten.KeyF)) {
		p.Following = !p.Following
	}
	if closed {
		p.StopInspecting()
	}
}

// offerSearches has a click on a line find when it last changed.
func (in *inspector) offerSearches(f *ui.Frame, lists [2]paint.Rect, p *Panel) {
	moment := p.Inspection().Shown()
	clicked := func(list paint.Rect, scroll float64, facts []debug.Fact) (name string, ok bool) {
		line := int((f.Cursor.Y - list.Y) / factHeight)
		if !list.Contains(f.Cursor) || line >= int(list.H/factHeight) || line+int(scroll) >= len(facts) {
			return "", false
		}
		in.pointed = paint.R(list.X-4, list.Y+float64(line)*factHeight, list.W+8, factHeight)
		return facts[line+int(scroll)].Name, f.Clicked(in.pointed)
	}
	if name, ok := clicked(lists[0], in.scroll[0], moment.Facts); ok {
		p.FindFact(name)
		p.timeline.sought = sought{what: name}
	}
	lists[1].CutTop(factHeight)
	keys := in.blackboardOf(moment, p.Look)
	if name, ok := clicked(lists[1], in.scroll[1], keys); ok {
		p.FindKey(in.keys[int((f.Cursor.Y-lists[1].Y)/factHeight)+int(in.scroll[1])])
		p.timeline.sought = sought{what: name}
	}
}

func (in *inspector) draw(c *paint.Canvas, p *Panel) {
	ground(c, in.rect)
	inspection := p.Inspection()
	moment := inspection.Shown()
	title, lists := in.parts()
	title.CutRight(buttonHeight + 6)
	if p.CanFollow {
		title.CutRight(80)
	}
	if p.Look.Portrait != nil {
		p.Look.Portrait(c, moment, paint.Box(title.CutLeft(26).Centre(), 26, 26))
	}
	c.Flow(moment.Tree+", "+moment.Title, &title, heading(), 10)
	switch {
	case inspection.Gone:
		c.Text("not here; as last seen", title, paint.Font(11.5, paint.Red).Bold())
	case p.Past != nil:
		c.Text(fitting(c, title.W, label(), "click a line to find when it last changed", "click a line for its last change"), title, label())
	}
	if in.pointed.W > 0 {
		c.Round(in.pointed, 3, paint.Raised)
	}
	for _, f := range moment.Facts[min(int(in.scroll[0]), len(moment.Facts)):] {
		fact(c, &lists[0], f.Name, f.Value)
	}
	in.drawBlackboard(c, lists[1], in.blackboardOf(moment, p.Look))
}

func (in *inspector) drawBlackboard(c *paint.Canvas, room paint.Rect, blackboard []debug.Fact) {
	entries, more := blackboard[min(int(in.scroll[1]), len(blackboard)):], ""
	if len(entries) > int(room.H/factHeight)-1 {
		more = "; scroll for more"
	}
	c.Text(strconv.Itoa(len(blackboard))+" set"+more, paint.R(room.X, room.Y, room.W, factHeight), label().Right())
	c.Text("Blackboard", room.CutTop(factHeight), heading())
	for _, entry := range entries {
		fact(c, &room, entry.Name, entry.Value)
	}
}
