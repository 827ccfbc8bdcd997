package panel

import "github.com/porta/porta/ai/panel/paint"

func (d *Diagram) fitView(room paint.Rect, readable float64) {
	const mostFittedZoom = 1.25
	least := readable
	if d.whole {
		least = leastZoom
	}
	d.zoom = min(max(min(room.W/d.extent.X, room.H/d.extent.Y), least), mostFittedZoom)
	size := d.extent.Plus(0, nodeHeight-rowHeight).Times(d.zoom)
	d.offset = paint.V(max(6, (d.rect.W-size.X)/2), (d.rect.H-size.Y)/2)
	if d.boxes[d.kept].W > 0 {
		d.bringIntoView(d.box(d.kept))
	}
}

func (d *Diagram) pan(by paint.Vec) { d.offset, d.steered = d.offset.Add(by), true }

// zoomAbout keeps what is at a point of the screen there.
func (d *Diagram) zoomAbout(point paint.Vec, factor float64) {
	zoom, about := min(max(d.zoom*factor, leastZoom), mostZoom), point.Sub(d.rect.Min())
	d.offset = about.Sub(about.Sub(d.offset).Times(zoom / d.zoom))
	d.zoom, d.steered = zoom, true
}

// bringIntoView moves the view no further than it must.
func (d *Diagram) bringIntoView(box paint.Rect) {
	room := d.rect.Inset(6, 6)
	box.W += nodeGap / 3 * d.zoom // Its knob.
	shift := func(from, to, least, most float64) float64 { return max(least-from, min(0, most-to)) }
	d.offset.X += shift(box.X, box.Max().X, room.X, room.Max().X)
	d.offset.Y += shift(box.Y, box.Max().Y, room.Y, room.Max().Y)
}
