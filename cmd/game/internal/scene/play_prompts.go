package scene

import (
	"math"
	"time"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

// isInReach reports whether a power has anything to work on.
func (p *play) isInReach(power power) (inReach bool) {
	if power.ability == level.Boo {
		_, inReach = p.World.Population.Near(p.ghost().At, haunt.BooRadius-floor.Tile)
	} else {
		_, inReach = p.World.Haunt.Target(power.ability)
	}
	return inReach
}

// drawPrompts teaches the controls where and when they are of use.
func (p *play) drawPrompts(c *paint.Canvas) {
	f := p.app.frame
	var prompts []ui.Hint
	for _, power := range powers() {
		if !p.has(power) || !p.canPayFor(power) || !p.isInReach(power) {
			continue
		}
		prompts = append(prompts, power.hint(f))
		if door, ok := p.World.Haunt.Target(power.ability); ok && power.ability != level.Boo {
			size := (1.45 + 0.07*math.Sin(float64(p.World.Now())/6)) * p.camera.Zoom
			c.Sprite("thin-ring", paint.Box(p.camera.Screen(p.World.Doors.Place(door)), size, size), paint.Mint)
		}
	}
	if !p.app.hasMoved {
		prompts = []ui.Hint{movingHint(f)}
	}

	if warning := p.warning(); warning != "" {
		font := paint.Font(12, paint.Red).Bold().Centred()
		c.Text(warning, p.drawTag(c, c.Width(warning, font)+16), font)
		return
	}
	// For a finger the triggers light up instead, and an open editor has the keys.
	if len(prompts) == 0 || f.ByTouch() || p.IsEditing() {
		return
	}
	const gap = 8
	width := 2.0
	for _, prompt := range prompts {
		width += prompt.Width(c) + gap
	}
	tag := p.drawTag(c, width)
	tag.CutLeft(gap / 2)
	for _, prompt := range prompts {
		prompt.Draw(c, tag.CutLeft(prompt.Width(c)+gap), paint.Mint)
	}
}

func (p *play) warning() string {
	switch {
	case p.World.Now() < p.ghost().DazedUntil:
		return "caught, and sent home"
	case p.refusedFor < time.Second:
		return p.refusal
	}
	return ""
}

// drawTag draws the ground of a label by the ghost.
func (p *play) drawTag(c *paint.Canvas, width float64) paint.Rect {
	tag := p.tagPlace(width)
	c.Round(tag, 6, paint.Ink.Fade(0.85))
	return tag
}

// tagPlace is below the ghost, or above if it would hide a door there, and within the view.
func (p *play) tagPlace(width float64) paint.Rect {
	const height = 23
	room, ghost, tile := p.camera.Viewport.Inset(4, 4), p.ghost().At, p.camera.Zoom
	var tag paint.Rect
	for _, offset := range [...]float64{0.5*tile + 14, -1.3*tile - 14, 1.6*tile + 14} {
		tag = paint.Box(p.camera.Screen(ghost).Plus(0, offset), width, height)
		tag.X = max(min(tag.X, room.Max().X-tag.W), room.X)
		tag.Y = max(min(tag.Y, room.Max().Y-tag.H), room.Y)
		isUnder := func(d ecs.Door) bool { return tag.Distance(p.camera.Screen(p.World.Doors.Place(d))) < 0.4*tile }
		if _, hides := p.World.Doors.Near(ghost, 2*haunt.Reach, isUnder); !hides {
			break
		}
	}
	return tag
}
