package scene

import (
	"fmt"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
)

func clock(steps int) string { return fmt.Sprintf("%.1f s", float64(steps)/ecs.StepsPerSecond) }

// drawStanding shows how the night stands against each rule.
func (s *solving) drawStanding(c *paint.Canvas) {
	row, rules, night := s.panes.standing, s.puzzle.Rules, s.World.Haunt.Night()
	if !isShown(row) {
		return
	}
	row.CutLeft(6)
	if s.panes.isRoomy {
		c.Flow(s.puzzle.Title, &row, paint.Font(17, paint.Amber).Bold(), 20)
	}
	figure{"until dawn", clock(night.Dawn - night.Elapsed), paint.Paper}.draw(c, &row)
	if rules.Away > 0 {
		away := s.run.MostAway() / ecs.StepsPerSecond
		value := fmt.Sprintf("%d of %d s", away, rules.Away)
		figure{"away from home", value, limitColor(away, rules.Away)}.draw(c, &row)
	}
	if rules.Allowance > 0 {
		calls := s.verdict.Score.Calls
		value := ui.Short(calls) + " of " + ui.Short(rules.Allowance)
		figure{"node calls", value, limitColor(calls, rules.Allowance)}.draw(c, &row)
	}
	if sky := row.CutLeft(min(row.W-12, 260)); sky.W > 80 {
		c.Sprite("moon", paint.Box(sky.CutLeft(22).Centre(), 16, 16), paint.Violet)
		c.Sprite("sun", paint.Box(sky.CutRight(24).Centre(), 19, 19), paint.Amber)
		c.Meter(paint.Box(sky.Centre(), sky.W-4, 8), float64(night.Elapsed)/float64(night.Dawn), paint.Amber)
	}
}

// limitColor warns when a limit is nearly used up.
func limitColor(used, limit int) paint.Color {
	if used > limit*4/5 {
		return paint.Red
	}
	return paint.Paper
}
