package floor

// Leg is the next straight stretch of a route.
type Leg struct {
	To   Point
	Kind LegKind
	Door int16 // The one that it leads up to or into, or NoDoor.
}

// NoDoor is the Door of any other leg.
const NoDoor = nobody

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
		return Leg{Kind: Unreachable, Door: NoDoor}
	}
	return p.leg(from, to, p.exitsFor(int(p.owner(to)))[p.owner(from)], s)
}

// ToDoor gives the first leg from a place on the floor to a spot beside a door,
// on whichever side is nearer.
func (p *Plan) ToDoor(from Point, door int, s Spread) Leg {
	d, here := &p.Doors[door], p.owner(from)
	if here != d.sides[0] && here != d.sides[1] {
		return p.leg(from, d.At, p.exitsFor(len(p.areas) + door)[here], s)
	}
	stands := &d.stands[0]
	if here == d.sides[1] {
		stands = &d.stands[1]
	}
	leg := p.leg(from, stands[int(s.U)*standsAtDoor>>16], arrived, s)
	leg.Door = int16(door)
	return leg
}

// Fan bends a leg toward a door, so that a crowd closes in on it from all sides of its
// room and gathers in an arc. It returns the leg's new end, which is still nearer to the door.
func (p *Plan) Fan(from, to Point, door int, s Spread) Point {
	d, room := &p.Doors[door], p.Room(from)
	distance := from.Distance(d.At)
	if distance < 2*standRadius || !p.Joins(door, room) || to.Distance(d.At) >= distance {
		return to
	}
	for radius := distance * 5 / 6; radius > standRadius; radius = radius * 3 / 4 {
		if spot := d.onArc(from, radius, s); p.Room(spot) == room {
			spot, _ = p.Settle(spot)
			if leg := p.ToPoint(from, spot, s); leg.Kind == Onward && leg.To.Distance(d.At) < distance {
				return leg.To
			}
		}
	}
	return to
}

// onArc is a place at some distance from the door, on the same side as another, in the direction that s picks.
func (d *Door) onArc(from Point, radius Length, s Spread) Point {
	along := Length(int32(s.U) - 1<<15)
	offset := Point{1<<15 + 1<<12 - along.abs(), along}
	if from.swapIf(!d.Upright).X < d.At.swapIf(!d.Upright).X {
		offset.X = -offset.X
	}
	return d.At.Add(offset.Scale(radius, offset.Length()).swapIf(!d.Upright))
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
		return Leg{Kind: Unreachable, Door: NoDoor}
	case exit == arrived && from == to:
		return Leg{To: to, Kind: Arrived, Door: NoDoor}
	case exit == arrived:
		return Leg{To: to, Door: NoDoor}
	}
	pt := &p.portals[exit]
	from, to = from.swapIf(pt.swap), to.swapIf(pt.swap)
	var leg Leg
	if pt.door == nobody {
		leg = pt.acrossEdge(from, to)
	} else {
		leg = pt.throughDoor(from, s)
	}
	leg.To, leg.Door = leg.To.swapIf(pt.swap), pt.door
	return leg
}

func (pt *portal) linedUp(at Point) bool { return pt.low <= at.Y && at.Y <= pt.high }

// acrossEdge crosses as near as it can to the straight line to the goal. From
// off to one side it first lines up, so as not to clip the corner.
func (pt *portal) acrossEdge(from, goal Point) Leg {
	far, aim := pt.line+pt.direction*elbowRoom, goal.Y
	if (goal.X-far)*pt.direction > 0 {
		aim = from.Y + Length(int64(goal.Y-from.Y)*int64(far-from.X)/int64(goal.X-from.X))
	}
	aim = min(max(aim, pt.low), pt.high)
	if pt.linedUp(from) {
		return Leg{To: Point{far, aim}}
	}
	return Leg{To: Point{pt.line - pt.direction*elbowRoom, aim}}
}

// lane is how far from the middle of a doorway to pass through it in some direction along X.
// Everyone keeps right, so that two ways can pass. swap is as a portal's.
func lane(direction Length, swap bool) Length {
	if swap {
		return -direction * doorLane
	}
	return direction * doorLane
}

func (pt *portal) throughDoor(from Point, s Spread) Leg {
	lane := pt.low + lane(pt.direction, pt.swap)
	if (from.Y-lane).abs() <= laneLeeway && (from.X-pt.line).abs() <= doorQueue {
		return Leg{To: Point{pt.line - pt.direction, lane}, Kind: IntoDoorway}
	}
	spot := Rect{Point{doorStep, lane - laneLeeway/3}, Point{doorQueue, lane + laneLeeway/3}}.Pick(s)
	return Leg{To: Point{pt.line - pt.direction*spot.X, spot.Y}}
}

// OutOfDoorway is where someone at the leaf of a door goes next: through if it
// is still open, and back if it has been shut in their face.
func (p *Plan) OutOfDoorway(from Point, door int, open bool) Point {
	d := &p.Doors[door]
	middle, direction := d.At.swapIf(!d.Upright), Length(-1)
	if (from.swapIf(!d.Upright).X < middle.X) == open {
		direction = 1
	}
	return middle.Add(Point{direction * doorStep, lane(direction, !d.Upright)}).swapIf(!d.Upright)
}
