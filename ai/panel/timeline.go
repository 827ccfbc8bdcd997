package panel

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

const (
	timelineHeight = 28
	// Times are told as if the game took Ebitengine's usual steps a second.
	stepsPerSecond = 60
)

// timeline is the bar that moves the game through its Past.
type timeline struct {
	rect, track, reach, status paint.Rect
	sought                     sought

	reachText  ui.Memo[reach, string]
	statusText ui.Memo[position, string]
	trouble    ui.Memo[error, string]
}

// Timeline shows the timeline at the bottom of an area, and cuts that off, if there is a Past. The keys < and >
// move it by a step, Page Up and Page Down by a second, and End to the present. An empty area hides it.
func (p *Panel) Timeline(f *ui.Frame, area *paint.Rect) {
	t := &p.timeline
	t.rect = paint.Rect{}
	if p.Past == nil || area.H == 0 {
		return
	}
	t.rect = area.CutBottom(timelineHeight)
	if p.Past.Trouble() != nil {
		return
	}
	row := t.rect.Inset(10, 3)
	oldest, newest := p.Past.Span()
	move := f.Typed('>') - f.Typed('<')
	if f.Button("<", row.CutLeft(30)) {
		move--
	}
	row.CutLeft(4)
	if f.Button(">", row.CutLeft(30)) {
		move++
	}
	if f.Repeated(ebiten.KeyPageUp) {
		move -= stepsPerSecond
	}
	if f.Repeated(ebiten.KeyPageDown) {
		move += stepsPerSecond
	}
	if move != 0 {
		p.Seek(p.Goal() + move)
	}

	label := "Now"
	if p.Past.IsRecording() {
		label = "End"
	}
	place := row.CutRight(f.ButtonWidth(label, row.H))
	if isBehind := p.Goal() < newest || p.IsSearching(); f.NextIf(isBehind, label, &place, false) || isBehind && f.Pressed(ebiten.KeyEnd) {
		p.Seek(newest)
	}
	t.status, t.reach = row.CutRight(158).Inset(6, 0), row.CutLeft(108).Inset(6, 0)
	t.track = row.Inset(8, 0)
	if grip := t.track.Inset(-8, -3); (f.Down(grip) || f.Clicked(grip)) && t.track.W > 0 {
		p.Seek(oldest + int(math.Round((f.Cursor.X-t.track.X)/t.track.W*float64(newest-oldest))))
	}
}

func (t *timeline) draw(c *paint.Canvas, p *Panel) {
	if t.rect.H == 0 {
		return
	}
	c.Fill(t.rect, paint.Panel)
	c.Fill(paint.R(t.rect.X, t.rect.Y, t.rect.W, 1), paint.Raised)
	if trouble := p.Past.Trouble(); trouble != nil {
		c.Text(t.trouble.Get(trouble, func() string { return troubleText(trouble) }), t.rect.Inset(12, 0), paint.Font(11.5, paint.Amber))
		return
	}
	oldest, newest := p.Past.Span()
	r := reach{(newest - oldest) / stepsPerSecond, p.Past.IsFull()}
	font := label().Right()
	if r.isCapped {
		font.Color = paint.Amber
	}
	c.Text(t.reachText.Get(r, r.String), t.reach, font)

	m := position{seeking: p.IsSeeking(), searching: p.IsSearching(), olderTrees: p.Past.IsBeforeEdit() && !p.IsSeeking()}
	if p.Paused || p.Past.IsPast() {
		m.step, m.back = p.Goal(), newest-p.Goal()
	}
	if !p.Paused { // Steps would pass too quickly to read.
		m.step, m.back = 0, (m.back+stepsPerSecond-1)/stepsPerSecond*stepsPerSecond
	}
	m.paused, m.isRecording = p.Paused, p.Past.IsRecording()
	font, color := label(), paint.Violet
	if m.back > 0 || m.searching || m.olderTrees {
		font.Color, color = paint.Amber, paint.Amber
	}
	c.Text(t.statusText.Get(m, m.String), t.status, font)
	t.drawTrack(c, p, color)
}

func (t *timeline) drawTrack(c *paint.Canvas, p *Panel, color paint.Color) {
	oldest, newest := p.Past.Span()
	middle, steps := t.track.Centre().Y, max(1, newest-oldest)
	at := func(step int) paint.Vec {
		return paint.V(t.track.Max().X-t.track.W*float64(newest-step)/float64(steps), middle)
	}
	knob := at(p.Goal())
	c.Round(paint.R(t.track.X, middle-3, t.track.W, 6), 3, paint.Raised)
	c.Round(paint.R(t.track.X, middle-3, knob.X-t.track.X, 6), 3, color.Mix(paint.Raised, 0.55))
	// Changes that would be under two pixels apart share a mark.
	apart := max(1, 2*steps/max(1, int(t.track.W)))
	for step, ok := p.Past.NextChange(oldest); ok; step, ok = p.Past.NextChange(step - step%apart + apart) {
		c.Fill(paint.Box(at(step), 1, 10), paint.Mint.Fade(0.7))
	}
	if p.IsSeeking() {
		c.Disc(at(max(oldest, p.Past.Now())), 4, paint.Paper)
	}
	c.Disc(knob, 7, color)
}
