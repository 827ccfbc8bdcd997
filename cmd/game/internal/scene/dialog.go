package scene

import (
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A dialog is a card over the world, with a row of choices. The zero dialog is none.
type dialog struct {
	title, sprite, text string
	hasSound            bool // It offers the controls of the sound.

	area, card, words paint.Rect
}

const dialogWidth, dialogHeight, choiceHeight = 400, 236, 40

// ask shows a dialog in an area, and returns the index of the choice made, or -1. The first has the focus.
// While panels leave too little room, the dialog waits.
func (s *stage) ask(f *ui.Frame, area paint.Rect, d dialog, choices ...string) int {
	if s.IsOpen() && (area.W < 300 || area.H < 200) {
		return -1
	}
	height := float64(dialogHeight)
	if d.hasSound {
		height += choiceHeight
	}
	d.area, d.card = area, paint.Box(area.Centre(), min(dialogWidth, area.W-16), min(height, area.H-8))
	d.words = d.card.Inset(14, 14)
	if d.hasSound {
		s.soundControls(f, d.words.CutBottom(f.ButtonHeight()).Inset(3, 0))
		d.words.CutBottom(10)
	}
	row, made := d.words.CutBottom(choiceHeight), -1
	width := row.W / float64(len(choices))
	for i, label := range choices {
		place := row.CutLeft(width).Inset(3, 0)
		if i == 0 && !s.IsEditing() { // The editor needs the arrows and Enter.
			f.Suggest(place)
		}
		if f.Toggle(label, place, i == 0) {
			made = i
		}
	}
	s.dialog = d
	return made
}

func (s *stage) spoken() string {
	if s.dialog.title == "" {
		return ""
	}
	return s.dialog.title + ". " + s.dialog.text + " "
}

func (d *dialog) draw(c *paint.Canvas) {
	if d.title == "" {
		return
	}
	c.Fill(d.area, paint.Night.Fade(0.55))
	c.Card(d.card, 12, 1.5, paint.Panel, paint.Edge)
	const titleHeight = 40
	room, font := d.words, paint.Font(14, paint.Paper).Centred()
	side := min(max(0, room.H-titleHeight-c.Measure(d.text, room.W, font).Y-8), 64)
	icon := paint.Box(room.CutTop(side).Centre(), side, side)
	if d.sprite == "ghost" {
		c.Sprite("ghost", icon, paint.White)
		c.Sprite("ghost-face", icon, paint.White)
	} else {
		c.Sprite(d.sprite, icon, paint.Amber)
	}
	c.Text(d.title, room.CutTop(titleHeight), paint.Font(26, paint.Amber).Bold().Centred())
	c.Paragraph(d.text, &room, font)
}
