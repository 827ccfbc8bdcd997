package panel

import (
	"math"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// Diagram draws a tree as boxes and edges, root on the left and first children
// on top; an only child hangs under its parent, which saves a column.
// It can be panned, zoomed and folded. The zero value is ready.
type Diagram struct {
	nodes  []ai.NodeInfo
	keys   []debug.NodeKey
	titles []string
	folded map[debug.NodeKey]bool

	boxes   []paint.Rect // At zoom 1; empty if folded away.
	extent  paint.Vec
	rect    paint.Rect
	zoom    float64
	offset  paint.Vec
	steered bool // The user has taken over from fitting.
	whole   bool // Fitting matters more than reading.
	reveal  int  // A node to bring into view, plus one.
}

const (
	nodeHeight, rowHeight = 45, 54
	nodeGap               = 24
	leastNodeWidth        = 106
	mostNodeWidth         = 180
	// A tree that does not fit at this zoom starts partly folded.
	readableZoom = 0.74
	leastZoom    = 0.04
)

func nodeFont(zoom float64) paint.Style { return paint.Font(12.5*zoom, paint.Paper).Bold() }

// Show sets the tree. Folds carry over to the nodes that are still there.
func (d *Diagram) Show(nodes []ai.NodeInfo) {
	if !debug.SameNodes(d.nodes, nodes) {
		d.nodes, d.keys, d.boxes = nodes, debug.KeysOf(nodes), nil
		d.titles = d.titles[:0]
		for _, n := range nodes {
			d.titles = append(d.titles, title(n))
		}
	}
}

// foldToFit opens nodes breadth first for as long as the tree fits in some room.
func (d *Diagram) foldToFit(c *paint.Canvas, room paint.Vec) {
	const mostTries = 100 // More nodes than any room holds.
	d.Unfold()
	for i, n := range d.nodes[1:] {
		d.folded[d.keys[i+1]] = len(n.Children) > 0 && len(d.nodes[n.Parent].Children) > 1
	}
	for queue, tries := []int{0}, 0; len(queue) > 0 && tries < mostTries; queue = queue[1:] {
		key := d.keys[queue[0]]
		if d.folded[key] {
			d.folded[key], tries = false, tries+1
			d.layOut(c)
			d.folded[key] = d.extent.X > room.X || d.extent.Y > room.Y
		}
		if !d.folded[key] {
			queue = append(queue, d.nodes[queue[0]].Children...)
		}
	}
	d.boxes = nil
}

// stack is a node and the only children that hang under it, and the width that they share.
func (d *Diagram) stack(c *paint.Canvas, top int) (stack []int, width float64) {
	for i := top; ; i = d.nodes[i].Children[0] {
		stack, width = append(stack, i), max(width, c.Width(d.titles[i], nodeFont(1))*1.05+14)
		if len(d.nodes[i].Children) != 1 || d.folded[d.keys[i]] {
			return stack, min(max(width, leastNodeWidth), mostNodeWidth)
		}
	}
}

// Unfold opens every node.
func (d *Diagram) Unfold() { d.folded, d.boxes = map[debug.NodeKey]bool{}, nil }

// Fit shows all that is unfolded, however small that makes it.
func (d *Diagram) Fit() { d.steered, d.whole = false, true }

// Reveal unfolds the way to a node and brings it into view.
func (d *Diagram) Reveal(node int) {
	d.reveal = node + 1
}

func (d *Diagram) layOut(c *paint.Canvas) {
	d.boxes, d.extent = make([]paint.Rect, len(d.nodes)), paint.Vec{}
	// Each subtree has a band of rows to itself, from y to the bottom returned.
	var place func(top int, x, y float64) (bottom float64)
	place = func(top int, x, y float64) (bottom float64) {
		stack, width := d.stack(c, top)
		last, above := stack[len(stack)-1], float64(len(stack)-1)*rowHeight
		at, bottom := y+above, y
		if children := d.nodes[last].Children; len(children) > 0 && !d.folded[d.keys[last]] {
			for _, child := range children {
				bottom = place(child, x+width+nodeGap, bottom)
			}
			at = max(at, (d.boxes[children[0]].Y+d.boxes[children[len(children)-1]].Y)/2)
		}
		for i, node := range stack {
			d.boxes[node] = paint.R(x, at-above+float64(i)*rowHeight, width, nodeHeight)
		}
		d.extent.X = max(d.extent.X, x+width+nodeGap/2)
		return max(bottom, at+rowHeight)
	}
	d.extent.Y = place(0, 0, 0)
}

// Update handles panning, zooming and folding. If there was a click on anything
// but a fold, it returns the node clicked, or -1 for the background.
func (d *Diagram) Update(f *ui.Frame, rect paint.Rect) (node int, clicked bool) {
	if f.Clicked(rect) && d.boxes != nil {
		node, clicked = d.click(f.Cursor)
	}
	room := rect.Inset(6, 6)
	if d.folded == nil {
		d.foldToFit(f.Canvas, paint.V(room.W, room.H).Times(1/readableZoom))
	}
	if d.reveal > len(d.nodes) { // The tree has been reloaded since.
		d.reveal = 0
	}
	for i := d.reveal - 1; i > 0; {
		i, d.boxes = d.nodes[i].Parent, nil
		delete(d.folded, d.keys[i])
	}
	d.rect = rect
	if d.boxes == nil {
		d.layOut(f.Canvas)
	}
	if !d.steered {
		least := readableZoom * 0.9
		if d.whole {
			least = leastZoom
		}
		d.zoom = min(max(min(room.W/d.extent.X, room.H/d.extent.Y), least), 1.5)
		d.offset = paint.V(max(6, (rect.W-d.extent.X*d.zoom)/2), rect.H/2-(d.extent.Y-rowHeight+nodeHeight)/2*d.zoom)
	}
	if drag, wheel := f.Drag(rect), f.Wheel(rect); drag != (paint.Vec{}) || wheel != 0 {
		zoom, about := min(max(d.zoom*math.Pow(1.15, wheel), leastZoom), 2.5), f.Cursor.Sub(rect.Min())
		d.offset = about.Sub(about.Sub(d.offset).Times(zoom / d.zoom)).Add(drag)
		d.zoom, d.steered = zoom, true
	}
	if d.reveal > 0 {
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
	if len(d.nodes[i].Children) == 1 && !d.folded[d.keys[i]] {
		return paint.V(box.Centre().X, box.Y+box.H+5*d.zoom)
	}
	return paint.V(box.X+box.W+2*d.zoom, box.Centre().Y)
}

func (d *Diagram) isFolded(node int) bool { return d.folded[d.keys[node]] }
