package panel

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A command is a button and its keys. Any of its funcs but do may be nil.
type command struct {
	name, key string
	do        func()
	struck    func(*ui.Frame) bool
	usable    func() bool // It is greyed out unless this is true,
	offered   func() bool // and left out unless this is.
	lit       func() bool
	isSwitch  bool // In a sheet, it shows whether it is on, and the sheet stays open.
	isMain    bool // It keeps its button however little room there is.

	withKey string
}

func (c *command) isUsable() bool  { return c.usable == nil || c.usable() }
func (c *command) isOffered() bool { return c.offered == nil || c.offered() }

func (c *command) isLit() bool { return c.lit != nil && c.lit() }

func (c *command) label(namesKey bool) string {
	if !namesKey || c.key == "" {
		return c.name
	}
	if c.withKey == "" {
		c.withKey = c.name + " (" + c.key + ")"
	}
	return c.withKey
}

// sheetOf lists the commands that can be used.
func sheetOf(title string, commands []*command, namesKeys bool) *sheet {
	var choices []choice
	for _, c := range commands {
		row := choice{label: c.name, color: paint.Dim, do: c.do, staysOpen: c.isSwitch}
		if c.isSwitch {
			row.isOn = c.lit
		}
		if namesKeys {
			row.tag = c.key
		}
		if c.isUsable() {
			choices = append(choices, row)
		}
	}
	return &sheet{title: title, list: fixed(choices...)}
}

func letter(wanted rune) func(*ui.Frame) bool {
	return func(f *ui.Frame) bool { return !f.Control() && f.StruckLetter() == wanted }
}

func control(wanted rune) func(*ui.Frame) bool {
	return func(f *ui.Frame) bool { return f.Control() && !f.Shift() && f.StruckLetter() == wanted }
}

func keys(wanted ...ebiten.Key) func(*ui.Frame) bool {
	return func(f *ui.Frame) bool { return f.Struck(wanted...) }
}

func shifted(wanted ebiten.Key) func(*ui.Frame) bool {
	return func(f *ui.Frame) bool { return f.Shift() && f.Repeated(wanted) }
}
