package agent

import (
	"math/bits"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
)

// A doorList is some doorways of a wing, as indices into its plan.
type doorList = []uint16

// Leaves look through a list of up to this many doors. A longer one, which only a level has, gets a survey.
const shortList = 8

// A survey answers for all the agents that share a long list, and is made again when a door moves.
type survey struct {
	places floor.Places // By place in the list, and marked with their door.Kinds.
	counts [8]int       // By the bit of a kind.
	slams  slamCount
}

// A slamCount is how often some doors have been shut, and the first of those shut most.
type slamCount struct {
	total, most int
	door        door.Door
}

// resurvey follows a change to the doors or, if relist is set, to the lists of them.
func (c *Context) resurvey(relist bool) {
	if relist {
		clear(c.surveys)
	}
	if !c.Building.IsLevel {
		return
	}
	for _, lists := range [...][]doorList{c.duties.Doors, c.duties.Lettered[:]} {
		for _, list := range lists {
			if len(list) > shortList {
				c.survey(list)
			}
		}
	}
}

func (c *Context) survey(list doorList) {
	wing, s := &c.Building.Wings[0], c.surveys[&list[0]]
	if s == nil {
		points := make([]floor.Point, len(list))
		for i, index := range list {
			points[i] = wing.DoorAt(int(index))
		}
		s = &survey{}
		s.places.Set(points)
		c.surveys[&list[0]] = s
	}
	s.counts, s.slams = [8]int{}, c.addUpSlams(wing, list)
	s.places.Mark(func(i int) uint8 {
		kinds := uint8(c.Doors.KindsAt(wing.Doorway(int(list[i]))))
		for bit := range s.counts {
			s.counts[bit] += int(kinds >> bit & 1)
		}
		return kinds
	})
}

// surveyOf is nil for a short list. Either way, the agent then waits on the list's doors.
func (c *Context) surveyOf(t ai.Turn, list doorList) *survey {
	if len(list) > shortList {
		t.WaitFor(anyDoorTopic)
		return c.surveys[&list[0]]
	}
	for _, index := range list {
		t.WaitFor(doorTopic(int(index)))
	}
	return nil
}

// pickDoor finds the nearest or farthest door of a kind in a list, and counts those of that kind.
func (c *Context) pickDoor(
	a *Agent, t ai.Turn, list doorList, kind door.Kinds, which floor.Extreme,
) (found door.Door, count int) {
	wing, best := c.WingOf(a), -1
	if s := c.surveyOf(t, list); s != nil {
		best, count = s.places.Find(which, c.PositionOf(a), uint8(kind)), s.counts[bits.TrailingZeros8(uint8(kind))]
	} else {
		cost := func(i int) int64 { return which.Cost(c.PositionOf(a), wing.DoorAt(int(list[i]))) }
		for i, index := range list {
			if c.Doors.KindsAt(wing.Doorway(int(index)))&kind == 0 {
				continue
			}
			if count == 0 || cost(i) < cost(best) {
				best = i
			}
			count++
		}
	}
	if count == 0 {
		return door.Door{}, 0
	}
	if count > 1 {
		t.StayAwake() // The choice depends on where it is.
	}
	return c.Doors.In(wing.Doorway(int(list[best]))), count
}

func (c *Context) countSlamsOf(a *Agent, t ai.Turn) slamCount {
	if s := c.surveyOf(t, c.dutiesOf(a)); s != nil {
		return s.slams
	}
	return c.addUpSlams(c.WingOf(a), c.dutiesOf(a))
}

// addUpSlams reads the components, which nothing writes while agents think.
func (c *Context) addUpSlams(wing *building.Wing, list doorList) (count slamCount) {
	for _, index := range list {
		d := c.Doors.In(wing.Doorway(int(index)))
		if open := c.Doors.Get(d); open != nil {
			count.total += int(open.Slams)
			if int(open.Slams) > count.most {
				count.most, count.door = int(open.Slams), d
			}
		}
	}
	return count
}
