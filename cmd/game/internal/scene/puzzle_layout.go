package scene

import (
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// This file shares the screen out among the house, the card and the editor. A roomy screen has all three,
// and on any other the tabs choose.

// puzzlePanes are the parts of the screen. One that is not on show is empty.
type puzzlePanes struct {
	house, card, tree paint.Rect
	standing          paint.Rect // For the title and the figures.
	tabs              paint.Rect
	ground            paint.Rect // Behind the tabs, where they are not on the card.
	isRoomy           bool
}

func isShown(pane paint.Rect) bool { return pane.W > 0 && pane.H > 0 }

const roomyWidth, roomyHeight = 1000, 560

func (s *solving) layOut(f *ui.Frame, area paint.Rect) {
	s.panes = puzzlePanes{standing: s.hud, isRoomy: f.Screen.W >= roomyWidth && f.Screen.H >= roomyHeight}
	switch {
	case s.panes.isRoomy:
		s.layOutRoomy(f, area)
	case f.IsUpright():
		s.layOutUpright(f, area)
	default:
		s.layOutSideways(f, area)
	}
}

// houseMargin is what the camera leaves round the house, on both sides together.
const houseMargin = 28

// tileIn is the size of a tile when the whole house is in a pane of some size.
func (s *solving) tileIn(width, height float64) float64 {
	plan := s.puzzle.Plan
	return min((width-houseMargin)/float64(plan.Width), (height-houseMargin)/float64(plan.Height))
}

// houseHeight is as much of some height as the house can use.
func (s *solving) houseHeight(width, most float64) float64 {
	if s.isCloseUp() {
		return most
	}
	return s.tileIn(width, most)*float64(s.puzzle.Plan.Height) + houseMargin
}

// layOutRoomy puts the house over the card, in a column that widens if the house would be small.
// A long house goes across the top instead, which also leaves more width to the tree.
func (s *solving) layOutRoomy(f *ui.Frame, area paint.Rect) {
	const goodTile = 22
	p := &s.panes
	if s.tab == houseTab || s.tab == treeTab { // The window has just grown.
		s.turnTo(storyTab)
	}
	s.Timeline(f, &area)
	needed := goodTile*float64(s.puzzle.Plan.Width) + houseMargin
	columnWidth, columnMost := min(max(needed, area.W*0.36), area.W*0.46), area.H*0.48
	topMost := area.H * 0.3
	if s.tileIn(area.W, topMost) > s.tileIn(columnWidth, columnMost) {
		p.house = area.CutTop(s.houseHeight(area.W, topMost))
		p.card = area.CutLeft(area.W * 0.29)
	} else {
		p.card = area.CutLeft(columnWidth)
		p.house = p.card.CutTop(s.houseHeight(columnWidth, columnMost))
	}
	p.tree = area
	p.ground = p.card.CutTop(f.ButtonHeight() + 14)
	p.tabs = p.ground.Inset(10, 7)
}

// layOutUpright has the tabs under the thumb, and the house over whatever they choose.
func (s *solving) layOutUpright(f *ui.Frame, area paint.Rect) {
	p := &s.panes
	p.ground = area.CutBottom(f.ButtonHeight() + 10)
	p.tabs = p.ground.Inset(4, 5)
	p.standing = paint.Rect{}
	s.cutTimeline(f, &area)
	if s.tab == treeTab {
		if s.trial != nil {
			p.house = area.CutTop(s.houseHeight(area.W, area.H*0.24))
		}
		p.tree = area
		return
	}
	row := area.CutTop(f.ButtonHeight() + 6)
	s.header.H += row.H
	p.standing = row.Inset(10, 0)
	p.standing.CutBottom(6)
	if s.tab == houseTab {
		p.house = area
		return
	}
	p.house = area.CutTop(s.houseHeight(area.W, area.H*0.42))
	p.card = area
}

// layOutSideways has the tabs down the edge, since height is scarce.
func (s *solving) layOutSideways(f *ui.Frame, area paint.Rect) {
	const railWidth = 76
	p := &s.panes
	p.ground = area.CutRight(railWidth)
	p.tabs = p.ground.Inset(5, 3)
	s.cutTimeline(f, &area)
	switch s.tab {
	case treeTab:
		p.tree = area
	case houseTab:
		p.house = area
	default:
		topMost := area.H * 0.42
		if s.tileIn(area.W, topMost) > s.tileIn(area.W/2, area.H) {
			p.house = area.CutTop(s.houseHeight(area.W, topMost))
		} else {
			p.house = area.CutLeft(area.W / 2)
		}
		p.card = area
	}
}

// cutTimeline is for a small screen, where the timeline takes no room until there is a night to go through.
func (s *solving) cutTimeline(f *ui.Frame, area *paint.Rect) {
	if s.trial == nil {
		area = &paint.Rect{}
	}
	s.Timeline(f, area)
}

func (s *solving) updateEditor(f *ui.Frame) {
	pane := s.panes.tree
	s.editor.Hidden = !isShown(pane)
	s.Layout(f, &pane)
}

func (s *solving) updateHouse(f *ui.Frame) {
	house := s.panes.house
	if !isShown(house) {
		// Notices go where the camera looks. This keeps them clear of the editor's buttons.
		s.camera.Viewport = s.panes.tree.Inset(0, s.panes.tree.H/3)
		return
	}
	s.closeUpButton(f)
	s.look(f, house, f.Drag(house))
	s.click(f, false)
}
