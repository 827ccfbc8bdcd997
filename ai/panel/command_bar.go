package panel

import (
	"slices"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A commandBar is the buttons at the top of a panel. Those that it has no room for are in a sheet, under More.
type commandBar struct {
	commands []*command
	shut     *command // Its button is at the top right.

	shown, spare []*command
}

// A panel that is lower than this has one row of buttons, and otherwise two.
const leastHeightForTwoRows = 330

// update cuts the buttons off the top of a panel, and does what is asked for. That shuts the host's sheet.
func (b *commandBar) update(f *ui.Frame, room *paint.Rect, host *sheetHost, takesKeys bool) {
	namesKeys := b.arrange(f, *room)
	var chosen func()
	rows := f.RowsAtTop(room)
	if b.shut.isOffered() && f.Last(b.shut.label(namesKeys), rows.Room(0), false) {
		chosen = b.shut.do
	}
	for _, c := range b.shown {
		if rows.ToggleIf(c.isUsable(), c.label(namesKeys), c.isLit()) {
			chosen = c.do
		}
	}
	if struck := b.struck(f); struck != nil && takesKeys {
		chosen = struck.do
	}
	if len(b.spare) > 0 && rows.Toggle(moreLabel, false) {
		host.sheet = sheetOf("More", b.spare, f.Device() == ui.Keyboard)
	}
	if chosen != nil {
		host.sheet = nil
		chosen()
	}
}

const moreLabel = "More…"

func (b *commandBar) struck(f *ui.Frame) *command {
	isStruck := func(c *command) bool { return c.struck != nil && c.struck(f) && c.isOffered() && c.isUsable() }
	if i := slices.IndexFunc(b.commands, isStruck); i >= 0 {
		return b.commands[i]
	}
	if isStruck(b.shut) {
		return b.shut
	}
	return nil
}

// arrange sorts the commands into shown and spare, and reports whether there is room for buttons to name their keys.
func (b *commandBar) arrange(f *ui.Frame, room paint.Rect) (namesKeys bool) {
	b.shown, b.spare = b.shown[:0], b.spare[:0]
	for _, c := range b.commands {
		if c.isOffered() {
			b.shown = append(b.shown, c)
		}
	}
	if b.fits(f, room, true) {
		return true
	}
	for i := len(b.shown) - 1; i >= 0 && !b.fits(f, room, false); i-- {
		if c := b.shown[i]; !c.isMain {
			b.shown, b.spare = slices.Delete(b.shown, i, i+1), slices.Insert(b.spare, 0, c)
		}
	}
	return false
}

func (b *commandBar) fits(f *ui.Frame, room paint.Rect, namesKeys bool) bool {
	rows, left := 1, room.W
	add := func(label string) {
		width := f.ButtonWidth(label, f.ButtonHeight())
		if width > left {
			rows, left = rows+1, room.W
		}
		left -= width
	}
	if b.shut.isOffered() {
		add(b.shut.label(namesKeys))
	}
	for _, c := range b.shown {
		add(c.label(namesKeys))
	}
	if len(b.spare) > 0 {
		add(moreLabel)
	}
	return rows == 1 || rows == 2 && room.H >= leastHeightForTwoRows
}
