package panel

import (
	"hash/crc32"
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
	// Color is that of a moment's activity on the timeline.
	Color func(m *debug.Moment) paint.Color
	// Sign draws the activity where it begins there. Without it, the name is written.
	Sign func(c *paint.Canvas, m *debug.Moment, at paint.Vec)
	// HiddenKeys are blackboard keys that are the game's own workings.
	HiddenKeys []string
}

func (l Look) color(m *debug.Moment) paint.Color {
	colors := [...]paint.Color{paint.Amber, paint.Blue, paint.Green, paint.Pink, paint.Violet, paint.Orange, paint.Mint}
	switch {
	case l.Color != nil:
		return l.Color(m)
	case m.Activity == "":
		return paint.Edge
	}
	return colors[crc32.ChecksumIEEE([]byte(m.Activity))%uint32(len(colors))]
}

// inspector shows one agent.
type inspector struct {
	rect   paint.Rect
	scroll [2]float64 // Lines of the facts, and of the blackboard.

	blackboard ui.Memo[*debug.Moment, []debug.Fact]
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
		for _, entry := range m.Blackboard {
			if !slices.Contains(look.HiddenKeys, entry.Key) {
				facts = append(facts, debug.Fact{Name: shortKey(entry.Key), Value: debug.Text(entry.Value)})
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
func (in *inspector) parts() (title paint.Rect, lists [2]paint.Rect, timeline paint.Rect) {
	body := inside(in.rect)
	title, timeline = body.CutTop(buttonHeight), body.CutBottom(30)
	body = body.Inset(0, 4)
	lists[0] = body.CutLeft(min(body.W/2, 300) - 8)
	body.CutLeft(16)
	lists[1] = body.CutLeft(380)
	return title, lists, timeline
}

func (in *inspector) update(f *ui.Frame, rect paint.Rect, p *Panel) {
	in.rect = rect
	inspection := p.Inspection()
	title, lists, timeline := in.parts()
	moment := inspection.Shown()
	for i, lines := range [...]int{len(moment.Facts), len(in.blackboardOf(moment, p.Look)) + 1} {
		in.scroll[i] = min(max(in.scroll[i]-f.Wheel(lists[i]), 0), max(0, float64(lines-int(lists[i].H/factHeight))))
	}

	last := debug.TimelineSteps - 1
	back := last - f.Slider(timeline.CutBottom(16), last-inspection.Back, last) + f.Typed('<') - f.Typed('>')
	if strip := timeline.Inset(7, 0); f.Down(timeline) {
		back = int((strip.Max().X - f.Cursor.X) / strip.W * debug.TimelineSteps)
	}
	p.Paused = p.Paused || back != inspection.Back
	inspection.Back = min(max(back, 0), inspection.Timeline.Len()-1)

	closed := f.Button("×", title.CutRight(buttonHeight))
	title.CutRight(4)
	if p.CanFollow && (f.Toggle("Follow (F)", title.CutRight(76), p.Following) || f.Pressed(ebiten.KeyF)) {
		p.Following = !p.Following
	}
	if closed {
		p.StopInspecting()
	}
}

func (in *inspector) draw(c *paint.Canvas, p *Panel) {
	ground(c, in.rect)
	inspection := p.Inspection()
	moment := inspection.Shown()
	title, lists, timeline := in.parts()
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
		c.Text("removed", title, paint.Font(11.5, paint.Red).Bold())
	case inspection.Back > 0:
		c.Text(strconv.Itoa(inspection.Back)+" steps ago", title, paint.Font(11.5, paint.Amber))
	default:
		c.Text("scrub below, or with < >", title, label())
	}
	for _, f := range moment.Facts[min(int(in.scroll[0]), len(moment.Facts)):] {
		fact(c, &lists[0], f.Name, f.Value)
	}
	in.drawBlackboard(c, lists[1], in.blackboardOf(moment, p.Look))
	drawTimeline(c, timeline.CutTop(14).Inset(7, 1), inspection, p.Look)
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

// drawTimeline also marks each activity, so that colour is not all there is to go by.
func drawTimeline(c *paint.Canvas, strip paint.Rect, inspection *debug.Inspection, look Look) {
	c.Fill(strip, paint.Night)
	eachSpell(strip, &inspection.Timeline, func(first *debug.Moment, spell paint.Rect) { c.Fill(spell, look.color(first)) })
	eachSpell(strip, &inspection.Timeline, func(first *debug.Moment, spell paint.Rect) {
		if look.Sign != nil {
			look.Sign(c, first, paint.V(spell.X, spell.Centre().Y))
		} else if font := paint.Font(10, paint.Ink).Bold(); c.Width(first.Activity, font)+4 <= spell.W {
			c.Text(first.Activity, spell.Inset(2, 0), font)
		}
	})
}

// eachSpell gives the place of each run of one activity, oldest first.
func eachSpell(strip paint.Rect, past *debug.History[*debug.Moment], do func(first *debug.Moment, spell paint.Rect)) {
	width := strip.W / debug.TimelineSteps
	for oldest := past.Len() - 1; oldest >= 0; {
		newest := oldest
		for newest > 0 && past.Back(newest-1).Activity == past.Back(oldest).Activity {
			newest--
		}
		do(past.Back(oldest), paint.R(strip.Max().X-float64(oldest+1)*width, strip.Y, float64(oldest-newest+1)*width, strip.H))
		oldest = newest - 1
	}
}
