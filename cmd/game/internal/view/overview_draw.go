package view

import (
	"image"
	"math"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs/floor"
)

// draw draws the blocks. As a plan comes in over them, they dim and lose their dots.
func (o *overview) draw(s shot, plan float64) {
	o.age(s)
	o.countDoors(s)
	if plan < 1 && s.markedTree != "" {
		o.countMarked(s)
	} else if plan < 1 {
		o.sampleAwake(s)
	}
	size, corner := Tiles(o.grid.block).Times(s.Zoom), s.Screen(floor.Point{})
	say := min(max(1-size.X/30, 0), 0.4)
	for y := o.inView.Min.Y; y < o.inView.Max.Y; y++ {
		for x := o.inView.Min.X; x < o.inView.Max.X; x++ {
			b := o.at(image.Pt(x, y))
			if !b.built {
				continue
			}
			box := paint.R(corner.X+float64(x)*size.X, corner.Y+float64(y)*size.Y, size.X, size.Y)
			shut, awake := o.shares(image.Pt(x, y), say)
			color, dot, dotColor := shutColor(shut), dotSize(awake/manyAwake), awakeColor
			if s.markedTree != "" {
				color, dot, dotColor = color.Mix(paint.Night, 0.5), markedDotSize(b.marked, o.grid.flats), paint.White
			}
			s.Fill(box.Inset(0.5/s.Scale, 0.5/s.Scale), color.Mix(paint.Night, 0.25*plan))
			if plan < 1 && dot > 0 {
				s.Disc(box.Centre(), dot*size.Y/2, dotColor.Fade(1-plan))
			}
		}
	}
}

// shutColor is calm for the usual third of doors shut, and blazes as they all are.
func shutColor(share float64) paint.Color {
	stops := [...]paint.Color{0x16294fff, 0x1f3068ff, 0x363484ff, 0x6a3590ff, 0xbf3a78ff, 0xf5504fff}
	along := share * float64(len(stops)-1)
	below := min(int(along), len(stops)-2)
	return stops[below].Mix(stops[below+1], along-float64(below))
}

const awakeColor = paint.Mint

// dotSize is the part of a block's height that a dot takes, when it is some way to its fullest.
func dotSize(fullness float64) float64 { return 0.72 * math.Sqrt(min(fullness, 1)) }

// A dot is at its fullest with this share awake, which is several times the usual.
const manyAwake = 0.3

// markedDotSize lets even one agent be seen.
func markedDotSize(marked, flats int) float64 {
	const agentsInFlat, least = 64, 0.2
	if marked == 0 {
		return 0
	}
	return dotSize(least + (1-least)*float64(marked)/float64(flats*agentsInFlat))
}
