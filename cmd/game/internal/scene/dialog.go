package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A dialog is a card over the world, with a row of choices. The zero dialog is none.
type dialog struct {
	area, card          paint.Rect
	title, sprite, text string
}

// show returns the index of the choice made, or -1. Enter makes the first.
func (d *dialog) show(f *ui.Frame, area paint.Rect, title, sprite, text string, choices ...string) int {
	*d = dialog{area, paint.Box(area.Centre(), min(400, area.W-8), min(226, area.H)), title, sprite, text}
	room, made := d.card.Inset(14, 14), -1
	row := room.CutBottom(34)
	for i, label := range choices {
		if i == 0 && room.W > 110*float64(len(choices)) {
			label += " (Enter)"
		}
		if f.Toggle(label, row.CutLeft(room.W/float64(len(choices))).Inset(3, 0), i == 0) || i == 0 && f.Pressed(ebiten.KeyEnter) {
			made = i
		}
	}
	return made
}

func (d *dialog) draw(c *paint.Canvas) {
	if d.title == "" {
		return
	}
	c.Fill(d.area, paint.Night.Fade(0.55))
	c.Card(d.card, 12, 1.5, paint.Panel, paint.Edge)
	room := d.card.Inset(16, 14)
	room.CutBottom(36)
	side := min(max(0, room.H-92), 64)
	icon := paint.Box(room.CutTop(side).Centre(), side, side)
	if d.sprite == "ghost" {
		c.Sprite("ghost", icon, paint.White)
		c.Sprite("ghost-face", icon, paint.White)
	} else {
		c.Sprite(d.sprite, icon, paint.Amber)
	}
	c.Text(d.title, room.CutTop(40), paint.Font(26, paint.Amber).Bold().Centred())
	c.Paragraph(d.text, &room, paint.Font(14, paint.Paper).Centred())
}
