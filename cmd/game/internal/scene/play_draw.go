package scene

import (
	"fmt"
	"math"
	"time"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

const (
	beltHeight = 58
	// With more keepers, or more doors to one, threads would be a cobweb.
	mostThreaded, mostThreads = 12, 2
	// Each of a level's hints shows for this many steps.
	hintSteps = 10 * ecs.StepsPerSecond
)

func (p *play) draw(c *paint.Canvas) {
	night := *p.night()
	ghost := p.ghost()
	p.drawWorld(c)
	c.Within(p.camera.Viewport, func() {
		// The sky pales through the last quarter of the night.
		if dawn := float64(night.Elapsed)/float64(night.Dawn)*4 - 3; dawn > 0 {
			c.Glowing(func() { c.Fill(p.camera.Viewport, paint.Orange.Fade(0.22*dawn)) })
		}
		if night.Outcome == haunt.Playing {
			p.drawThreads(c)
			p.drawPrompts(c, ghost)
		}
	})
	p.drawFrame(c)
	p.drawGoal(c, night)
	p.drawBelt(c, ghost, night)
	p.dialog.draw(c)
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

// drawPrompts teaches the keys where and when they are of use.
func (p *play) drawPrompts(c *paint.Canvas, ghost ghost) {
	var prompts []ui.Hint
	for _, power := range powers() {
		if p.level.Abilities&power.ability == 0 || ghost.Energy < haunt.Cost(power.ability) {
			continue
		}
		door, inReach := p.World.Haunt.Target(power.ability)
		if power.ability == level.Boo {
			_, inReach = p.World.Population.Near(ghost.At, haunt.BooRadius-floor.Tile)
		} else if inReach {
			size := (1.45 + 0.07*math.Sin(float64(p.World.Now())/6)) * p.camera.Zoom
			c.Sprite("thin-ring", paint.Box(p.camera.Screen(p.World.Doors.Place(door)), size, size), paint.Mint)
		}
		if inReach {
			prompts = append(prompts, power.hint)
		}
	}
	if !p.app.hasMoved {
		prompts = []ui.Hint{{Key: "WASD", Does: "or the arrows to move"}}
	}
	warning := ""
	if p.World.Now() < ghost.DazedUntil {
		warning = "caught, and sent home"
	} else if p.refusedFor < time.Second {
		warning = p.refusal
	}
	if font := paint.Font(12, paint.Red).Bold().Centred(); warning != "" {
		c.Text(warning, p.tagUnder(c, ghost, c.Width(warning, font)+16), font)
	} else if len(prompts) > 0 {
		width := 0.0
		for _, prompt := range prompts {
			width += prompt.Width(c) + 8
		}
		tag := p.tagUnder(c, ghost, width+2)
		tag.CutLeft(4)
		for _, prompt := range prompts {
			prompt.Draw(c, tag.CutLeft(prompt.Width(c)+8), paint.Mint)
		}
	}
}

// tagUnder draws the ground of a label below the ghost, kept within the view.
func (p *play) tagUnder(c *paint.Canvas, ghost ghost, width float64) paint.Rect {
	room := p.camera.Viewport.Inset(4, 4)
	tag := paint.Box(p.camera.Screen(ghost.At).Plus(0, 0.5*p.camera.Zoom+14), width, 23)
	tag.X, tag.Y = max(min(tag.X, room.Max().X-tag.W), room.X), min(tag.Y, room.Max().Y-tag.H)
	c.Round(tag, 6, paint.Ink.Fade(0.85))
	return tag
}

// drawGoal fills the header: the doors so far, and the time left.
func (p *play) drawGoal(c *paint.Canvas, night haunt.Night) {
	row, stats := p.hud, p.World.Stats()
	name := row.CutLeft(min(row.W*0.36, c.Width(p.level.Title, paint.Font(17, 0).Bold())+20))
	c.Text(p.level.Title, name, paint.Font(17, paint.Amber).Bold())
	figure{"doors shut", fmt.Sprint(stats.Doors-stats.OpenDoors, " of ", stats.Doors), paint.Mint}.draw(c, &row)

	left, color := (night.Dawn-night.Elapsed+ecs.StepsPerSecond-1)/ecs.StepsPerSecond, paint.Paper
	if left <= 15 {
		color = paint.Red
	}
	figure{"until dawn", fmt.Sprintf("%d:%02d", left/60, left%60), color}.draw(c, &row)
	if clock := row.CutLeft(min(row.W-12, 260)); clock.W > 80 {
		c.Sprite("moon", paint.Box(clock.CutLeft(22).Centre(), 16, 16), paint.Violet)
		c.Sprite("sun", paint.Box(clock.CutRight(24).Centre(), 19, 19), paint.Amber)
		c.Meter(paint.Box(clock.Centre(), clock.W-4, 8), float64(night.Elapsed)/float64(night.Dawn), paint.Amber)
	}
	if row.W > 200 {
		row.CutLeft(20)
		for _, f := range [...]figure{p.readings.frameRate, p.readings.thinkTime} {
			f.color = paint.Dim
			f.draw(c, &row)
		}
	}
}

// drawBelt shows the abilities, the energy that pays for them, and the level's hint.
func (p *play) drawBelt(c *paint.Canvas, ghost ghost, night haunt.Night) {
	c.Fill(p.belt, paint.Raised.Mix(paint.Panel, 0.6))
	room := p.belt.Inset(12, 5)
	kit := room.CutLeft(230)
	row := kit.CutTop(26)
	for _, power := range powers() {
		color := paint.Mint
		if ghost.Energy < haunt.Cost(power.ability) {
			color = paint.Edge.Mix(paint.Dim, 0.4)
		}
		if p.level.Abilities&power.ability != 0 {
			power.hint.Draw(c, row.CutLeft(power.hint.Width(c)+16), color)
		}
	}
	if p.level.Abilities != level.Slam {
		c.Flow("energy", &kit, paint.Font(11, paint.Dim), 6)
		meter := paint.Box(kit.Centre(), kit.W, 10)
		meter.CutRight(16)
		c.Meter(meter, float64(ghost.Energy)/haunt.MaxEnergy, paint.Mint)
		for third := 1.0; third < 3; third++ { // Each is the price of a lock.
			c.Fill(paint.R(meter.X+meter.W*third/3-1, meter.Y, 2, meter.H), paint.Panel)
		}
	}
	if hints := p.level.Hints; len(hints) > 0 {
		font, hint := paint.Font(14, paint.Paper), hints[night.Elapsed/hintSteps%len(hints)]
		if c.Measure(hint, room.W, font).Y > 2*font.Leading() {
			font.Size = 11
		}
		room.CutTop(max(0, room.H-c.Measure(hint, room.W, font).Y) / 2)
		c.Paragraph(hint, &room, font)
	}
}
