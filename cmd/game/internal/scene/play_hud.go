package scene

import (
	"fmt"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

// Each of a level's hints shows for this many steps.
const hintSteps = 10 * ecs.StepsPerSecond

// drawGoal fills the header: the doors so far, and the time left.
func (p *play) drawGoal(c *paint.Canvas) {
	p.drawHeading(c, p.level.Title)
	row, night := p.hud, p.night()
	open, doors := p.doorCount()
	figure{"doors shut", fmt.Sprint(doors-open, " of ", doors), paint.Mint}.draw(c, &row)

	left, color := (night.Dawn-night.Elapsed+ecs.StepsPerSecond-1)/ecs.StepsPerSecond, paint.Paper
	if left <= 15 {
		color = paint.Red
	}
	figure{"until dawn", fmt.Sprintf("%d:%02d", left/60, left%60), color}.draw(c, &row)
	if clock := row.CutLeft(min(row.W-6, 260)); clock.W > 80 {
		c.Sprite("moon", paint.Box(clock.CutLeft(22).Centre(), 16, 16), paint.Violet)
		c.Sprite("sun", paint.Box(clock.CutRight(24).Centre(), 19, 19), paint.Amber)
		c.Meter(paint.Box(clock.Centre(), clock.W-4, 8), float64(night.Elapsed)/float64(night.Dawn), paint.Amber)
		if par := p.level.Par; par > 0 {
			mark := clock.Min().Plus(2+(clock.W-4)*float64(par)/float64(night.Dawn), clock.H/2)
			c.Fill(paint.Box(mark, 2, 12), paint.Mint)
			c.Text("par", paint.Box(mark.Plus(0, 12), 30, 11), paint.Font(10.5, paint.Mint).Centred())
		}
	}
	if row.W > 200 {
		row.CutLeft(20)
		for _, f := range [...]figure{p.readings.frameRate, p.readings.thinkTime} {
			f.color = paint.Dim
			f.draw(c, &row)
		}
	}
}

// beltHeight leaves room for the longest hint, which goes under the powers on an upright screen.
func beltHeight(f *ui.Frame) float64 {
	switch {
	case f.IsUpright() && f.ByTouch():
		return 92
	case f.IsUpright():
		return 118
	case f.IsSmall():
		return 50
	}
	return 58
}

// drawBelt shows the powers, the energy that pays for them, and the level's hint.
func (p *play) drawBelt(c *paint.Canvas) {
	if p.belt.H == 0 {
		return
	}
	f := p.app.frame
	c.Fill(p.belt, paint.Raised.Mix(paint.Panel, 0.6))
	room, hasEnergy := p.belt.Inset(12, 4), p.level.Abilities != level.Slam
	var kit paint.Rect
	switch {
	case f.ByTouch() && !hasEnergy:
	case f.ByTouch() && f.IsUpright():
		kit = room.CutBottom(22)
	case f.ByTouch():
		kit = room.CutRight(150)
		room.CutRight(10)
	case f.IsUpright():
		kit = room.CutBottom(48)
	default:
		kit = room.CutLeft(214)
		room.CutLeft(16)
	}
	if !f.ByTouch() {
		p.drawPowers(c, kit.CutTop(26))
	}
	if hasEnergy {
		p.drawEnergy(c, kit)
	}
	p.drawAdvice(c, room)
}

func (p *play) drawPowers(c *paint.Canvas, row paint.Rect) {
	for _, power := range powers() {
		color := paint.Mint
		if !p.canPayFor(power) {
			color = paint.Edge.Mix(paint.Dim, 0.4)
		}
		if hint := power.hint(p.app.frame); p.has(power) {
			hint.Draw(c, row.CutLeft(hint.Width(c)+16), color)
		}
	}
}

func (p *play) drawEnergy(c *paint.Canvas, row paint.Rect) {
	c.Flow("energy", &row, paint.Font(11, paint.Dim), 6)
	meter := paint.Box(row.Centre(), row.W, 10)
	c.Meter(meter, float64(p.ghost().Energy)/haunt.MaxEnergy, paint.Mint)
	for third := 1.0; third < 3; third++ { // Each is the price of a lock.
		c.Fill(paint.R(meter.X+meter.W*third/3-1, meter.Y, 2, meter.H), paint.Panel)
	}
}

func (p *play) drawAdvice(c *paint.Canvas, room paint.Rect) {
	hints := p.level.Hints
	if len(hints) == 0 {
		return
	}
	font, hint := paint.Font(14, paint.Paper), hints[p.night().Elapsed/hintSteps%len(hints)]
	for font.Size > 10 && c.Measure(hint, room.W, font).Y > room.H {
		font.Size--
	}
	room.CutTop(max(0, room.H-c.Measure(hint, room.W, font).Y) / 2)
	c.Paragraph(hint, &room, font)
}
