package scene

import (
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
)

// A figure is a value over its name.
type figure struct {
	name, value string
	color       paint.Color
}

// draw draws it at the left of a row, and cuts that off.
// Widths go in steps, so that a changing value does not shake its neighbours.
func (f figure) draw(c *paint.Canvas, row *paint.Rect) {
	big, small := paint.Font(14, f.color).Bold(), paint.Font(10.5, paint.Dim)
	stepped := math.Ceil(float64(utf8.RuneCountInString(f.value))/3) * 22
	width := max(stepped, c.Width(f.value, big), c.Width(f.name, small)) + 16
	if cell := row.CutLeft(width); cell.W >= width-16 {
		c.Text(f.name, cell.CutBottom(11), small)
		c.Text(f.value, cell, big)
	}
}

// readings are what the HUD says of the world. They are taken a few times a second.
type readings struct {
	frameRate, thinkTime figure
	crowd                []figure
	activities           []activityCount
	slowed               string // Empty at full speed.
}

type activityCount struct {
	activity    ecs.Activity
	name, count string
}

func (s *stage) takeReadings() {
	r, stats := &s.readings, s.World.Stats()
	frames, steps := s.Rates()
	thinking, paused := s.ThinkTime(shownSteps)
	r.frameRate = figure{"FPS", fmt.Sprintf("%.0f", frames), paint.Paper}
	r.thinkTime = figure{"AI time a step", ui.Duration(thinking), paint.Amber}
	awake := "–"
	if stats.Agents > 0 {
		awake = s.AwakeShare()
	}
	r.crowd = append(r.crowd[:0],
		figure{english.PluralWord(stats.Agents, "agent", ""), ui.Count(stats.Agents), paint.Paper},
		figure{"doors open", ui.Short(stats.OpenDoors) + " of " + ui.Short(stats.Doors), paint.Paper},
		figure{"awake", awake, paint.Mint},
		r.frameRate, r.thinkTime,
	)
	if s.World.Trees.Scheduler.Budget > 0 {
		r.crowd = append(r.crowd, figure{"stalest decision", fmt.Sprint(stats.Thinking.MaxWait, " steps"), paint.Amber})
	}
	if s.app.photo == nil { // A photo's steps are not paced.
		r.crowd = append(r.crowd, figure{"steps a second", fmt.Sprintf("%.0f", steps), paint.Paper})
	}
	if paused > thinking/10 {
		r.crowd = append(r.crowd, figure{"AI held up by the machine", ui.Duration(paused), paint.Dim})
	}
	r.slowed = ""
	if s.Lagging() {
		percent := 100 * steps / ecs.StepsPerSecond
		r.slowed = fmt.Sprintf("Slowed to %.0f%%: there is time for only %.0f steps a second.", percent, steps)
	}
	if s.Paused { // The census is of the last step, and agents may have come or gone since.
		s.retakeCensus(&stats)
	}
	r.countActivities(stats)
}

func (s *stage) retakeCensus(stats *ecs.Stats) {
	clear(stats.Census[:])
	for rows := range s.World.AgentsIn(s.World.Building.Bounds()) {
		for _, motion := range rows.Motions {
			stats.Census[motion.Doing]++
		}
	}
}

func (r *readings) countActivities(stats ecs.Stats) {
	r.activities = r.activities[:0]
	for a := range ecs.Activities {
		if a <= ecs.Opening || stats.Census[a] > 0 && a != ecs.Waiting || a == ecs.Waiting && stats.Agents > 1000 {
			r.activities = append(r.activities, activityCount{a, view.ActivityName(a), ui.Short(stats.Census[a])})
		}
	}
}

// drawFigures is the HUD of a crowd.
func (s *stage) drawFigures(c *paint.Canvas) {
	row := s.hud
	for _, f := range s.readings.crowd {
		f.draw(c, &row)
	}
}

// drawLegend lists the activities that agents are in, with how many, at the top of an area.
func (s *stage) drawLegend(c *paint.Canvas, area paint.Rect) {
	const rowHeight = 21
	shown := s.readings.activities
	shown = shown[:max(0, min(len(shown), int((area.H-12)/rowHeight)))]
	if len(shown) < 3 {
		return
	}
	card := area.CutTop(float64(len(shown))*rowHeight + 12)
	c.Round(card, 8, paint.Panel.Fade(0.9))
	card = card.Inset(8, 6)
	for _, a := range shown {
		row := card.CutTop(rowHeight)
		view.DrawSign(c, a.activity, row.CutLeft(17).Centre(), 17)
		row.CutLeft(7)
		c.Text(a.name, row, paint.Font(12, paint.Paper))
		c.Text(a.count, row, paint.Font(12, paint.Dim).Right())
	}
}
