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
	menuWidth     = 290
)

// menu is the first screen: the choices, beside a house that lives by itself.
type menu struct {
	*stage
	column paint.Rect // Empty while the debugger needs the room.
	levels *levelList // Set while a level is being chosen.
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
		house.Keepers = slices.DeleteFunc(house.Keepers, func(k level.Keeper) bool { return world.Trees.Check(k.Tree) != nil })
		m := &menu{stage: newStage(a, world)}
		if onLevels {
			m.levels = listLevels(m.stage)
		}
		return m, cmp.Or(world.Do(ecs.Enter{Level: house}), world.Do(ecs.SlamAll{}))
	}
}

func (m *menu) title() string { return "Porta" }

func (m *menu) reload() {
	m.reloadTrees()
	if m.levels != nil {
		m.levels = listLevels(m.stage)
	}
}

func (m *menu) update(f *ui.Frame) {
	area := m.frame(f, append([]ui.Hint{
		{Key: "Click", Does: "slam a door, or read a mind"}, {Key: "+", Does: "add an agent"}, {Key: "-", Does: "remove one"},
	}, toolHints()...)...)
	m.tools(f, &area, true)
	if added := f.Typed('+', '='); added > 0 {
		m.do(ecs.Spawn{Count: added})
	}
	if removed := f.Typed('-', '_'); removed > 0 {
		m.do(ecs.Despawn(removed))
	}
	if f.Pressed(ebiten.KeyEscape) && !m.Close() {
		m.levels = nil
	}

	m.column = paint.Rect{}
	if area.W > 2*menuWidth && area.H > 330 {
		m.column = area.CutLeft(menuWidth).Inset(22, 14)
		if m.levels == nil {
			m.choices(f)
		} else if !m.levels.update(f, m.column, m.app) {
			m.levels = nil
		}
	} else if m.headerButton(f, "Menu", 48, false) || f.Pressed(ebiten.KeyEnter) {
		m.Close()
	}
	m.look(f, area, f.Drag(area))
	m.click(f, true)
}

const choiceHeight, choiceGap = 42, 9

// parts divides the column, keeping its contents near the middle.
func (m *menu) parts() (logo, choices, legend paint.Rect) {
	legend = m.column
	legend.CutTop(max(0, (legend.H-570)/2))
	return legend.CutTop(150), legend.CutTop(4*(choiceHeight+choiceGap) + 10), legend
}

func (m *menu) choices(f *ui.Frame) {
	_, room, _ := m.parts()
	choice := func(label string, key ebiten.Key, lit bool) bool {
		place := room.CutTop(choiceHeight)
		room.CutTop(choiceGap)
		return f.Toggle(label, place, lit) || f.Pressed(key)
	}
	if choice("Play  (Enter)", ebiten.KeyEnter, true) {
		m.levels = listLevels(m.stage)
	}
	if choice("Puzzles  (Z)", ebiten.KeyZ, false) {
		m.app.next = puzzleMenu("")
	}
	if choice("Crowd  (C)", ebiten.KeyC, false) {
		m.app.next = Crowd(mod.Crowd{World: ecs.Config{Seed: 1, SlamRate: ecs.DefaultSlamRate}, Agents: DefaultCrowd})
	}
	if choice("How a tree works  (H)", ebiten.KeyH, false) {
		m.app.next = Classic(classic.Options{Steps: classic.DefaultSteps})
	}
}

func (m *menu) draw(c *paint.Canvas) {
	m.drawWorld(c)
	m.drawFrame(c)
	m.drawFigures(c)
	logo, _, legend := m.parts()
	switch {
	case m.column.W == 0:
	case m.levels != nil:
		m.levels.draw(c)
	default:
		name := logo.CutTop(84)
		ghost := paint.Box(name.CutRight(78).Centre(), 78, 78)
		c.Glowing(func() { c.Sprite("glow", ghost.Inset(-40, -40), paint.Mint.Fade(0.3)) })
		c.Sprite("ghost", ghost, paint.White)
		c.Sprite("ghost-face", ghost.Moved(paint.V(-3, 0)), paint.White)
		c.Text("Porta", name, paint.Font(60, paint.Amber).Bold())
		c.Paragraph("The keepers want every door open.\nYou are the ghost who disagrees.", &logo, paint.Font(14.5, paint.Dim))
		m.drawLegend(c, legend)
	}
}
