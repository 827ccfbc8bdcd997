package agent

import "github.com/porta/porta/ecs/floor"

// unit is the length of a direction.
const unit = floor.Tile

// slack is how far two may overlap and leave it at that. Without it they would never be still.
const slack = Width / 8

// meet parts two bodies that would overlap. tieBreak tells which way, if nothing else does.
func meet(a, b *body, tieBreak uint32) {
	if a.stance > b.stance {
		a, b = b, a
	}
	away, overlap := parting(a, b, tieBreak)
	switch {
	case b.stance == standing && a.held <= -weariness && b.held <= -weariness:
		return
	case a.stance == passing:
		follow(a, b, away, overlap)
		return
	case b.stance >= shoving && a.stance < b.stance:
		a.makeWay(b, away, overlap)
		return
	}
	// Each first gives up what it was going to come nearer by. Any overlap that is left, they share.
	a.met, b.met = true, true
	nearA, nearB := max(0, -along(a.move(), away)), max(0, along(b.move(), away))
	if given := min(overlap, nearA+nearB); given > 0 && a.stance != shoving {
		byA := given * nearA / (nearA + nearB)
		a.giveWay(away, byA)
		b.giveWay(away.Times(-1), given-byA)
		overlap -= given
	}
	if overlap > slack {
		overlap += max(0, overlap-2*slack) // The middle of a heap has to move all that is around it.
		byA := overlap / 2
		if nearA+nearB > 0 { // Whoever presses backs off, or a crowd would crush those at its front.
			byA = overlap * nearA / (nearA + nearB)
		}
		a.shift(scaled(away, byA))
		b.shift(scaled(away, byA-overlap))
	}
}

// parting is the direction from b to a, and how much they would overlap.
func parting(a, b *body, tieBreak uint32) (away floor.Point, overlap floor.Length) {
	gap, now := a.to.Sub(b.to), a.at.Sub(b.at)
	length := gap.Length()
	overlap = Width - length
	if b.stance != standing && gap.Dot(now) < 0 { // They would have passed through each other.
		gap, length, overlap = now, now.Length(), Width
	}
	if length == 0 {
		gap = floor.Around(floor.Point{}, unit).Pick(floor.SpreadOf(tieBreak))
		length = max(gap.Length(), 1)
	}
	return gap.Times(unit).Over(length), overlap
}

func along(p, direction floor.Point) floor.Length {
	return floor.Length(p.Dot(direction) / int64(unit))
}

func scaled(direction floor.Point, length floor.Length) floor.Point {
	return direction.Times(length).Over(unit)
}

func (b *body) move() floor.Point { return b.to.Sub(b.at) }

func (b *body) shift(by floor.Point) { b.to, b.push = b.to.Add(by), b.push.Add(by) }

// giveWay turns some of a move toward another body into a step round it. Met head on, it keeps right.
func (b *body) giveWay(away floor.Point, by floor.Length) {
	if by == 0 {
		return
	}
	round := away.Times(-1).Right()
	if along(b.move(), round) < 0 {
		round = round.Times(-1)
	}
	b.to, b.gaveWay = b.to.Add(scaled(away.Add(round.Over(2)), by)), min(b.gaveWay, 1)+1
}

// makeWay gets out of the path of a body that will not stop.
func (b *body) makeWay(other *body, away floor.Point, overlap floor.Length) {
	aside := away.Right()
	if along(other.move(), aside) > 0 {
		aside = aside.Times(-1)
	}
	b.met, other.met = true, other.met || other.stance == shoving
	b.shift(scaled(away.Add(aside.Over(2)), overlap))
}

// follow has the hindmost of two in a doorway slow down. The other way has a lane of its own.
func follow(a, b *body, away floor.Point, overlap floor.Length) {
	if a.motion.stride().Dot(b.motion.stride()) <= 0 {
		return
	}
	if along(a.motion.stride().Add(b.motion.stride()), away) > 0 {
		a = b
	}
	length := max(a.move().Length(), 1)
	a.met, a.to = true, a.at.Add(a.move().Scale(max(length-overlap, 0), length))
}
