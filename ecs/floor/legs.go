package floor

// Leg is the next straight stretch of a route.
type Leg struct {
	To   Point
	Kind LegKind
	Door int16 // For IntoDoorway.
}

// LegKind says what a leg is.
type LegKind uint8

const (
	// Onward is a leg across the floor. The last one ends at the goal; asked for
	// another there, a plan answers Arrived.
	Onward LegKind = iota
	// IntoDoorway leads up to the leaf of a door. Take it only if the door is open,
	// walk all of it, and then ask [Plan.OutOfDoorway].
	IntoDoorway
	Arrived
	Unreachable
)

// ToPoint gives the first leg from one place on the floor to another.
func (p *Plan) ToPoint(from, to Point, s Spread) Leg {
	if !p.CellAt(to).Walkable() {
		return Leg{Kind: Unreachable}
	}
	return p.leg(from, to, p.exitsFor(int(p.owner(to)))[p.owner(from)], s)
}

// ToDoor gives the first leg from a place on the floor to a spot beside a door,
// on whichever side is nearer.
func (p *Plan) ToDoor(from Point, door int, s Spread) Leg {
	d, here := &p.Doors[door], p.owner(from)
	to := d.At
	switch {
	case here == d.sides[0]:
		to = d.stands[0].Pick(s)
	case here == d.sides[1]:
		to = d.stands[1].Pick(s)
	}
	return p.leg(from, to, p.exitsFor(len(p.areas) + door)[here], s)
}

// ReachesDoor reports whether any route leads from a place on the floor to a door.
func (p *Plan) ReachesDoor(from Point, door int) bool {
	return p.ToDoor(from, door, Spread{}).Kind != Unreachable
}

// Touches reports whether someone on the floor is near enough to work a door.
func (p *Plan) Touches(at Point, door int) bool {
	return at.Within(Reach, p.Doors[door].At) && p.Joins(door, p.Room(at))
}

func (p *Plan) leg(from, to Point, exit uint16, s Spread) Leg {
	switch {
	case exit == noRoute:
		return Leg{Kind: Unreachable}
	case exit == arrived && from == to:
		return Leg{Kind: Arrived}
	case exit == arrived:
		return Leg{To: to}
	}
	pt := &p.portals[exit]
	from, to = from.swapIf(pt.swap), to.swapIf(pt.swap)
	var leg Leg
	if pt.door == nobody {
		leg = pt.acrossEdge(from, to)
	} else {
		leg = pt.throughDoor(from, s)
	}
	leg.To = leg.To.swapIf(pt.swap)
	return leg
}

func (pt *portal) linedUp(at Point) bool { return pt.low <= at.Y && at.Y <= pt.high }

// acrossEdge crosses as near as it can to the straight line to the goal. From
// off to one side it first lines up, so as not to clip the corner.
func (pt *portal) acrossEdge(from, goal Point) Leg {
	far, aim := pt.line+pt.direction*elbowRoom, goal.Y
	if (goal.X-far)*pt.direction > 0 {
		aim = from.Y + goal.Sub(from).Scale(far-from.X, goal.X-from.X).Y
	}
	aim = min(max(aim, pt.low), pt.high)
	if pt.linedUp(from) {
		return Leg{To: Point{far, aim}}
	}
	return Leg{To: Point{pt.line - pt.direction*elbowRoom, aim}}
}

func (pt *portal) throughDoor(from Point, s Spread) Leg {
	if pt.linedUp(from) && (from.X-pt.line).abs() <= doorQueue {
		return Leg{To: Point{pt.line - pt.direction, from.Y}, Kind: IntoDoorway, Door: pt.door}
	}
	spot := Rect{Point{doorStep, pt.low}, Point{doorQueue, pt.high}}.Pick(s)
	return Leg{To: Point{pt.line - pt.direction*spot.X, spot.Y}}
}

// OutOfDoorway is where someone at the leaf of a door goes next: through if it
// is still open, and back if it has been shut in their face.
func (p *Plan) OutOfDoorway(from Point, door int, open bool) Point {
	d := &p.Doors[door]
	at, line := from.swapIf(!d.Upright), d.At.swapIf(!d.Upright).X
	if (at.X < line) == open {
		at.X = line + doorStep
	} else {
		at.X = line - doorStep
	}
	return at.swapIf(!d.Upright)
}
