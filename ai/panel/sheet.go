package panel

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A sheet is a list to choose from, perhaps under a text field. Every menu and question of the panels is one.
type sheet struct {
	title, help string
	field       *ui.Field
	// hidesKeys keeps the keys off a touch screen until the field is tapped, for a list that is mostly just read.
	hidesKeys bool
	// list makes the choices, and is asked again whenever the text changes.
	list func(text string) []choice
	// back, if set, is what cancelling does besides shutting the sheet.
	back func()

	choices ui.Memo[sheetText, []choice]
	current int
	body    scroller

	rect, titleRect, helpRect paint.Rect
	helpScrolls               bool      // There is no room for it above the list, so it comes after.
	tops                      []float64 // Of each row in the body, and then of what follows the last.
}

type sheetText struct{ text, word string }

// A choice is a row of a sheet.
type choice struct {
	label, tag, doc string
	color           paint.Color // Of the tag.
	do              func()
	staysOpen       bool
	isOn            func() bool // If set, the row is a switch, and its tag says which way.
}

func fixed(choices ...choice) func(string) []choice { return func(string) []choice { return choices } }

func (s *sheet) rows() []choice {
	var typed sheetText
	if s.field != nil {
		typed = sheetText{s.field.Text(), s.field.Word()}
	}
	return s.choices.Get(typed, func() []choice {
		s.current, s.body.offset, s.tops = 0, 0, nil
		return s.list(typed.text)
	})
}

// showsKeys reports whether it has a keyboard on the screen. A nil sheet has none.
func (s *sheet) showsKeys(f *ui.Frame) bool {
	return s != nil && s.field != nil && f.ByTouch() && !s.hidesKeys
}

// update returns what to do once the sheet is shut, or nil while it stays open.
func (s *sheet) update(f *ui.Frame, rect paint.Rect) (then func()) {
	f.ClaimAll()
	s.rect = rect
	room := rect.Inset(8, 6)
	s.titleRect = room.CutTop(f.ButtonHeight())
	cancelled := shutButton(f, &s.titleRect) || f.Struck(ebiten.KeyEscape)
	entered := f.Struck(ebiten.KeyEnter, ebiten.KeyNumpadEnter)
	if s.field != nil && s.updateField(f, &room) {
		entered = true
	}
	s.layOutBody(f, room)
	picked := len(s.rows()) > 0 && (s.pick(f) || entered)
	switch {
	case cancelled && s.back != nil:
		return s.back
	case cancelled:
		return func() {}
	case picked && s.rows()[s.current].staysOpen:
		s.rows()[s.current].do()
	case picked:
		return s.rows()[s.current].do
	}
	return nil
}

const fieldHeight, leastKeysWidth, leastListWidth = 36, 324, 190

// updateField cuts the field and its keys off the room, and reports whether their Enter was pressed.
func (s *sheet) updateField(f *ui.Frame, room *paint.Rect) (entered bool) {
	if !s.showsKeys(f) {
		place := room.CutTop(fieldHeight).Inset(0, 3)
		s.field.Update(f, place)
		s.hidesKeys = s.hidesKeys && !(f.ByTouch() && f.Target("Search", place))
		return false
	}
	var field, keys paint.Rect
	if room.W >= leastKeysWidth+leastListWidth && room.H < 3*ui.KeysHeight { // The list goes beside them.
		keys = room.CutRight(max(leastKeysWidth, room.W*0.55))
		field = keys.CutTop(fieldHeight)
		keys.H = min(keys.H, 1.1*ui.KeysHeight)
	} else {
		field, keys = room.CutTop(fieldHeight), room.CutBottom(ui.KeysHeight)
	}
	s.field.Update(f, field.Inset(0, 3))
	return s.field.Keys(f, keys)
}

func (s *sheet) layOutBody(f *ui.Frame, room paint.Rect) {
	rows, width := s.rows(), room.W-scrollBarRoom
	if s.tops == nil || room.W != s.body.rect.W {
		s.tops = make([]float64, len(rows)+1)
		for i, row := range rows {
			s.tops[i+1] = s.tops[i] + row.height(f.Canvas, width)
		}
	}
	length, helpHeight := s.tops[len(rows)], heightOf(f.Canvas, s.help, width, label())+4
	s.helpScrolls = helpHeight > room.H*0.45
	if s.helpScrolls {
		s.body.update(f, room, length+helpHeight)
		s.helpRect = s.body.strip(length, helpHeight)
	} else {
		s.helpRect = room.CutTop(helpHeight)
		s.body.update(f, room, length)
	}
}

func (s *sheet) place(row int) paint.Rect {
	return s.body.strip(s.tops[row], s.tops[row+1]-s.tops[row])
}

// pick moves through the rows, and reports whether one has been clicked.
func (s *sheet) pick(f *ui.Frame) (clicked bool) {
	rows, move := s.rows(), 0
	switch {
	case f.Repeated(ebiten.KeyUp), f.Struck(ebiten.KeyTab) && f.Shift():
		move = -1
	case f.Repeated(ebiten.KeyDown), f.Struck(ebiten.KeyTab):
		move = 1
	}
	if move != 0 {
		s.current = (s.current + len(rows) + move) % len(rows)
		s.body.reveal(s.tops[s.current], s.place(s.current).H)
	}
	for i, row := range rows {
		place := s.body.visible(s.place(i))
		if place.H < leastTarget {
			continue
		}
		if f.Target(row.label, place) {
			s.current, clicked = i, true
		} else if f.Moved() && !f.ByTouch() && place.Contains(f.Cursor) {
			s.current = i
		}
	}
	return clicked
}

// hasRoomBesideSheet reports whether a sheet can share a panel with its diagram, rather than cover it all.
func hasRoomBesideSheet(panel paint.Rect) bool { return panel.W >= 550 && panel.H >= 360 }

// cutSheet takes a sheet's room off the right of a diagram's.
func cutSheet(room *paint.Rect) paint.Rect {
	place := room.CutRight(max(room.W*0.38, 290))
	room.CutRight(4)
	return place
}

// A sheetHost is a panel that has at most one sheet open.
type sheetHost struct {
	sheet     *sheet
	isCovered bool // In this frame the sheet has the whole panel.
}

// updateSheet does what is chosen, which may open another.
func (h *sheetHost) updateSheet(f *ui.Frame, rect paint.Rect) {
	if then := h.sheet.update(f, rect); then != nil {
		h.sheet = nil
		then()
	}
}

// isPlaced is false of a sheet that has only just opened.
func (h *sheetHost) isPlaced() bool { return h.sheet != nil && h.sheet.rect.W > 0 }

func (h *sheetHost) hidesPanel() bool { return h.isCovered && h.isPlaced() }

func (h *sheetHost) drawSheet(c *paint.Canvas) {
	if h.isPlaced() {
		h.sheet.draw(c)
	}
}
