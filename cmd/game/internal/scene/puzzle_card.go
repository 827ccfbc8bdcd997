package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A card is pages of text, which scroll if they must.
type card struct {
	page, before page // before is the latest but the result.
	rect, text   paint.Rect
	entries      []entry
	height       float64 // Of the entries.
	scroll       float64
}

type page int

const (
	storyPage page = iota
	hintPage
	profilerPage
	resultPage
)

// An entry is a paragraph, or with a value a row of a table.
type entry struct {
	text, value, note string
	font              paint.Style
	bar               float64 // How much of the row is shaded.
}

const entryGap = 6

func (e entry) height(c *paint.Canvas, width float64) float64 {
	if e.value != "" {
		return e.font.Leading() + 3
	}
	return c.Measure(e.text, width, e.font).Y + entryGap
}

func (k *card) turnTo(p page) {
	k.page, k.scroll = p, 0
	if p != resultPage {
		k.before = p
	}
}

func (k *card) say(text string, font paint.Style) {
	k.entries = append(k.entries, entry{text: text, font: font})
}

// unread is the height of what is below the part on show.
func (k *card) unread() float64 { return max(0, k.height-entryGap-k.text.H-k.scroll) }

// layOut fits the entries to the room for text, and scrolls them.
func (k *card) layOut(f *ui.Frame, room paint.Rect) {
	k.text, k.height = room, 0
	for _, e := range k.entries {
		k.height += e.height(f.Canvas, room.W)
	}
	k.scroll -= f.Drag(room).Y + 30*f.Wheel(room)
	k.scroll = max(0, min(k.scroll, k.height-entryGap-room.H))
}

func (k *card) readOn() { k.scroll += min(k.unread(), 0.8*k.text.H) }

func (k *card) draw(c *paint.Canvas) {
	c.Fill(k.rect, paint.Panel)
	c.Fill(paint.R(k.rect.X, k.rect.Y, k.rect.W, 1), paint.Edge)
	c.Within(k.text.Inset(-4, 0), func() {
		room := paint.R(k.text.X, k.text.Y-k.scroll, k.text.W, k.height)
		for _, e := range k.entries {
			e.draw(c, room.CutTop(e.height(c, room.W)))
		}
	})
	if k.scroll+k.unread() > 0 {
		share := k.text.H / (k.height - entryGap)
		c.Round(paint.R(k.text.Max().X+5, k.text.Y+k.scroll*share, 4, k.text.H*share), 2, paint.Dim)
	}
}

func (e entry) draw(c *paint.Canvas, row paint.Rect) {
	if e.value == "" {
		c.Paragraph(e.text, &row, e.font)
		return
	}
	row.CutBottom(3)
	c.Fill(paint.R(row.X-3, row.Y, (row.W+6)*e.bar, row.H), paint.Orange.Fade(0.35))
	if e.note != "" {
		c.Text(e.note, row.CutRight(row.W*0.4), paint.Font(e.font.Size, paint.Dim).Right())
	}
	c.Text(e.value, row.CutRight(c.Width(e.value, e.font.Bold())+8), e.font.Bold().Right())
	c.Text(e.text, row, e.font)
}

const cardButtonHeight = 26

// updateCard handles the tabs, and fills the page that is open.
func (s *solving) updateCard(f *ui.Frame, rect paint.Rect) {
	k, room := &s.card, rect.Inset(12, 8)
	k.rect, k.entries = rect, k.entries[:0]
	tabs, actions := room.CutTop(cardButtonHeight), room.CutBottom(cardButtonHeight)
	names := []string{storyPage: "Story", hintPage: "Hints", profilerPage: "Profiler", resultPage: "Result"}
	if s.trial == nil || !s.trial.isTold {
		names = names[:resultPage]
	}
	for p, name := range names {
		if f.Next(name, &tabs, k.page == page(p)) {
			k.turnTo(page(p))
		}
	}
	s.cardKeys(f, page(len(names)))
	if k.unread() > 0 && f.Button("More", actions.CutRight(48)) {
		k.readOn()
	}

	font := paint.Font(14, paint.Paper)
	if room.W < 420 || room.H < 200 {
		font.Size = 12.5
	}
	button := func(label string, lit bool) bool { return f.Next(label, &actions, lit) }
	switch k.page {
	case storyPage:
		s.tellStory(font, button)
	case hintPage:
		s.tellHints(font, button)
	case profilerPage:
		s.tellCalls(font)
	case resultPage:
		s.tellResult(font, button)
	}
	k.layOut(f, room.Inset(0, 7))
}

func (s *solving) cardKeys(f *ui.Frame, pages page) {
	switch k := &s.card; {
	case f.Pressed(ebiten.KeyTab) && k.unread() > 0:
		k.readOn()
	case f.Pressed(ebiten.KeyTab):
		k.turnTo((k.page + 1) % pages)
	case f.Pressed(ebiten.KeyG) && k.page == profilerPage:
		k.turnTo(storyPage)
	case f.Pressed(ebiten.KeyG):
		k.turnTo(profilerPage)
	case f.Typed('?') > 0:
		s.giveHint()
	case f.Pressed(ebiten.KeyF4):
		s.replaceTree(s.puzzle.Starting.XML)
	case f.Pressed(ebiten.KeyF7):
		s.replaceTree(s.saved().Solution)
	}
}
