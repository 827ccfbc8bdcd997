package ui

import "github.com/porta/porta/ai/panel/paint"

// A canvas cannot count on calling up a phone's own keyboard, and that hides the signs that scripts need.

// KeysHeight is the room that [Field.Keys] wants.
const KeysHeight = 4 * 34

const smallLetters, capitals, signs = 0, 1, 2

func keyRows(page int) [3]string {
	switch page {
	case capitals:
		return [3]string{"QWERTYUIOP", "ASDFGHJKL_", "ZXCVBNM{}."}
	case signs:
		return [3]string{"1234567890", "+-*/=<>!:;", "()&|?'\"@$,."}
	}
	return [3]string{"qwertyuiop", "asdfghjkl_", "zxcvbnm{}."}
}

// Keys shows a keyboard on the screen, for fingers, and reports whether its Enter was pressed.
func (t *Field) Keys(f *Frame, rect paint.Rect) (entered bool) {
	height := rect.H / 4
	for _, keys := range keyRows(t.page) {
		row := rect.CutTop(height)
		width := row.W / float64(len(keys))
		for i := range len(keys) {
			if f.Button(keys[i:i+1], row.CutLeft(width).Inset(1.5, 1.5)) {
				t.Insert(keys[i : i+1])
			}
		}
	}
	unit := rect.W / 10
	key := func(label string, units float64, on bool) bool {
		return f.Toggle(label, rect.CutLeft(units*unit).Inset(1.5, 1.5), on)
	}
	for page, label := range [...]string{smallLetters: "abc", capitals: "ABC", signs: "123"} {
		if key(label, 1, t.page == page) {
			t.page = page
		}
	}
	if key("Space", 2, false) {
		t.Insert(" ")
	}
	if key("◄", 1, false) {
		t.moveTo(t.before())
	}
	if key("►", 1, false) {
		t.moveTo(t.after())
	}
	if key("Erase", 1.5, false) {
		t.remove(t.before(), t.caret)
	}
	return key("Enter", 1.5, true)
}

// StartOnDigits has [Field.Keys] show digits and signs first.
func (t *Field) StartOnDigits() { t.page = signs }
