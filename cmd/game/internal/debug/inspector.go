package debug

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/cmd/game/internal/paint"
	"github.com/porta/porta/cmd/game/internal/session"
	"github.com/porta/porta/cmd/game/internal/ui"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

const timelineSteps = 5 * ecs.StepsPerSecond

// inspector shows one agent. It works from copies, so the agent may go, or get
// another tree, and its last seconds can still be read.
type inspector struct {
	agent     ecs.Entity
	timeline  session.History[*ecs.Mind]
	back      int // How many steps ago the one shown is.
	gone      bool
	following bool
	hit       ai.Hit  // The latest breakpoint that it set off,
	hitAt     int     // and the step.
	scroll    float64 // Lines of the blackboard.

	rect paint.Rect
}

func (in *inspector) open() bool { return !in.agent.IsZero() }

func (in *inspector) shown() ecs.Mind { return *in.timeline.Back(in.back) }

func (in *inspector) choose(w *ecs.World, agent ecs.Entity) bool {
	mind, ok := w.Inspect(agent)
	if ok && agent != in.agent {
		*in = inspector{agent: agent, timeline: session.NewHistory[*ecs.Mind](timelineSteps), following: in.following}
		in.timeline.Add(&mind)
	}
	return ok
}

func (in *inspector) record(w *ecs.World) {
	if mind, ok := w.Inspect(in.agent); ok {
		in.timeline.Add(&mind)
		in.back = 0
	}
}

// checkOn notices if the agent has been removed.
func (in *inspector) checkOn(w *ecs.World) {
	_, alive := w.Place(in.agent)
	in.gone, in.following = !alive, in.following && alive
}

// looks lights the tree for the step shown. An agent that a breakpoint picked out
// was not being followed, so all that is known is how it came to that node.
func (in *inspector) looks() func(node int) NodeLook {
	mind := in.shown()
	known := StatusLooks(mind.Events, mind.Running)
	if mind.Events != nil || in.hit.On == 0 || in.hitAt != mind.Step {
		return known
	}
	return func(node int) NodeLook {
		look := known(node)
		if node == in.hit.Node && in.hit.On != ai.OnEnter {
			return StatusLooks([]ai.Event{{Node: node, Status: ai.Failure, Halted: in.hit.On == ai.OnHalt}}, nil)(node)
		}
		for i := in.hit.Node; i >= 0 && look.Line == ""; i = mind.Nodes[i].Parent {
			if i == node {
				look = NodeLook{Fill: paint.Blue.Mix(paint.Night, 0.52), Line: "reached", Flow: 0.8}
			}
		}
		return look
	}
}

func (in *inspector) describeHit(hit ai.Hit) string {
	verb := map[ai.Trigger]string{ai.OnEnter: "entered", ai.OnFail: "failed at", ai.OnHalt: "was halted at"}[hit.On]
	return fmt.Sprintf("agent %d %s %s", in.agent.ID(), verb, in.shown().Nodes[hit.Node].Label())
}

// parts divides the panel.
func (in *inspector) parts() (title, body, strip, slider paint.Rect) {
	body = inside(in.rect)
	title, slider, strip = body.CutTop(buttonHeight), body.CutBottom(16), body.CutBottom(14)
	return title, body.Inset(0, 4), strip, slider
}

func (in *inspector) update(f *ui.Frame, rect paint.Rect, s *session.Session) {
	in.rect = rect
	title, body, _, slider := in.parts()
	in.scroll = min(max(in.scroll-f.Wheel(body), 0), float64(max(0, len(in.shown().Blackboard)-3)))

	last := timelineSteps - 1
	back := last - f.Slider(slider, last-in.back, last) + f.Typed('<') - f.Typed('>')
	if back != in.back {
		s.Paused = true
	}
	in.back = min(max(back, 0), in.timeline.Len()-1)

	closed := f.Button("×", title.CutRight(buttonHeight))
	title.CutRight(4)
	if f.Toggle("Follow (F)", title.CutRight(76), in.following) || f.Pressed(ebiten.KeyF) {
		in.following = !in.following
	}
	if closed {
		*in = inspector{}
	}
}

func (in *inspector) draw(c *paint.Canvas) {
	panel(c, in.rect)
	mind := in.shown()
	title, body, strip, _ := in.parts()
	title.CutRight(110)
	look := view.LookOf(mind.Tree)
	portrait := paint.Box(title.CutLeft(26).Centre(), 26, 26)
	c.Sprite(look.Sprite, portrait, look.Tint)
	c.Sprite("face", portrait, paint.White)
	c.Flow(fmt.Sprintf("%s, agent %d", mind.Tree, in.agent.ID()), &title, heading(), 10)
	switch {
	case in.gone:
		c.Text("removed", title, paint.Font(11.5, paint.Red).Bold())
	case in.back > 0:
		c.Text(fmt.Sprintf("%d steps ago", in.back), title, paint.Font(11.5, paint.Amber))
	default:
		c.Text("scrub below, or with < >", title, label())
	}

	left := body.CutLeft(min(body.W/2, 300) - 8)
	body.CutLeft(16)
	body = body.CutLeft(380)
	fact(c, &left, "doing", view.ActivityName(mind.Motion.Doing))
	fact(c, &left, "position", mind.Position.String())
	fact(c, &left, "speed", fmt.Sprintf("%.1f tiles a second", speedOf(mind.Motion)))
	fact(c, &left, "home", mind.Home.String())
	fact(c, &left, "minds doors", strings.Trim(strings.ReplaceAll(fmt.Sprint(mind.Minds), "door ", ""), "[]"))
	fact(c, &left, "route", describeRoute(mind))
	in.drawBlackboard(c, body, mind)

	strip = strip.Inset(7, 2)
	c.Fill(strip, paint.Night)
	width := strip.W / timelineSteps
	for back, past := range in.timeline.Latest(timelineSteps) {
		c.Fill(paint.R(strip.X+strip.W-float64(back+1)*width, strip.Y, width, strip.H), view.ActivityColor(past.Motion.Doing))
	}
	// A sign marks each change of activity, so that colour is not all there is to go by.
	for back, past := range in.timeline.Latest(timelineSteps) {
		if back+1 == in.timeline.Len() || in.timeline.Back(back+1).Motion.Doing != past.Motion.Doing {
			view.DrawSign(c, past.Motion.Doing, paint.V(strip.X+strip.W-float64(back)*width, strip.Centre().Y), 15)
		}
	}
}

func (in *inspector) drawBlackboard(c *paint.Canvas, room paint.Rect, mind ecs.Mind) {
	entries := mind.Blackboard[min(int(in.scroll), len(mind.Blackboard)):]
	note := fmt.Sprint(len(mind.Blackboard), " set")
	if len(entries) > int(room.H/16)-1 {
		note += "; scroll for more"
	}
	c.Text(note, paint.R(room.X, room.Y, room.W, 16), label().Right())
	c.Text("Blackboard", room.CutTop(16), heading())
	for _, entry := range entries {
		// The innermost scope is enough to tell keys apart.
		path := strings.Split(entry.Key, "/")
		fact(c, &room, strings.Join(path[max(0, len(path)-2):], "/"), fmt.Sprint(entry.Value))
	}
}

func speedOf(m ecs.Motion) float64 {
	if !m.Walking() {
		return 0
	}
	return view.Tiles(m.Velocity()).Length() * ecs.StepsPerSecond
}

func describeRoute(mind ecs.Mind) string {
	if len(mind.Route) == 0 {
		return "none"
	}
	at, length := mind.Position, floor.Length(0)
	for _, corner := range mind.Route {
		at, length = corner, length+at.Distance(corner)
	}
	return fmt.Sprintf("%.1f tiles to %v", length.Tiles(), at)
}
