package panel

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// Diagram draws a tree as boxes and edges, root on the left and first children
// on top. Every child is a column to the right of its parent, and siblings are numbered.
// It can be panned, zoomed and folded. The zero value is ready.
type Diagram struct {
	nodes  []ai.NodeInfo
	keys   []debug.NodeKey
	titles []string
	kinds  []string
	folded map[debug.NodeKey]bool

	boxes     []paint.Rect // At zoom 1; empty if folded away.
	extent    paint.Vec
	rect      paint.Rect
	zoom      float64
	offset    paint.Vec
	steered   bool // The user has taken over from fitting.
	whole     bool // Fitting matters more than reading.
	holding   bool // A drag moves a node, and not the view.
	isFocused bool
	kept      int // The node that was last revealed, which fitting keeps in view.

	wantsReveal bool
	revealed    int
}

const (
	// A tree that does not fit at this zoom starts partly folded.
	readableZoom = 0.8
	// A phone is narrow, but is held near and has fine pixels.
	readableZoomOnPhone = 0.66
	leastZoom, mostZoom = 0.04, 2.5
)

func nodeFont(zoom float64) paint.Style { return paint.Font(12.5*zoom, paint.Paper).Bold() }

// Show sets the tree. Folds carry over to the nodes that are still there.
func (d *Diagram) Show(nodes []ai.NodeInfo) {
	if !debug.SameNodes(d.nodes, nodes) {
		d.nodes, d.keys, d.boxes, d.kept = nodes, debug.KeysOf(nodes), nil, 0
		d.titles, d.kinds = d.titles[:0], d.kinds[:0]
		for _, n := range nodes {
			d.titles, d.kinds = append(d.titles, title(n)), append(d.kinds, kindLine(n))
		}
	}
}

// Unfold opens every node.
func (d *Diagram) Unfold() { d.folded, d.boxes = map[debug.NodeKey]bool{}, nil }

// Fit shows all that is unfolded, however small that makes it.
func (d *Diagram) Fit() { d.steered, d.whole = false, true }

// Reveal unfolds the way to a node and brings it into view.
func (d *Diagram) Reveal(node int) { d.wantsReveal, d.revealed = node >= 0, node }

// Update handles panning, zooming and folding. If there was a click on anything
// but a fold, it returns the node clicked, or -1 for the background.
func (d *Diagram) Update(f *ui.Frame, rect paint.Rect) (node int, clicked bool) {
	if f.Clicked(rect) && d.boxes != nil {
		node, clicked = d.click(f.Cursor, f.ByTouch())
	}
	d.rect = rect
	room, readable := rect.Inset(6, 6), readableZoom/min(1, f.Canvas.Scale)
	if f.ByTouch() && f.IsUpright() {
		readable = readableZoomOnPhone
	}
	if d.folded == nil {
		d.foldToFit(f.Canvas, paint.V(room.W, room.H).Times(1/readable))
	}
	revealed := d.unfoldToRevealed()
	if d.boxes == nil {
		d.layOut(f.Canvas)
	}
	if !d.steered {
		d.fitView(room, readable)
	}
	if drag := f.Drag(rect); drag != (paint.Vec{}) && !d.holding {
		d.pan(drag)
	}
	if factor := f.Zoom(rect, ui.WheelZoom); factor != 1 {
		d.zoomAbout(f.Cursor, factor)
	}
	if revealed {
		d.bringIntoView(d.box(d.kept))
	}
	return node, clicked
}

// unfoldToRevealed opens the way to the node that Reveal asked for, if any, which becomes the one that is kept in view.
func (d *Diagram) unfoldToRevealed() bool {
	wanted := d.wantsReveal && d.revealed < len(d.nodes) // The tree may have been reloaded since.
	d.wantsReveal = false
	if !wanted {
		return false
	}
	d.kept = d.revealed
	for at := d.nodes[d.kept].Parent; at >= 0; at = d.nodes[at].Parent {
		if d.isFolded(at) {
			d.fold(at, false)
		}
	}
	return true
}

func (d *Diagram) click(at paint.Vec, byTouch bool) (node int, chosen bool) {
	reach := 11 * max(d.zoom, readableZoom)
	if byTouch && d.zoom >= textZoom { // Smaller than that, the knobs would leave nothing of the nodes.
		reach = max(reach, leastTarget/2+2)
	}
	for i, n := range d.nodes {
		if d.boxes[i].W > 0 && len(n.Children) > 0 && d.handle(i).Sub(at).Length() <= reach {
			d.fold(i, !d.isFolded(i))
			return 0, false
		}
	}
	return d.nodeAt(at, 0), true
}

// nodeAt is the node within some margin of a point, or -1.
func (d *Diagram) nodeAt(at paint.Vec, margin float64) int {
	for i := range d.boxes {
		if d.boxes[i].W > 0 && d.box(i).Inset(-margin, -margin).Contains(at) && d.rect.Contains(at) {
			return i
		}
	}
	return -1
}

func (d *Diagram) fold(node int, folded bool) { d.folded[d.keys[node]], d.boxes = folded, nil }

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

func (d *Diagram) isFolded(node int) bool {
	return d.folded[d.keys[node]] && len(d.nodes[node].Children) > 0
}
