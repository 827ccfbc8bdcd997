package ui

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
)

// Field is a line of text being typed. While it is updated, it has the whole keyboard.
type Field struct {
	Placeholder string

	text     string
	caret    int
	selected bool // All of it, so that typing replaces it.
	start    int  // Of what fits in the box.
	rect     paint.Rect
	page     int // Of the keys on the screen.
}

// Text is what has been typed.
func (t *Field) Text() string { return t.text }

// Set replaces the text, and selects all of it or none.
func (t *Field) Set(text string, selected bool) {
	t.text, t.caret, t.selected, t.start = text, len(text), selected && text != "", 0
}

// Insert types some text.
func (t *Field) Insert(text string) {
	if t.selected {
		t.Set("", false)
	}
	t.text, t.caret = t.text[:t.caret]+text+t.text[t.caret:], t.caret+len(text)
}

// Word is the name, or part of one, just before the caret.
func (t *Field) Word() string {
	isInName := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_@$", r) }
	return t.text[len(strings.TrimRightFunc(t.text[:t.caret], isInName)):t.caret]
}

// Complete puts a name in place of [Field.Word].
func (t *Field) Complete(name string) {
	t.remove(t.caret-len(t.Word()), t.caret)
	t.Insert(name)
}

func (t *Field) remove(from, to int) {
	if t.selected {
		from, to = 0, len(t.text)
	}
	t.text, t.caret, t.selected = t.text[:from]+t.text[to:], from, false
}

func (t *Field) moveTo(offset int) { t.caret, t.selected = offset, false }

func (t *Field) before() int {
	_, size := utf8.DecodeLastRuneInString(t.text[:t.caret])
	return t.caret - size
}

func (t *Field) after() int {
	_, size := utf8.DecodeRuneInString(t.text[t.caret:])
	return t.caret + size
}

func fieldFont() paint.Style { return paint.Font(13.5, paint.Paper) }

const fieldInset = 7

// Update takes in the frame's typing, and a click that places the caret.
func (t *Field) Update(f *Frame, rect paint.Rect) {
	f.ClaimAll()
	if len(f.input.Typed) > 0 && !f.Control() && !f.blocked {
		t.Insert(string(f.input.Typed))
	}
	switch {
	case f.Repeated(ebiten.KeyBackspace):
		t.remove(t.before(), t.caret)
	case f.Repeated(ebiten.KeyDelete):
		t.remove(t.caret, t.after())
	case f.Repeated(ebiten.KeyLeft):
		t.moveTo(t.before())
	case f.Repeated(ebiten.KeyRight):
		t.moveTo(t.after())
	case f.Struck(ebiten.KeyHome):
		t.moveTo(0)
	case f.Struck(ebiten.KeyEnd):
		t.moveTo(len(t.text))
	case f.Control() && f.StruckLetter() == 'a':
		t.Set(t.text, true)
	case f.Clicked(rect):
		t.moveTo(t.offsetAt(f.Canvas, f.Cursor.X-rect.X-fieldInset))
	}
	t.rect = rect
}

func (t *Field) offsetAt(c *paint.Canvas, x float64) int {
	nearest, least := len(t.text), math.Abs(c.Width(t.text[t.start:], fieldFont())-x)
	for i := range t.text[t.start:] {
		if distance := math.Abs(c.Width(t.text[t.start:][:i], fieldFont()) - x); distance < least {
			nearest, least = t.start+i, distance
		}
	}
	return nearest
}

// scroll keeps the caret in the box.
func (t *Field) scroll(c *paint.Canvas, width float64) {
	t.start = t.caret
	for room := width - 2*fieldFont().Size; t.start > 0; {
		_, size := utf8.DecodeLastRuneInString(t.text[:t.start])
		if room -= c.Width(t.text[t.start-size:t.start], fieldFont()); room < 0 {
			return
		}
		t.start -= size
	}
}

// Draw draws the field where it was last updated.
func (t *Field) Draw(c *paint.Canvas) {
	c.Card(t.rect, 5, 1, paint.Night, paint.Amber)
	line := t.rect.Inset(fieldInset, 5)
	t.scroll(c, line.W)
	caret := c.Width(t.text[t.start:t.caret], fieldFont())
	if t.selected {
		c.Fill(paint.R(line.X, line.Y, caret, line.H), paint.Edge)
	}
	if t.text == "" {
		c.Text(t.Placeholder, line.Inset(3, 0), paint.Font(12.5, paint.Dim))
	}
	c.Text(t.text[t.start:], line, fieldFont())
	c.Fill(paint.R(line.X+caret, line.Y, 1.5, line.H), paint.Amber)
}
