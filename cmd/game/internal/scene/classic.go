package scene

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/classic"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
)

// A tick's results come up one at a time, this far apart, in the order they happened.
const beat = 350 * time.Millisecond

const longestWholeHall = 24 * floor.Tile

// lesson is the article's example on screen.
type lesson struct {
	*stage
	story   *classic.Story
	options classic.Options
	diagram panel.Diagram

	nodes     []ai.NodeInfo
	events    []ai.Event // Of the latest tick.
	ticks     [][]classic.Line
	done      bool
	sinceTick time.Duration
	autoplay  bool

	caption, narration paint.Rect
}

// Classic opens the article's example.
func Classic(options classic.Options) Opener {
	return func(a *app) (scene, error) {
		story, err := classic.New(a.Assets.FS, options)
		if err != nil {
			return nil, err
		}
		l := &lesson{stage: newStage(a, story.World), story: story, options: options}
		l.Paused, l.Take, l.renderer.Still = true, l.tick, true
		l.Past = nil // The narration is no part of the world, and could not follow it back.
		l.diagram.Unfold()
		return l, nil
	}
}

func (l *lesson) title() string {
	return fmt.Sprintf("Porta: how a tree works, tick %d, door %s", l.World.Now(), [...]string{"shut", "open"}[l.World.Stats().OpenDoors])
}

func (l *lesson) tick() error {
	const kept = 20 // More than fit on the screen.
	tick, err := l.story.Tick()
	l.ticks = append(l.ticks[max(0, len(l.ticks)-kept):], tick.Lines)
	l.events, l.done, l.sinceTick = tick.Events, tick.Done, 0
	return err
}

// told is the events of the latest tick that have come up so far.
func (l *lesson) told() []ai.Event {
	if l.app.photo != nil {
		return l.events
	}
	return l.events[:min(len(l.events), int(l.sinceTick/beat)+1)]
}

func (l *lesson) update(f *ui.Frame) {
	area := l.frame(
		f,
		ui.Hint{Key: "Space", Does: "next tick"},
		ui.Hint{Key: "A", Does: "tick by itself"},
		ui.Hint{Key: "Click", Does: "slam the door"},
		ui.Hint{Key: "R", Does: "start again"},
		ui.Hint{Key: "G", Does: "profiler"},
		ui.Hint{Key: "Esc", Does: "menu"},
	)
	l.sinceTick += f.Elapsed
	l.profilerButton(f)
	if l.headerButton(f, "Menu", 48, false) || f.Pressed(ebiten.KeyEscape) && !l.Close() {
		l.app.next = Menu()
	}
	if l.headerButton(f, "Start again", 80, false) || f.Pressed(ebiten.KeyR) {
		l.app.next = Classic(l.options)
	}
	if l.headerButton(f, "By itself", 66, l.autoplay) || f.Pressed(ebiten.KeyA) {
		l.autoplay = !l.autoplay
	}
	rested := l.sinceTick > beat*time.Duration(len(l.events)+2)
	if l.headerButton(f, "Next tick (Space)", 120, true) || f.Pressed(ebiten.KeySpace, ebiten.KeyEnter, ebiten.KeyPeriod) ||
		l.autoplay && rested {
		l.TakeStep()
	}
	if l.hasWorkshop() && l.headerButton(f, "Edit (F2)", 68, l.IsEditing()) {
		l.ToggleEditor()
	}
	l.panels(f, &area)
	if nodes := l.story.Nodes(); !debug.SameNodes(nodes, l.nodes) { // The events are of another tree.
		l.nodes, l.events = nodes, nil
	}

	if l.IsEditing() {
		l.narration = area.CutBottom(area.H*0.6).Inset(10, 10)
		l.look(f, area, paint.Vec{})
	} else {
		l.narration = area.CutRight(area.W*0.27).Inset(10, 10)
		l.look(f, area.CutTop(area.H*0.4), paint.Vec{})
		l.caption = area.CutBottom(min(96, area.H*0.42)).Inset(16, 4)
		l.diagram.Show(l.nodes)
		l.diagram.Fit()
		l.diagram.Update(f, area)
	}
	if l.World.Building.Bounds().Max.X > longestWholeHall { // Show the agent's part of it.
		agent, _ := l.World.Inspect(l.story.Agent)
		l.goal.Zoom, l.goal.Centre, l.steered = l.goal.Viewport.H/6, view.Tiles(agent.Position), true
	}
	if door, ok := l.World.Doors.Near(l.camera.World(f.Cursor), haunt.Reach/2, nil); ok && f.Clicked(l.camera.Viewport) {
		l.do(ecs.SlamDoor(door))
	}
}

func (l *lesson) draw(c *paint.Canvas) {
	l.drawWorld(c)
	l.drawFrame(c)
	c.Text("How a tree works", l.hud, paint.Font(17, paint.Amber).Bold())
	told := l.told()
	if leastWidth := 160.0; l.narration.W >= leastWidth {
		l.drawNarration(c, told)
	}
	if l.IsEditing() || l.caption.W == 0 {
		return
	}
	look := panel.StatusLooks(told, nil)
	l.diagram.Draw(c, func(node int) panel.NodeLook {
		nodeLook := look(node)
		nodeLook.Chosen = len(told) > 0 && told[len(told)-1].Node == node
		return nodeLook
	})
	caption := l.caption
	c.Paragraph(l.explain(told), &caption, paint.Font(min(14.5, caption.W/48), paint.Paper))
}

// explain says what the newcomer is looking at.
func (l *lesson) explain(told []ai.Event) string {
	const rules = "\nA Selector tries its children from the top until one succeeds. A Sequence runs its children until one fails."
	switch {
	case len(told) == 0:
		return "This agent wants its door open. Each tick asks the tree what to do, from the root on the left; the leaves look at the world or act on it. Press Space." + rules
	case len(told) < len(l.events):
		return "Each node answers success or failure, and its parent decides what comes next." + rules
	case l.done && l.World.Stats().OpenDoors == 0:
		return "You slammed it. Press Space, and the same tree puts it right." + rules
	case l.done:
		return "The root succeeded: the door is open. Tick again, and the Selector stops at its first child. Then click the door to slam it." + rules
	}
	return "The root failed: the door is still shut. Nothing is remembered, so the next tick starts from the root again, one step nearer." + rules
}

// drawNarration lists the latest ticks' lines, newest at the bottom.
func (l *lesson) drawNarration(c *paint.Canvas, told []ai.Event) {
	const lineHeight = 21
	type row struct {
		text  string
		style paint.Style
	}
	reached := map[int]bool{}
	for _, event := range told {
		reached[event.Node] = true
	}
	var rows []row
	for i, lines := range l.ticks {
		latest, color := i == len(l.ticks)-1, paint.Dim
		if latest {
			color = paint.Paper
		}
		rows = append(rows, row{fmt.Sprint("Tick ", l.World.Now()-len(l.ticks)+i+1), paint.Font(12, paint.Amber).Bold()})
		for _, line := range lines {
			if !latest || reached[line.Node] {
				rows = append(rows, row{"   " + line.Text, paint.Font(14.5, color)})
			}
		}
	}
	c.Round(l.narration, 8, paint.Panel)
	room := l.narration.Inset(12, 8)
	c.Text("What the agent says", room.CutTop(26), paint.Font(13, paint.Paper).Bold())
	for _, r := range rows[max(0, len(rows)-int(room.H/lineHeight)):] {
		c.Text(r.text, room.CutTop(lineHeight), r.style)
	}
}
