package scene

import (
	"fmt"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
)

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
