package scene

import (
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

func (s *stage) soundControls(f *ui.Frame, row paint.Rect) {
	f.Toggle("Sound: on (M)", row.CutLeft(110), false)
	row.CutLeft(8)
	f.Slider(row.Inset(0, 3), 5, 10)
}
