package scene

import (
	"github.com/porta/porta/ai/panel/paint"
)

// With more keepers, or more doors to one, threads would be a cobweb.
const mostThreaded, mostThreads = 12, 2

func (p *play) draw(c *paint.Canvas) {
	night := p.night()
	p.drawWorld(c)
	c.Within(p.camera.Viewport, func() {
		// The sky pales through the last quarter of the night.
		if dawn := float64(night.Elapsed)/float64(night.Dawn)*4 - 3; dawn > 0 {
			c.Glowing(func() { c.Fill(p.camera.Viewport, paint.Orange.Fade(0.22*dawn)) })
		}
		if !night.Over() {
			p.drawThreads(c)
			p.drawPrompts(c)
		}
	})
	p.drawFrame(c)
	p.drawGoal(c)
	p.drawBelt(c)
	p.drawThumbs(c)
}

// drawThreads shows who minds which door.
func (p *play) drawThreads(c *paint.Canvas) {
	if p.World.Stats().Agents > mostThreaded {
		return
	}
	for agent := range p.World.Agents() {
		if minded := p.World.AppendMinded(nil, agent); len(minded) <= mostThreads {
			for _, door := range minded {
				from, to := p.camera.Screen(p.World.PositionOf(agent)), p.camera.Screen(p.World.Doors.Place(door))
				c.Dots(from, to, 0.04*p.camera.Zoom, 0.3*p.camera.Zoom, paint.Paper.Fade(0.4))
			}
		}
	}
}
