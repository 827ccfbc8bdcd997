package scene

import (
	"fmt"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

// The belt is the strip under the house: the powers, the energy that pays for them, and the level's hint.

// Each of a level's hints shows for this many steps.
const hintSteps = 10 * ecs.StepsPerSecond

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

func (p *play) needsEnergy() bool { return p.level.Abilities != level.Slam }

// beltParts divides the belt between the powers with their energy, and the hint.
func (p *play) beltParts(f *ui.Frame) (kit, advice paint.Rect) {
	room := p.belt.Inset(12, 4)
	switch {
	case f.ByTouch() && !p.needsEnergy():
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
	return kit, room
}

func (p *play) hintOnShow() int {
	return (p.night().Elapsed/hintSteps + p.hintsTurned) % len(p.level.Hints)
}

// hintButton is the label and place of the button that turns the hints, which it cuts off their room.
// There is none for a single hint.
func (p *play) hintButton(f *ui.Frame, advice *paint.Rect) (label string, place paint.Rect) {
	if len(p.level.Hints) < 2 || advice.H == 0 {
		return "", place
	}
	const width = 88
	place = paint.Box(advice.CutRight(width).Centre(), width, f.ButtonHeight())
	advice.CutRight(8)
	return fmt.Sprint("Hint ", p.hintOnShow()+1, " of ", len(p.level.Hints)), place
}

func (p *play) offerNextHint(f *ui.Frame) {
	_, advice := p.beltParts(f)
	label, place := p.hintButton(f, &advice)
	if label != "" && !p.halted && !p.night().Over() && f.Button(label, place) {
		p.hintsTurned++
	}
}

func (p *play) drawBelt(c *paint.Canvas) {
	if p.belt.H == 0 {
		return
	}
	f := p.app.frame
	c.Fill(p.belt, paint.Raised.Mix(paint.Panel, 0.6))
	kit, advice := p.beltParts(f)
	if !f.ByTouch() {
		p.drawPowers(c, kit.CutTop(26))
	}
	if p.needsEnergy() {
		p.drawEnergy(c, kit)
	}
	p.hintButton(f, &advice)
	p.drawAdvice(c, advice)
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
	hint := hints[p.hintOnShow()]
	font := c.Shrunk(hint, room, paint.Font(14, paint.Paper))
	room.CutTop(max(0, room.H-c.Measure(hint, room.W, font).Y) / 2)
	c.Paragraph(hint, &room, font)
}
