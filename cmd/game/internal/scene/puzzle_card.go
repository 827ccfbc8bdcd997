package scene

import (
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A card is text that scrolls if it must, over some buttons. It is written afresh each frame, between begin and end.
type card struct {
	rect, text paint.Rect
	fontSize   float64
	entries    []cardEntry
	buttons    ui.Rows
	height     float64 // Of the entries.
	scroll     float64
}

// A cardEntry is a paragraph, or with a value a row of a table.
type cardEntry struct {
	text, value, note string
	font              paint.Style
	bar               float64 // How much of the row is shaded.
}

const paragraphGap, tableGap = 6, 3

func (k *card) begin(f *ui.Frame, rect paint.Rect) {
	k.rect, k.text, k.entries = rect, rect.Inset(12, 6), k.entries[:0]
	k.buttons = f.RowsAtBottom(&k.text)
	k.fontSize = 14
	if k.text.H < 250 {
		k.fontSize = 13
	}
}

func (k *card) font(color paint.Color) paint.Style { return paint.Font(k.fontSize, color) }

func (k *card) add(e cardEntry) { k.entries = append(k.entries, e) }

func (k *card) say(text string, color paint.Color) { k.add(cardEntry{text: text, font: k.font(color)}) }

func (k *card) headline(text string, color paint.Color) {
	k.add(cardEntry{text: text, font: paint.Font(k.fontSize+4, color).Bold()})
}

// offer shows a button under the text, and reports whether it has been pressed.
func (k *card) offer(label string) bool { return k.buttons.Toggle(label, false) }

// suggest is offer for what most players will want next.
func (k *card) suggest(label string) bool { return k.buttons.Toggle(label, true) }

// end fits the text to the room that the buttons have left, and scrolls it.
func (k *card) end(f *ui.Frame) {
	const wheelStep = 30
	k.height = -paragraphGap
	for _, e := range k.entries {
		k.height += e.height(f.Canvas, k.text.W)
	}
	if k.height > k.text.H && k.offer("More") {
		k.readOn()
	}
	k.scroll -= f.Drag(k.rect).Y + wheelStep*f.Wheel(k.rect)
	k.scroll = max(0, min(k.scroll, k.height-k.text.H))
}

// unread is the height of what is below the part on show.
func (k *card) unread() float64 { return max(0, k.height-k.text.H-k.scroll) }

// readOn scrolls by most of what is on show, or from the end back to the top.
func (k *card) readOn() {
	if k.unread() == 0 {
		k.scroll = 0
	} else {
		k.scroll += 0.8 * k.text.H
	}
}

func (k *card) draw(c *paint.Canvas) {
	c.Fill(k.rect, paint.Panel)
	c.Within(k.text.Inset(-4, 0), func() {
		room := paint.R(k.text.X, k.text.Y-k.scroll, k.text.W, k.height+paragraphGap)
		for _, e := range k.entries {
			e.draw(c, room.CutTop(e.height(c, room.W)))
		}
	})
	if share := k.text.H / k.height; k.height > k.text.H {
		c.Round(paint.R(k.text.Max().X+5, k.text.Y+k.scroll*share, 4, k.text.H*share), 2, paint.Dim)
	}
}

func (e cardEntry) height(c *paint.Canvas, width float64) float64 {
	if e.value != "" {
		return e.font.Leading() + tableGap
	}
	return c.Measure(e.text, width, e.font).Y + paragraphGap
}

func (e cardEntry) draw(c *paint.Canvas, row paint.Rect) {
	if e.value == "" {
		c.Paragraph(e.text, &row, e.font)
		return
	}
	row.CutBottom(tableGap)
	c.Fill(paint.R(row.X-3, row.Y, (row.W+6)*e.bar, row.H), paint.Orange.Fade(0.35))
	if e.note != "" {
		c.Text(e.note, row.CutRight(row.W/3), paint.Font(e.font.Size, paint.Dim).Right())
	}
	c.Text(e.value, row.CutRight(c.Width(e.value, e.font.Bold())+8), e.font.Bold().Right())
	c.Text(e.text, row, e.font)
}
