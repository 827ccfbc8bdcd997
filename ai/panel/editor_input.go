package panel

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

const editorButtonHeight, editorFooterHeight = 26, 54

func (e *Editor) update(f *ui.Frame, rect paint.Rect) {
	e.refresh()
	e.rect, e.hasKeys = rect, !f.ByTouch()
	room, open := inside(rect), e.sheet
	e.claimKeys(f)
	e.status, e.footer = paint.Rect{}, paint.Rect{}
	entered := false
	typesOnScreen := open != nil && open.field != nil && f.ByTouch()
	if typesOnScreen {
		entered = open.field.Keys(f, room.CutBottom(ui.KeysHeight))
	}
	if !typesOnScreen || room.H > 360 {
		e.runCommands(f, &room)
		if open == nil || room.H > 360 {
			e.footer = room.CutBottom(editorFooterHeight)
		}
	}
	room = room.Inset(0, 3)
	if e.sheet != nil && e.sheet == open { // One that has just opened must not get the key that opened it.
		e.updateSheet(f, room.CutRight(sheetWidth(room)), entered)
	} else if e.sheet != nil {
		room.CutRight(sheetWidth(room))
	}
	if e.chosen() == nil {
		e.diagram.rect = room
		return
	}
	if open == nil && e.sheet == nil {
		e.steerByKeys(f)
	}
	e.point(f, room)
}

func sheetWidth(room paint.Rect) float64 { return min(max(room.W*0.36, 290), room.W*0.62) }

func (e *Editor) updateSheet(f *ui.Frame, rect paint.Rect, entered bool) {
	rect.CutLeft(4)
	if then := e.sheet.update(f, rect, entered); then != nil {
		e.sheet = nil
		then()
	}
}

// claimKeys leaves the game only the keys of time and of the other panels, digits and Space.
func (e *Editor) claimKeys(f *ui.Frame) {
	f.Claim(ebiten.KeyUp, ebiten.KeyDown, ebiten.KeyLeft, ebiten.KeyRight, ebiten.KeyEnter, ebiten.KeyDelete, ebiten.KeyBackspace)
	for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
		if key != ebiten.KeyP && key != ebiten.KeyG && key != ebiten.KeyT {
			f.Claim(key)
		}
	}
	if !e.Pinned {
		f.Claim(ebiten.KeyEscape)
	}
}

// steerByKeys moves the choice as the arrows point on the screen.
func (e *Editor) steerByKeys(f *ui.Frame) {
	n, next := e.chosen(), e.chosen()
	switch {
	case f.Shift():
	case f.Repeated(ebiten.KeyLeft) && n.Parent != nil:
		next = n.Parent
	case f.Repeated(ebiten.KeyRight) && len(n.Children) > 0:
		next = n.Children[0]
	case f.Repeated(ebiten.KeyUp):
		next = neighbour(n, -1)
	case f.Repeated(ebiten.KeyDown):
		next = neighbour(n, +1)
	case f.StruckLetter() == 'f' && !f.Control():
		e.diagram.fold(n.Index, !e.diagram.isFolded(n.Index))
	}
	if next != n {
		e.choose(next)
		e.message = message{}
	}
}

// neighbour is the sibling above or below a node, or else that of its nearest ancestor to have one.
func neighbour(n *edit.Node, direction int) *edit.Node {
	for at := n; at.Parent != nil; at = at.Parent {
		if i := at.Place() + direction; i >= 0 && i < len(at.Parent.Children) {
			return at.Parent.Children[i]
		}
	}
	return n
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
