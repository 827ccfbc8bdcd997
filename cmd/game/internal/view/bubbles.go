package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
)

const (
	bubbleSize = 0.66 // Tiles.
	// With no more figures than this, each has a bubble unless another is in the way.
	mostChatty = 12
	// In a throng, bubbles that say the same keep this many pixels apart, and further if they cover someone.
	sameApart, coveringApart = 130, 280
	// In frames: how long a bubble takes to come or go, stays whatever it covers, and waits to come back.
	bubbleFade, bubbleStay, bubbleRest = 8, 60, 40
)

// bubbles chooses who shows what they are trying to do. A bubble needs more room to
// appear than to stay, so that it does not flicker.
type bubbles struct {
	shown   []bubble           // Oldest first, with those that are fading or resting.
	indices map[ecs.Entity]int // Of the figures that have no bubble.
}

type bubble struct {
	entity ecs.Entity
	topic
	box paint.Rect
	// Frames since it appeared, and since it began to go.
	age, going int
}

// A topic is what a bubble says.
type topic struct {
	doing ecs.Activity
	words string // A tree's own, in place of the activity's sign.
}

// isNews reports whether a topic is worth covering someone for.
func (t topic) isNews() bool { return t.words != "" || t.doing != ecs.Idle && t.doing != ecs.Strolling }

func (b *bubble) opacity() float64 { return float64(min(b.age, bubbleFade)-b.going) / bubbleFade }

// update takes the figures back to front.
func (bs *bubbles) update(s shot, figures []figure) {
	first := bs.indices == nil
	if first {
		bs.indices = map[ecs.Entity]int{}
	}
	clear(bs.indices)
	for i := range figures {
		if !figures[i].dimmed {
			bs.indices[figures[i].entity] = i
		}
	}
	bs.keep(s, figures)
	for i := range figures {
		if _, free := bs.indices[figures[i].entity]; !free {
			continue
		}
		b := bubble{entity: figures[i].entity, age: 1}
		if first {
			b.age = bubbleFade
		}
		b.follow(s, &figures[i])
		if b.hasRoom(s, bs.shown, figures, 1) {
			bs.shown = append(bs.shown, b)
		}
	}
}

// keep moves the bubbles with their figures, and lets go of those that are in the way.
func (bs *bubbles) keep(s shot, figures []figure) {
	kept := bs.shown[:0]
	for _, b := range bs.shown {
		index, inView := bs.indices[b.entity]
		if !inView || b.going > bubbleRest {
			continue
		}
		delete(bs.indices, b.entity)
		b.follow(s, &figures[index])
		if b.going > 0 || b.collides(kept) || b.age > bubbleStay && !b.hasRoom(s, kept, figures, 0.5) {
			b.going++
		} else {
			b.age++
		}
		kept = append(kept, b)
	}
	bs.shown = kept
}

func (b *bubble) follow(s shot, f *figure) {
	b.topic = topic{f.motion.Doing, s.world.Showing(f.entity)}
	at := f.at.Plus(0.42*s.Zoom, -(1.02+bubbleSize/2)*s.Zoom)
	b.box = s.box(at, bubbleSize)
	if b.words != "" {
		font := s.wordsFont()
		b.box = paint.Box(at, s.Width(b.words, font)+font.Size, font.Size*1.6)
	}
}

func (b *bubble) collides(others []bubble) bool {
	core := b.box.Inset(b.box.H/6, b.box.H/6)
	return slices.ContainsFunc(others, func(other bubble) bool { return other.going == 0 && core.Overlaps(other.box) })
}

// hasRoom asks for all of the room that a new bubble needs, or for some part of it.
func (b *bubble) hasRoom(s shot, others []bubble, figures []figure, part float64) bool {
	margin := 0.3 * s.Zoom * (part - 0.5)
	reach, nearestSame := b.box.Inset(-margin, -margin), math.Inf(1)
	for i := range others {
		other := &others[i]
		if other.opacity() <= 0 {
			continue
		}
		if reach.Overlaps(other.box) {
			return false
		}
		if other.topic == b.topic {
			nearestSame = min(nearestSame, other.box.Centre().Sub(b.box.Centre()).Length())
		}
	}
	if len(figures) <= mostChatty || b.isNews() && nearestSame >= coveringApart*part {
		return true
	}
	return nearestSame >= sameApart*part && !b.covers(s, reach, figures)
}

// covers reports whether an area has anyone else's head or chest in it.
func (b *bubble) covers(s shot, area paint.Rect, figures []figure) bool {
	feet := area.Moved(paint.V(0, 0.7*s.Zoom)).Inset(-0.1*s.Zoom, -0.25*s.Zoom) // Where they would stand.
	byY := func(f figure, y float64) int { return cmp.Compare(f.at.Y, y) }
	first, _ := slices.BinarySearchFunc(figures, feet.Y, byY)
	for i := first; i < len(figures) && figures[i].at.Y < feet.Max().Y; i++ {
		if feet.Contains(figures[i].at) && figures[i].entity != b.entity {
			return true
		}
	}
	return false
}

func (s shot) wordsFont() paint.Style {
	return paint.Font(min(max(math.Round(0.34*s.Zoom), 10), 15), paint.Ink).Bold().Centred()
}

func (bs *bubbles) draw(s shot) {
	for i := range bs.shown {
		b := &bs.shown[i]
		switch opacity := b.opacity(); {
		case opacity <= 0:
		case b.words != "":
			font := s.wordsFont()
			font.Color = font.Color.Fade(opacity)
			s.Round(b.box, font.Size/2, paint.Paper.Fade(opacity))
			s.Text(b.words, b.box, font)
		default:
			s.Sprite("bubble", b.box, ActivityColor(b.doing).Fade(opacity))
			sign := s.box(b.box.Centre().Plus(0, -0.09*b.box.H), bubbleSize*0.54)
			s.Sprite(signOf(b.doing), sign, paint.Ink.Fade(opacity))
		}
	}
}
