package panel

import "github.com/porta/porta/ai/panel/paint"

const (
	nodeHeight, rowHeight = 60, 70
	nodeGap               = 32
	leastNodeWidth        = 138
	mostNodeWidth         = 190
)

// foldToFit opens nodes breadth first for as long as the tree fits in some room.
func (d *Diagram) foldToFit(c *paint.Canvas, room paint.Vec) {
	const mostTries = 100 // More nodes than any room holds.
	d.Unfold()
	for i, n := range d.nodes[1:] {
		d.fold(i+1, len(n.Children) > 0)
	}
	for queue, tries := []int{0}, 0; len(queue) > 0 && tries < mostTries; queue = queue[1:] {
		node := queue[0]
		if d.isFolded(node) {
			d.fold(node, false)
			d.layOut(c)
			d.fold(node, d.extent.X > room.X || d.extent.Y > room.Y)
			tries++
		}
		if !d.isFolded(node) {
			queue = append(queue, d.nodes[node].Children...)
		}
	}
	d.boxes = nil
}

func (d *Diagram) layOut(c *paint.Canvas) {
	d.boxes, d.extent = make([]paint.Rect, len(d.nodes)), paint.Vec{}
	d.extent.Y = d.place(c, 0, paint.Vec{}, d.widthOf(c, []int{0}))
}

// widthOf is the width that siblings share.
func (d *Diagram) widthOf(c *paint.Canvas, siblings []int) float64 {
	const padding = 20
	width := float64(leastNodeWidth)
	for _, i := range siblings {
		if standsForTree(d.nodes[i]) { // It has no figures.
			width = leastNodeWidth / 2
		}
		text := max(c.Width(d.titles[i], nodeFont(1)), c.Width(d.kinds[i], kindFont(1, 0)))
		width = max(width, text*1.05+padding) // Letters do not scale exactly.
	}
	return min(width, mostNodeWidth)
}

// place gives a branch a band of rows to itself, from a corner down to the bottom that it returns.
func (d *Diagram) place(c *paint.Canvas, node int, corner paint.Vec, width float64) (bottom float64) {
	y, bottom := corner.Y, corner.Y
	if children := d.nodes[node].Children; len(children) > 0 && !d.isFolded(node) {
		childWidth := d.widthOf(c, children)
		for _, child := range children {
			bottom = d.place(c, child, paint.V(corner.X+width+nodeGap, bottom), childWidth)
		}
		y = (d.boxes[children[0]].Y + d.boxes[children[len(children)-1]].Y) / 2
	}
	d.boxes[node] = paint.R(corner.X, y, width, nodeHeight)
	d.extent.X = max(d.extent.X, corner.X+width+nodeGap/3)
	return max(bottom, y+rowHeight)
}
