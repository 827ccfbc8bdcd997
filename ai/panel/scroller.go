package panel

import (
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A scroller shows part of something long. The wheel and a drag move it.
type scroller struct {
	rect           paint.Rect
	length, offset float64
}

const scrollPerNotch, scrollBarRoom = 40, 6

func (s *scroller) update(f *ui.Frame, rect paint.Rect, length float64) {
	s.rect, s.length = rect, length
	s.offset -= f.Wheel(rect)*scrollPerNotch + f.Drag(rect).Y
	s.offset = max(0, min(s.offset, length-rect.H))
}

// reveal scrolls no further than it must to show a strip, or the top of one that is too high.
func (s *scroller) reveal(top, height float64) {
	s.offset = min(max(s.offset, top+height-s.rect.H), top)
}

// strip is where a part of the whole is on the screen.
func (s *scroller) strip(top, height float64) paint.Rect {
	return paint.R(s.rect.X, s.rect.Y+top-s.offset, s.rect.W-scrollBarRoom, height)
}

// visible is what is on show of a strip. Its height is 0 if that is nothing.
func (s *scroller) visible(strip paint.Rect) paint.Rect {
	strip.CutTop(max(0, s.rect.Y-strip.Y))
	strip.CutBottom(max(0, strip.Max().Y-s.rect.Max().Y))
	return strip
}

func (s *scroller) drawBar(c *paint.Canvas) {
	if r := s.rect; s.length > r.H {
		c.Round(paint.R(r.Max().X-3, r.Y+s.offset/s.length*r.H, 3, r.H*r.H/s.length), 1.5, paint.Dim)
	}
}
