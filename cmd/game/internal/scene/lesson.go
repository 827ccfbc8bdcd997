package scene

import (
	"fmt"
	"slices"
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
	before    view.Still // The latest tick.
	done      bool
	sinceTick time.Duration
	autoplay  bool

	caption, narration, diagramArea paint.Rect
}

// Classic opens the article's example.
func Classic(options classic.Options) Opener {
	return func(a *app) (scene, error) {
		story, err := classic.New(a.Assets.FS, options)
		if err != nil {
			return nil, err
		}
		l := &lesson{stage: newStage(a, story.World), story: story, options: options}
		l.Paused, l.Take, l.nodes = true, l.tick, story.Nodes()
		l.fitsOneRow = true
		l.Past = nil // The narration is no part of the world, and could not follow it back.
		l.diagram.Unfold()
		return l, nil
	}
}

func (l *lesson) title() string {
	door := "shut"
	if l.scene().IsOpen {
		door = "open"
	}
	return fmt.Sprintf("Porta: how a tree works, tick %d, door %s", l.World.Now(), door)
}

func (l *lesson) tick() error {
	const kept = 20 // More than fit on the screen.
	l.before = l.now()
	tick, err := l.story.Tick()
	l.ticks = append(l.ticks[max(0, len(l.ticks)-kept):], tick.Lines)
	l.events, l.done, l.sinceTick = tick.Events, tick.Done, 0
	return err
}

func (l *lesson) now() view.Still {
	agent, _ := l.World.Inspect(l.story.Agent)
	return view.Still{AgentAt: agent.Position, IsOpen: l.World.Stats().OpenDoors > 0}
}

// scene is as much of the latest tick's doing as has been told. The agent moves with
// its first action, and the door with its last leaf.
func (l *lesson) scene() view.Still {
	shown, told := l.now(), l.told()
	untold := l.events[len(told):]
	isLeaf := func(e ai.Event) bool { return len(l.nodes[e.Node].Children) == 0 }
	isAction := func(e ai.Event) bool { return l.nodes[e.Node].Category == ai.ActionNode }
	if slices.ContainsFunc(untold, isLeaf) {
		shown.IsOpen = l.before.IsOpen
	}
	if slices.ContainsFunc(untold, isAction) && !slices.ContainsFunc(told, isAction) {
		shown.AgentAt = l.before.AgentAt
	}
	return shown
}

// told is the events of the latest tick that have come up so far.
func (l *lesson) told() []ai.Event {
	if l.app.photo != nil {
		return l.events
	}
	return l.events[:min(len(l.events), int(l.sinceTick/beat)+1)]
}

func (l *lesson) update(f *ui.Frame) {
	area := l.frame(f)
	l.sinceTick += f.Elapsed
	if f.Last("Menu (Esc)", l.buttons(), false) || l.goesBack(f) {
		l.app.next = Menu()
	}
	if f.Last("Profiler (G)", l.buttons(), l.ShowProfiler) {
		l.ShowProfiler = !l.ShowProfiler
	}
	if l.hasWorkshop() && f.Last("Edit (F2)", l.buttons(), l.IsEditing()) {
		l.ToggleEditor()
	}
	l.controls(f, &area)
	l.panels(f, &area)
	if nodes := l.story.Nodes(); !debug.SameNodes(nodes, l.nodes) { // The events are of another tree.
		l.nodes, l.events, l.diagramArea = nodes, nil, paint.Rect{}
	}

	l.look(f, l.divide(f, area), paint.Vec{})
	shown := l.scene()
	l.renderer.Still = &shown
	if l.World.Building.Bounds().Max.X > longestWholeHall { // Show the agent's part of it.
		l.goal.Zoom, l.goal.Centre, l.steered = l.goal.Viewport.H/6, view.Tiles(shown.AgentAt), true
	}
	if f.Clicked(l.camera.Viewport) {
		if _, isOnDoor := l.openDoorNear(f.Cursor, max(l.camera.Zoom, fingerSlack)); isOnDoor {
			l.slam()
		}
	}
}

// controls takes its rows off the bottom of an area.
func (l *lesson) controls(f *ui.Frame, area *paint.Rect) {
	room := area.Inset(10, 4)
	rows := f.RowsAtBottom(&room)
	isRested := l.sinceTick > beat*time.Duration(len(l.events)+2)
	if rows.Toggle("Next tick (Space)", true) || f.Pressed(ebiten.KeySpace, ebiten.KeyEnter) || l.autoplay && isRested {
		l.TakeStep()
	}
	if rows.Toggle("By itself (A)", l.autoplay) || f.Pressed(ebiten.KeyA) {
		l.autoplay = !l.autoplay
	}
	if rows.Toggle("Slam (J)", false) || f.Pressed(ebiten.KeyJ) {
		l.slam()
	}
	if rows.Toggle("Start again (R)", false) || f.Pressed(ebiten.KeyR) {
		l.app.next = Classic(l.options)
	}
	area.H = room.Max().Y - area.Y - 4
}

// slam first tells the rest of the tick, which came before it.
func (l *lesson) slam() {
	l.sinceTick = max(l.sinceTick, beat*time.Duration(len(l.events)))
	l.do(ecs.SlamAll{})
}

// divide shares an area among the narration, the diagram and its caption, and returns what is left for the hall.
func (l *lesson) divide(f *ui.Frame, area paint.Rect) (hall paint.Rect) {
	l.caption, l.narration = paint.Rect{}, paint.Rect{}
	switch {
	case l.IsOpen() && f.IsSmall():
		return area
	case l.IsEditing():
		l.narration = area.CutBottom(area.H*0.6).Inset(10, 10)
		return area
	case f.IsUpright():
		hall = area.CutTop(area.H * 0.24)
		l.narration = area.CutBottom(128).Inset(10, 4)
		l.caption = area.CutBottom(130).Inset(12, 4)
	case f.IsSmall():
		side := area.CutRight(area.W * 0.34)
		hall, l.narration = side.CutTop(side.H*0.42), side.Inset(8, 4)
		l.caption = area.CutBottom(100).Inset(12, 2)
	default:
		l.narration = area.CutRight(area.W*0.27).Inset(10, 10)
		hall = area.CutTop(area.H * 0.4)
		l.caption = area.CutBottom(96).Inset(16, 4)
	}
	l.diagram.Show(l.nodes)
	if area != l.diagramArea {
		l.diagramArea = area
		l.diagram.Fit()
	}
	l.diagram.Update(f, area)
	return hall
}
