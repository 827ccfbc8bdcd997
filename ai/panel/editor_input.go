package panel

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

func (e *Editor) update(f *ui.Frame, rect paint.Rect) {
	e.refresh()
	e.rect, e.device = rect, f.Device()
	e.claimKeys(f)
	room, wasOpen := inside(rect), e.sheet
	e.isCovered = wasOpen != nil && (wasOpen.showsKeys(f) || !hasRoomBesideSheet(room))
	if e.isCovered {
		e.updateSheet(f, rect.Inset(2, 2))
		return
	}
	e.bar.update(f, &room, &e.sheetHost, wasOpen == nil && e.drag.node == nil)
	e.caption.captionText = e.captionFor(room)
	e.caption.cut(f.Canvas, &room)
	room = room.Inset(0, 3)
	if e.sheet != nil && e.sheet == wasOpen { // One that has just opened must not get the key that opened it.
		e.updateSheet(f, cutSheet(&room))
	}
	if e.chosen() == nil {
		e.diagram.rect = room
		return
	}
	e.point(f, room)
	if wasOpen == nil && e.sheet == nil {
		e.steerByKeys(f)
	}
}

// claimKeys leaves the game only digits, Space, the keys of time and of the other panels, M and N.
func (e *Editor) claimKeys(f *ui.Frame) {
	f.Claim(ebiten.KeyUp, ebiten.KeyDown, ebiten.KeyLeft, ebiten.KeyRight)
	f.Claim(ebiten.KeyEnter, ebiten.KeyDelete, ebiten.KeyBackspace)
	left := [...]ebiten.Key{ebiten.KeyP, ebiten.KeyG, ebiten.KeyT, ebiten.KeyM, ebiten.KeyN}
	for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
		if !slices.Contains(left[:], key) {
			f.Claim(key)
		}
	}
	if !e.Pinned {
		f.Claim(ebiten.KeyEscape)
	}
}

// steerByKeys gives the diagram the arrows even while it does not have the focus.
func (e *Editor) steerByKeys(f *ui.Frame) {
	chosen := e.chosen().Index
	next := e.diagram.steer(f, chosen)
	e.diagram.zoomByKeys(f)
	if way := arrowOf(f); way != (paint.Vec{}) && !f.Shift() {
		next = e.diagram.nodeToward(chosen, way)
	}
	if f.StruckLetter() == 'f' && !f.Control() {
		e.diagram.toggleFold(chosen)
	}
	if next != chosen {
		e.choose(e.outline.Nodes[next])
		e.message = message{}
	}
}

func arrowOf(f *ui.Frame) paint.Vec {
	switch {
	case f.Repeated(ebiten.KeyLeft):
		return paint.V(-1, 0)
	case f.Repeated(ebiten.KeyRight):
		return paint.V(1, 0)
	case f.Repeated(ebiten.KeyUp):
		return paint.V(0, -1)
	case f.Repeated(ebiten.KeyDown):
		return paint.V(0, 1)
	}
	return paint.Vec{}
}

// point handles clicks and drags in the diagram.
func (e *Editor) point(f *ui.Frame, rect paint.Rect) {
	e.updateDrag(f)
	e.diagram.holding = e.drag.node != nil
	if rect.W != e.diagram.rect.W || rect.H != e.diagram.rect.H {
		e.choose(e.chosen())
	}
	index, clicked := e.diagram.Update(f, rect)
	if !clicked {
		return
	}
	wasChosen := index == e.chosen().Index && e.sheet == nil
	e.sheet, e.message = nil, message{}
	if index >= 0 {
		e.choose(e.outline.Nodes[index])
	}
	if wasChosen && index > 0 {
		e.showPorts()
	}
}
