package agent

import (
	"math"

	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
)

// Order is something for an agent's body to do. It goes on with it whether or
// not the agent thinks. The zero Order is to stand.
type Order struct {
	target floor.Point // A place, or for other verbs a door's number in X.
	amount uint16      // The Pace of a walk, or the steps of some work.
	verb   verb
	doing  Activity
}

// door is the one that an order is about, if any.
func (o Order) door() door.Door {
	if o.verb == walkToPoint {
		return door.Door{}
	}
	return door.FromNumber(uint32(o.target.X))
}

func about(d door.Door) floor.Point { return floor.Point{X: floor.Length(d.Number())} }

type verb uint8

const (
	stand verb = iota
	walkToPoint
	walkToDoor
	work
)

// WalkTo is an order to walk to a place in the agent's wing.
func WalkTo(to floor.Point, pace Pace, doing Activity) Order {
	return Order{to, uint16(pace), walkToPoint, doing}
}

// WalkToDoor is an order to walk to the nearer side of a door.
func WalkToDoor(d door.Door, pace Pace, doing Activity) Order {
	return Order{about(d), uint16(pace), walkToDoor, doing}
}

// Work is an order to stay put for some steps, facing a door if one is given.
func Work(steps int, at door.Door, doing Activity) Order {
	return Order{about(at), uint16(min(max(steps, 0), math.MaxUint16)), work, doing}
}

// progress is how an order is going. It is made of bits so that the move system
// can tell without a branch whether it has anything to decide.
type progress uint8

const (
	finished progress = 0
	underway progress = 1
	ordered  progress = underway | 2 // Not yet seen by the move system.
	blocked  progress = underway | 4
	failed   progress = 8
)
