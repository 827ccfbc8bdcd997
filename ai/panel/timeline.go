package panel

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// Times are told as if the game took Ebitengine's usual steps a second.
const stepsPerSecond = 60

// timeline is the bar that moves the game through its Past.
type timeline struct {
	rect, track, reach, status paint.Rect
	grip                       paint.Rect // Where the track can be taken hold of.
	isNarrow                   bool

	reachText  ui.Memo[reach, string]
	statusText ui.Memo[position, string]
	trouble    ui.Memo[error, string]
}

// On a narrower timeline the words go above the track, and not beside it.
const leastWidthForOneLine = 600

// Timeline shows the timeline at the bottom of an area, and cuts that off, if there is a Past. The keys < and >
// move it by a step, Page Up and Page Down by a second, and End to the present. An empty area hides it.
func (p *Panel) Timeline(f *ui.Frame, area *paint.Rect) {
	t := &p.timeline
	t.rect = paint.Rect{}
	if p.Past == nil || area.H == 0 {
		return
	}
	isNarrow := area.W < leastWidthForOneLine
	height := f.ButtonHeight() + 4
	if isNarrow {
		height = max(height, 40)
	}
	t.rect = area.CutBottom(height)
	if p.Past.Trouble() != nil {
		return
	}
	row := t.rect.Inset(10, 2)
	move := timelineButtons(f, &row, p)
	t.grip = row
	if isNarrow {
		words := row.Inset(6, 0)
		words.H = factHeight
		t.reach = words.CutLeft(82)
		t.status = words
		row.CutTop(factHeight)
	} else {
		t.status, t.reach = row.CutRight(158).Inset(6, 0), row.CutLeft(96).Inset(6, 0)
		t.grip = row
	}
	t.track, t.isNarrow = row.Inset(10, 0), isNarrow

	way := f.Surface("Timeline", t.grip).Way
	move += int(way.X + way.Y*stepsPerSecond)
	if move != 0 {
		p.Seek(p.Goal() + move)
	}
	if grip := t.grip.Inset(0, -2); (f.Down(grip) || f.Clicked(grip)) && t.track.W > 0 {
		oldest, newest := p.Past.Span()
		p.Seek(oldest + int(math.Round((f.Cursor.X-t.track.X)/t.track.W*float64(newest-oldest))))
	}
}

// timelineButtons cuts them off the ends of a row, and returns how many steps they and their keys ask to move.
func timelineButtons(f *ui.Frame, row *paint.Rect, p *Panel) (move int) {
	const width = 34
	move = f.Typed('>') - f.Typed('<')
	if f.Button("<", row.CutLeft(width)) {
		move--
	}
	row.CutLeft(4)
	if f.Button(">", row.CutLeft(width)) {
		move++
	}
	if f.Repeated(ebiten.KeyPageUp) {
		move -= stepsPerSecond
	}
	if f.Repeated(ebiten.KeyPageDown) {
		move += stepsPerSecond
	}

	label := "Now"
	if p.Past.IsRecording() {
		label = "End"
	}
	_, newest := p.Past.Span()
	place, isBehind := row.CutRight(f.ButtonWidth(label, row.H)), p.Goal() < newest || p.IsSearching()
	if f.NextIf(isBehind, label, &place, false) || isBehind && f.Pressed(ebiten.KeyEnd) {
		p.Seek(newest)
	}
	return move
}
