package scene

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/classic"
	"github.com/porta/porta/ecs/level"
)

const (
	houseFile     = "scenes/house.txt"
	houseSlamRate = 0.07 // Enough that someone is always on their way, and few enough to follow.

	menuWidth, logoHeight, choiceGap = 290, 140, 8
	choicesHeight                    = 4*(choiceHeight+choiceGap) + 44 // With the sound's controls.
)

// menu is the first screen: the choices, beside a house that lives by itself.
type menu struct {
	*stage
	logo, legend paint.Rect // Empty while the levels or the debugger have the room.
	levels       *levelList // Set while a level is being chosen.
}

// Menu opens the menu.
func Menu() Opener { return openMenu(false) }

func openMenu(onLevels bool) Opener {
	return func(a *app) (scene, error) {
		world, err := a.Assets.NewWorld(ecs.Config{Seed: 1, SlamRate: houseSlamRate, Workers: 1})
		if err != nil {
			return nil, err
		}
		house, err := a.Assets.LoadLevel(houseFile, nil)
		if err != nil {
			return nil, err
		}
		lacksTree := func(k level.Keeper) bool { return world.Trees.Check(k.Tree) != nil }
		house.Keepers = slices.DeleteFunc(house.Keepers, lacksTree)
		m := &menu{stage: newStage(a, world)}
		if onLevels {
			m.levels = listLevels(m.stage)
		}
		return m, cmp.Or(world.Do(ecs.Enter{Level: house}), world.Do(ecs.SlamAll{}))
	}
}

func (m *menu) title() string { return "Porta" }

func (m *menu) spoken() string {
	if m.levels != nil {
		return levelsHeading + ". "
	}
	return ""
}

func (m *menu) reload() {
	m.reloadTrees()
	if m.levels != nil {
		m.levels = listLevels(m.stage)
	}
}

func (m *menu) keyHints(f *ui.Frame) []ui.Hint {
	choosing := []ui.Hint{
		{Key: "↑ ↓ Enter", Does: "choose"},
		{Button: ui.PadSouth, Does: "choose", For: ui.Gamepad},
		{Button: ui.PadEast, Does: "back", For: ui.Gamepad},
	}
	if m.levels != nil && f.IsSmall() { // The list may hide the house.
		return choosing
	}
	return slices.Concat(
		choosing,
		viewHints("slam a door, or read a mind", "agents"),
		[]ui.Hint{{Key: "J", Does: "slam"}},
		m.toolHints(),
	)
}

func (m *menu) update(f *ui.Frame) {
	m.fitsOneRow = f.ByTouch() && !m.showsTools()
	area := m.frame(f, m.keyHints(f)...)
	if m.IsOpen() && f.Last("Menu", m.buttons(), false) {
		m.Close()
	}
	m.toolsOnDemand(f, &area)
	m.pauseOnSpace(f)
	if m.goesBack(f) {
		m.levels = nil
	}

	m.logo, m.legend = paint.Rect{}, paint.Rect{}
	switch {
	case m.IsOpen():
	case m.levels == nil:
		m.choices(f, m.cutColumn(f, &area))
		m.population(f, area)
	case !m.levels.update(f, &area, m.app):
		m.levels = nil
	}
	m.look(f, area, f.Drag(area))
	m.click(f, true)
}

// cutColumn takes the menu's room off an area, places the logo and the legend in it,
// and returns the room for the choices.
func (m *menu) cutColumn(f *ui.Frame, area *paint.Rect) paint.Rect {
	if f.IsUpright() {
		m.logo = paint.Box(area.CutTop(logoHeight).Centre(), menuWidth-44, logoHeight-10)
		return paint.Box(area.CutBottom(choicesHeight+8).Centre(), min(area.W-44, 380), choicesHeight)
	}
	column := area.CutLeft(menuWidth).Inset(22, 6)
	column.CutTop(max(0, (column.H-600)/2))
	m.logo = column.CutTop(min(logoHeight, column.H-choicesHeight))
	choices := column.CutTop(choicesHeight)
	m.legend = column.Inset(0, 6)
	return choices
}

func (m *menu) choices(f *ui.Frame, room paint.Rect) {
	next := func() paint.Rect {
		place := room.CutTop(choiceHeight)
		room.CutTop(choiceGap)
		return place
	}
	play := next()
	f.Suggest(play)
	if f.Toggle("Play", play, true) {
		m.levels = listLevels(m.stage)
	}
	if f.Button("Puzzles  (Z)", next()) || f.Pressed(ebiten.KeyZ) {
		m.app.next = puzzleMenu("")
	}
	if f.Button("Crowd  (C)", next()) || f.Pressed(ebiten.KeyC) {
		m.app.next = Crowd(mod.Crowd{World: ecs.Config{Seed: 1, SlamRate: ecs.DefaultSlamRate}, Agents: DefaultCrowd})
	}
	if f.Button("How a tree works  (H)", next()) || f.Pressed(ebiten.KeyH) {
		m.app.next = Classic(classic.Options{Steps: classic.DefaultSteps})
	}
	m.soundControls(f, room.CutTop(f.ButtonHeight()))
}

// population adds and removes agents. Those with no keyboard get buttons, among the tools.
func (m *menu) population(f *ui.Frame, house paint.Rect) {
	added, removed := f.TakeTyped('+', '='), f.TakeTyped('-', '_')
	if f.Device() != ui.Keyboard && (m.hasTools || !f.IsSmall()) {
		house = house.Inset(8, 2)
		rows := f.RowsAtTop(&house)
		if rows.Toggle("Add an agent", false) {
			added++
		}
		if rows.Toggle("Remove one", false) {
			removed++
		}
	}
	if added > 0 {
		m.do(ecs.Spawn{Count: added})
	}
	if removed > 0 {
		m.do(ecs.Despawn(removed))
	}
}

func (m *menu) draw(c *paint.Canvas) {
	m.drawWorld(c)
	m.drawFrame(c)
	m.drawFigures(c)
	if m.levels != nil && !m.IsOpen() {
		m.levels.draw(c)
	}
	if m.logo.H > 0 {
		drawLogo(c, m.logo)
		m.drawLegend(c, m.legend)
	}
}

func drawLogo(c *paint.Canvas, room paint.Rect) {
	const fullHeight = 84
	name := room.CutTop(fullHeight)
	scale := name.H / fullHeight
	ghost := paint.Box(name.CutRight(78).Centre(), 78*scale, 78*scale)
	c.Glowing(func() { c.Sprite("glow", ghost.Inset(-40*scale, -40*scale), paint.Mint.Fade(0.3)) })
	c.Sprite("ghost", ghost, paint.White)
	c.Sprite("ghost-face", ghost.Moved(paint.V(-3*scale, 0)), paint.White)
	c.Text("Porta", name, paint.Font(60*scale, paint.Amber).Bold())
	if font := paint.Font(14.5, paint.Dim); room.H >= 2*font.Leading() {
		c.Paragraph("The keepers want every door open.\nYou are the ghost who disagrees.", &room, font)
	}
}
