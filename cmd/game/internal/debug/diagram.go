package debug

import (
	"fmt"
	"math"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/cmd/game/internal/paint"
	"github.com/porta/porta/cmd/game/internal/ui"
)

// Diagram draws a tree as boxes and edges, root on the left and first children
// on top. It can be panned, zoomed and folded. The zero value is ready.
type Diagram struct {
	nodes  []ai.NodeInfo
	keys   []nodeKey
	folded map[nodeKey]bool

	boxes   []paint.Rect // At zoom 1; empty if folded away.
	extent  paint.Vec
	rect    paint.Rect
	zoom    float64
	offset  paint.Vec
	steered bool // The user has taken over from fitting.
	reveal  int  // A node to bring into view, plus one.
}

// A nodeKey stands for a node's path, so that it outlasts a reload.
type nodeKey uint64

const (
	nodeHeight, rowHeight = 36, 44
	nodeGap               = 18
	leastNodeWidth        = 84
	mostNodeWidth         = 170
	readableZoom          = 0.72
	// A larger tree starts partly folded.
	mostOpenRows = 14
)

func nodeFont(zoom float64) paint.Style { return paint.Font(11.5*zoom, paint.Paper).Bold() }

// Show sets the tree. Folds carry over to the nodes that are still there.
func (d *Diagram) Show(nodes []ai.NodeInfo) {
	if len(d.nodes) == len(nodes) && &d.nodes[0] == &nodes[0] {
		return
	}
	d.nodes, d.keys, d.boxes = nodes, make([]nodeKey, len(nodes)), nil
	for i, n := range nodes {
		twins := map[string]int{}
		for _, child := range n.Children {
			name := nodes[child].Label()
			twins[name]++
			d.keys[child] = nodeKey(xxhash.Sum64String(fmt.Sprint(d.keys[i], name, twins[name])))
		}
	}
	if d.folded == nil {
		d.folded = map[nodeKey]bool{}
		d.foldToFit()
	}
}

// foldToFit opens nodes breadth first for as long as the rows stay few.
func (d *Diagram) foldToFit() {
	rows := 1
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		children := d.nodes[queue[0]].Children
		if more := max(0, len(children)-1); rows+more <= mostOpenRows || rows == 1 {
			rows, queue = rows+more, append(queue, children...)
		} else if len(children) > 0 {
			d.folded[d.keys[queue[0]]] = true
		}
	}
}

// Unfold opens every node.
func (d *Diagram) Unfold() { clear(d.folded); d.boxes = nil }

// Fit goes back to showing as much as can be read.
func (d *Diagram) Fit() { d.steered = false }

// Reveal unfolds the way to a node and brings it into view.
func (d *Diagram) Reveal(node int) {
	for i := d.nodes[node].Parent; i >= 0; i = d.nodes[i].Parent {
		delete(d.folded, d.keys[i])
	}
	d.boxes, d.reveal = nil, node+1
}

// title is a node's label. A named composite keeps the usual sign of its kind.
func title(n ai.NodeInfo) string {
	switch {
	case n.Name == "":
		return n.ID
	case strings.Contains(n.ID, "Sequence"):
		return "→ " + n.Name
	case strings.Contains(n.ID, "Fallback") || strings.Contains(n.ID, "Selector"):
		return "? " + n.Name
	}
	return n.Name
}

func (d *Diagram) layOut(c *paint.Canvas) {
	d.boxes, d.extent = make([]paint.Rect, len(d.nodes)), paint.Vec{}
	var place func(i int, x float64)
	place = func(i int, x float64) {
		n := d.nodes[i]
		box := paint.R(x, d.extent.Y, min(max(c.Width(title(n), nodeFont(1))*1.06+14, leastNodeWidth), mostNodeWidth), nodeHeight)
		if len(n.Children) == 0 || d.folded[d.keys[i]] {
			d.extent = paint.V(max(d.extent.X, x+box.W+nodeGap/2), d.extent.Y+rowHeight)
		} else {
			for _, child := range n.Children {
				place(child, x+box.W+nodeGap)
			}
			box.Y = (d.boxes[n.Children[0]].Y + d.boxes[n.Children[len(n.Children)-1]].Y) / 2
		}
		d.boxes[i] = box
	}
	place(0, 0)
}

// Update handles panning, zooming and folding. If there was a click on anything
// but a fold, it returns the node clicked, or -1 for the background.
func (d *Diagram) Update(f *ui.Frame, rect paint.Rect) (node int, clicked bool) {
	if clicked = f.Clicked(rect) && d.boxes != nil; clicked {
		node, clicked = d.click(f.Cursor)
	}
	if d.rect = rect; d.boxes == nil {
		d.layOut(f.Canvas)
	}
	if !d.steered {
		room := rect.Inset(10, 8)
		d.zoom = min(max(min(room.W/d.extent.X, room.H/d.extent.Y), readableZoom), 1.5)
		d.offset = paint.V(max(10, (rect.W-d.extent.X*d.zoom)/2), rect.H/2-(d.extent.Y-rowHeight+nodeHeight)/2*d.zoom)
	}
	if drag, wheel := f.Drag(rect), f.Wheel(rect); drag != (paint.Vec{}) || wheel != 0 {
		zoom, about := min(max(d.zoom*math.Pow(1.15, wheel), 0.08), 2.5), f.Cursor.Sub(rect.Min())
		d.offset = about.Sub(about.Sub(d.offset).Times(zoom / d.zoom)).Add(drag)
		d.zoom, d.steered = zoom, true
	}
	if d.reveal > 0 && d.reveal <= len(d.boxes) {
		if box := d.box(d.reveal - 1); !rect.Contains(box.Min()) || !rect.Contains(box.Max()) {
			d.offset, d.steered = d.offset.Add(rect.Centre().Sub(box.Centre())), true
		}
	}
	d.reveal = 0
	return node, clicked
}

func (d *Diagram) click(at paint.Vec) (node int, chosen bool) {
	for i, n := range d.nodes {
		switch {
		case d.boxes[i].W == 0:
		case len(n.Children) > 0 && d.handle(i).Sub(at).Length() <= 8*max(d.zoom, 0.8):
			d.folded[d.keys[i]], d.boxes = !d.folded[d.keys[i]], nil
			return 0, false
		case d.box(i).Contains(at):
			return i, true
		}
	}
	return -1, true
}

// box is where a node is on the screen.
func (d *Diagram) box(i int) paint.Rect {
	b := d.boxes[i]
	return paint.R(b.X*d.zoom, b.Y*d.zoom, b.W*d.zoom, b.H*d.zoom).Moved(d.rect.Min().Add(d.offset))
}

// handle is the middle of the knob that folds a node.
func (d *Diagram) handle(i int) paint.Vec {
	box := d.box(i)
	return paint.V(box.X+box.W+2*d.zoom, box.Centre().Y)
}
