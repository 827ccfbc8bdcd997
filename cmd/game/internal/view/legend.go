package view

import (
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
)

// DrawKey explains the colours of a building of flats from afar, at the foot of the camera's view.
// Nearer, where there is nothing to explain, or in a view too small to spare the room, it draws nothing.
func (r *Renderer) DrawKey(c *paint.Canvas, w *ecs.World, camera Camera) {
	const rowHeight, leastViewHeight = 19, 240
	if !isFar(w, camera) || camera.Viewport.H < leastViewHeight {
		return
	}
	corner := camera.Viewport.Inset(10, 8)
	strip := corner.CutBottom(2*rowHeight + 8)
	card := strip.CutLeft(170)
	c.Round(card, 8, paint.Panel.Fade(0.9))
	card = card.Inset(8, 4)
	font := paint.Font(11.5, paint.Paper)

	row := card.CutTop(rowHeight)
	c.Flow("doors open", &row, font, 6)
	c.Text("shut", row.CutRight(c.Width("shut", font)+6), font.Right())
	for ramp := row.Inset(0, 5); ramp.W > 0; {
		c.Fill(ramp.CutLeft(2), shutColor(1-ramp.W/row.W))
	}

	name, color := "awake", awakeColor
	if r.MarkedTree != "" {
		name, color = "at node", paint.White
	}
	if planOpacity(camera.Zoom) > 0.5 {
		c.Disc(card.CutLeft(12).Centre().Plus(-3, 0), 2.5, color)
		c.Flow(name, &card, font, 10)
		if r.MarkedTree == "" {
			drawShutDoor(c, card.CutLeft(14).Centre().Plus(-2, 0), 6, true, 1)
			c.Text("shut door", card, font)
		}
		return
	}
	c.Flow(name, &card, font, 6)
	c.Text("many", card.CutRight(c.Width("many", font)+4), font.Right())
	for _, fullness := range [...]float64{1, 0.2} {
		c.Disc(card.CutRight(4+18.5*dotSize(fullness)).Centre(), 7*dotSize(fullness), color)
	}
	card.CutRight(3)
	c.Text("few", card, font.Right())
}
