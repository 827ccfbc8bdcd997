package panel

import (
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A drag is a node on its way to another place.
type drag struct {
	began bool       // So it is known whether it moves a node or the view.
	node  *edit.Node // Nil if it is the view.
	at    paint.Vec
	over  *edit.Node // Nil if it is over no other node.
	side  side
}

type side int

const (
	above side = iota
	within
	below
)

func (d drag) place() edit.Place {
	switch d.side {
	case within:
		return edit.Place{Parent: d.over, Index: len(d.over.Children)}
	case above:
		return edit.Place{Parent: d.over.Parent, Index: d.over.Place()}
	}
	return edit.Place{Parent: d.over.Parent, Index: d.over.Place() + 1}
}

func (e *Editor) updateDrag(f *ui.Frame) {
	from, dropped, isDrag := f.Dragged()
	if !isDrag {
		e.drag = drag{}
		return
	}
	if index := e.diagram.nodeAt(from, 0); !e.drag.began && index > 0 && e.sheet == nil {
		e.drag.node, e.message = e.outline.Nodes[index], message{}
		e.route = e.drag.node.Focus().Route
	}
	e.drag.began = true
	if e.drag.node == nil {
		return
	}
	e.scrollAtEdge(f)
	e.aim(f.Cursor)
	if d := e.drag; dropped && d.over != nil {
		e.did(e.Move(d.node, d.place()))
	}
}

// scrollAtEdge lets a node be taken to a part of the tree that is out of sight.
func (e *Editor) scrollAtEdge(f *ui.Frame) {
	const speed = 12 // Pixels a second, for each that the pointer is into the margin.
	inner, at := e.diagram.rect.Inset(12, 12), f.Cursor
	nearest := paint.V(min(max(at.X, inner.X), inner.Max().X), min(max(at.Y, inner.Y), inner.Max().Y))
	if nearest != at {
		e.diagram.pan(nearest.Sub(at).Times(speed * min(f.Elapsed.Seconds(), 0.1)))
	}
}

// aim finds where a drop would go: into a node by its middle, and beside it by its top or bottom.
func (e *Editor) aim(at paint.Vec) {
	e.drag.at, e.drag.over = at, nil
	index := e.diagram.nodeAt(at, 0)
	if index < 0 {
		index = e.diagram.nodeAt(at, nodeHeight/2*e.diagram.zoom)
	}
	if index < 0 || index == e.drag.node.Index {
		return
	}
	over, box := e.outline.Nodes[index], e.diagram.box(index)
	height := (at.Y - box.Y) / box.H
	e.drag.over = over
	switch {
	case over.Parent == nil || over.HasRoom() && (height > 0.25 && height < 0.75 || !over.Parent.HasRoom()):
		e.drag.side = within
	case height < 0.5:
		e.drag.side = above
	default:
		e.drag.side = below
	}
}

func (e *Editor) drawDrag(c *paint.Canvas) {
	d := e.drag
	if d.node == nil {
		return
	}
	words, color := "drop it on another node", paint.Dim
	if d.over != nil {
		words, color = [...]string{above: "before this", within: "into this", below: "after this"}[d.side], paint.Amber
		if e.CheckMove(d.node, d.place()) != nil {
			words, color = "it cannot go here", paint.Red
		}
		box, gap := e.diagram.box(d.over.Index), (rowHeight-nodeHeight)/2*e.diagram.zoom
		switch d.side {
		case above:
			c.Round(paint.R(box.X-8, box.Y-gap-2, box.W+16, 4), 2, color)
		case within:
			c.Round(box.Inset(-3, -3), 6, color.Fade(0.4))
		case below:
			c.Round(paint.R(box.X-8, box.Max().Y+gap-2, box.W+16, 4), 2, color)
		}
	}
	// It is above the pointer, to be clear of a finger.
	card := paint.R(min(d.at.X+16, e.diagram.rect.Max().X-152), max(d.at.Y-52, e.diagram.rect.Y), 150, 40)
	c.Card(card, 5, 1.5, paint.Raised, color)
	card = card.Inset(6, 4)
	c.Text(e.diagram.titles[d.node.Index], card.CutTop(16), heading().Centred())
	c.Text(words, card, paint.Font(11.5, color).Centred())
}
