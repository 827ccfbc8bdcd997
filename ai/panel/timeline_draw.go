package panel

import "github.com/porta/porta/ai/panel/paint"

func (t *timeline) draw(c *paint.Canvas, p *Panel) {
	if t.rect.H == 0 {
		return
	}
	c.Fill(t.rect, paint.Panel)
	c.Fill(paint.R(t.rect.X, t.rect.Y, t.rect.W, 1), paint.Raised)
	if trouble := p.Past.Trouble(); trouble != nil {
		text := t.trouble.Get(trouble, func() string { return troubleText(trouble) })
		font := paint.Font(11.5, paint.Amber)
		width := t.rect.W - 24
		room := paint.Box(t.rect.Centre(), width, min(heightOf(c, text, width, font), t.rect.H))
		c.Paragraph(text, &room, font)
		return
	}
	oldest, newest := p.Past.Span()
	r := reach{(newest - oldest) / stepsPerSecond, p.Past.IsFull()}
	font := label()
	if r.isCapped {
		font.Color = paint.Amber
	}
	c.Text(t.reachText.Get(r, r.String), t.reach, font)

	m := position{seeking: p.IsSeeking(), searching: p.IsSearching()}
	m.olderTrees = p.Past.IsBeforeEdit() && !m.seeking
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
	if t.isNarrow {
		font = font.Right()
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
