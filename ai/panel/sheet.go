package panel

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A sheet is a list to choose from, perhaps under a text field. Every menu and question of the editor is one.
type sheet struct {
	title, help string
	field       *ui.Field
	isPalette   bool // Its docs are long, and the current one is spelt out under the list.
	// list makes the choices, and is asked again whenever the text changes.
	list func(text string) []choice
	// back, if set, is what cancelling does besides shutting the sheet.
	back func()

	choices ui.Memo[sheetText, []choice]
	current int
	scroll  float64

	rect, header, body, about paint.Rect
}

type sheetText struct{ text, word string }

// A choice is a row of a sheet.
type choice struct {
	label, tag, doc string
	color           paint.Color // Of the tag.
	do              func()
	staysOpen       bool
}

func fixed(choices ...choice) func(string) []choice { return func(string) []choice { return choices } }

const choiceHeight = 40

func (s *sheet) rows() []choice {
	var typed sheetText
	if s.field != nil {
		typed = sheetText{s.field.Text(), s.field.Word()}
	}
	return s.choices.Get(typed, func() []choice {
		s.current, s.scroll = 0, 0
		return s.list(typed.text)
	})
}

// update returns what to do once the sheet is shut, or nil while it stays open. entered is Enter on the screen's keys.
func (s *sheet) update(f *ui.Frame, rect paint.Rect, entered bool) (then func()) {
	f.ClaimAll()
	s.rect = rect
	room := rect.Inset(8, 6)
	s.header = room.CutTop(buttonHeight)
	cancelled := f.Button("×", s.header.CutRight(buttonHeight+6)) || f.Struck(ebiten.KeyEscape)
	if s.help != "" {
		s.header.H += room.CutTop(min(f.Canvas.Measure(s.help, room.W, label()).Y+4, room.H*0.45)).H
	}
	if s.field != nil {
		s.field.Update(f, room.CutTop(34).Inset(0, 3))
	}
	rows := s.rows()
	s.about = paint.Rect{}
	if s.isPalette && room.H > 3*choiceHeight {
		s.about = room.CutBottom(min(math.Floor(room.H/choiceHeight)-1, 4) * factHeight)
	}
	s.body = room
	switch picked := s.pick(f, len(rows), entered); {
	case cancelled && s.back != nil:
		return s.back
	case cancelled:
		return func() {}
	case picked && rows[s.current].staysOpen:
		rows[s.current].do()
	case picked:
		return rows[s.current].do
	}
	return nil
}

// pick moves through the rows, and reports whether the current one has been chosen.
func (s *sheet) pick(f *ui.Frame, count int, entered bool) bool {
	if count == 0 {
		return false
	}
	before := s.current
	if f.Repeated(ebiten.KeyDown) || f.Struck(ebiten.KeyTab) {
		s.current = (s.current + 1) % count
	}
	if f.Repeated(ebiten.KeyUp) {
		s.current = (s.current + count - 1) % count
	}
	if top := float64(s.current) * choiceHeight; s.current != before {
		s.scroll = min(max(s.scroll, top+choiceHeight-s.body.H), top)
	}
	s.scroll -= f.Wheel(s.body)*choiceHeight + f.Drag(s.body).Y
	s.scroll = max(0, min(s.scroll, float64(count)*choiceHeight-s.body.H))
	under := int((f.Cursor.Y - s.body.Y + s.scroll) / choiceHeight)
	isOver := s.body.Contains(f.Cursor) && under < count
	if isOver && (f.Moved() || f.Clicked(s.body)) {
		s.current = under
	}
	return isOver && f.Clicked(s.body) || entered || f.Struck(ebiten.KeyEnter, ebiten.KeyNumpadEnter)
}

func (s *sheet) draw(c *paint.Canvas) {
	c.Card(s.rect, 6, 1, paint.Ink, paint.Edge)
	header := s.header
	c.Text(s.title, header.CutTop(buttonHeight), paint.Font(13.5, paint.Paper).Bold())
	header.W = s.body.W
	c.Paragraph(s.help, &header, label())
	if s.field != nil {
		s.field.Draw(c)
	}
	rows := s.rows()
	if len(rows) == 0 {
		c.Text("Nothing matches.", paint.R(s.body.X, s.body.Y, s.body.W, choiceHeight), label().Centred())
		return
	}
	c.Within(s.body, func() {
		for i, row := range rows {
			place := paint.R(s.body.X, s.body.Y+float64(i)*choiceHeight-s.scroll, s.body.W-6, choiceHeight)
			if place.Overlaps(s.body) {
				row.draw(c, place, i == s.current)
			}
		}
	})
	if whole := float64(len(rows)) * choiceHeight; whole > s.body.H {
		c.Round(paint.R(s.body.Max().X-3, s.body.Y+s.scroll/whole*s.body.H, 3, s.body.H*s.body.H/whole), 1.5, paint.Dim)
	}
	if about := s.about; about.H > 0 {
		c.Fill(about.CutTop(1), paint.Edge)
		about.H += 2
		c.Paragraph(rows[s.current].doc, &about, value())
	}
}

func (row choice) draw(c *paint.Canvas, place paint.Rect, isCurrent bool) {
	if isCurrent {
		c.Card(place.Inset(0, 1), 5, 1, paint.Raised, paint.Amber)
	}
	place = place.Inset(6, 4)
	if row.doc != "" {
		c.Text(row.doc, place.CutBottom(15), label())
	}
	c.Flow(row.label, &place, paint.Font(13, paint.Paper).Bold(), 8)
	if place.W > 24 {
		c.Text(row.tag, place, paint.Font(11.5, row.color).Right())
	}
}
