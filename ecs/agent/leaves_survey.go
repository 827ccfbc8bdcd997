package agent

import (
	"errors"
	"iter"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
)

// surveyLeaves find and count doors, for scripts to reason about.
func (c *Context) surveyLeaves() []ai.Node {
	return []ai.Node{
		ai.NewCondition("FindOpenDoor", c.findOpenDoor).Described("Finds the nearest open door that the agent minds."),
		ai.NewCondition("FindNamedDoor", c.findNamedDoor).Described("Finds the nearest door that has a letter on the level's map."),
		ai.NewCondition("FindMostSlammedDoor", c.findMostSlammedDoor).
			Described("Finds the door, of those that the agent minds, that has been shut most often. Fails if none has."),
		ai.NewCondition("CountSlams", c.countSlams).Described("Counts how often the doors that the agent minds have been shut."),
		ai.NewCondition("CountShutDoors", c.countShutDoors).
			Described("Counts the shut doors that the agent minds, and finds the farthest."),
	}
}

// minded yields the doors that an agent minds.
func (c *Context) minded(a *Agent) iter.Seq[door.Door] { return c.doorsAt(a, c.dutiesOf(a)) }

// doorsAt yields the doors at some doorways of an agent's wing, less any that have been removed.
func (c *Context) doorsAt(a *Agent, doorways []uint16) iter.Seq[door.Door] {
	return func(yield func(door.Door) bool) {
		for _, index := range doorways {
			if d := c.Doors.In(c.WingOf(a).Doorway(int(index))); d != (door.Door{}) && !yield(d) {
				return
			}
		}
	}
}

// A best is the door with the highest score so far. Of equals it is the first.
type best struct {
	door  door.Door
	score int
}

func (b *best) offer(d door.Door, score int) {
	if b.door == (door.Door{}) || score > b.score {
		*b = best{d, score}
	}
}

// report writes the door to a port, and reports whether there is one.
func (b *best) report(t ai.Turn, port ai.Out[door.Door]) bool {
	if b.door != (door.Door{}) {
		port.Set(t, b.door)
	}
	return b.door != (door.Door{})
}

func (c *Context) distance(a *Agent, d door.Door) floor.Length {
	return c.PositionOf(a).Distance(c.Doors.Place(d))
}

func foundPort(s *ai.Setup) ai.Out[door.Door] {
	return ai.Output[door.Door](s, "door", "The door found.")
}

func (c *Context) findOpenDoor(s *ai.Setup) Test {
	found := foundPort(s)
	return func(a *Agent, t ai.Turn) bool {
		var nearest best
		for d := range c.minded(a) {
			if c.Doors.IsOpen(d) {
				nearest.offer(d, -int(c.distance(a, d)))
			}
		}
		return nearest.report(t, found)
	}
}

func (c *Context) findNamedDoor(s *ai.Setup) Test {
	letter, found := ai.Input(s, "letter", "A to Z.", checkLetter), foundPort(s)
	return func(a *Agent, t ai.Turn) bool {
		var nearest best
		for d := range c.doorsAt(a, c.duties.Lettered[letter.Get(t)[0]-'A']) {
			nearest.offer(d, -int(c.distance(a, d)))
		}
		return nearest.report(t, found)
	}
}

func checkLetter(letter string) error {
	if len(letter) != 1 || letter < "A" || letter > "Z" {
		return errors.New("it must be one capital letter, as on the level's map")
	}
	return nil
}

func (c *Context) findMostSlammedDoor(s *ai.Setup) Test {
	found, count := foundPort(s), ai.Output[int](s, "count", "How often it has been shut.")
	return func(a *Agent, t ai.Turn) bool {
		var most best
		for d := range c.minded(a) {
			if slams := c.slamsOf(d); slams > 0 {
				most.offer(d, slams)
			}
		}
		count.Set(t, most.score)
		return most.report(t, found)
	}
}

// slamsOf reads the component, which nothing writes while agents think.
func (c *Context) slamsOf(d door.Door) int {
	if open := c.Doors.Get(d); open != nil {
		return int(open.Slams)
	}
	return 0
}

func (c *Context) countSlams(s *ai.Setup) Test {
	count := ai.Output[int](s, "count", "The slams so far.")
	return func(a *Agent, t ai.Turn) bool {
		slams := 0
		for d := range c.minded(a) {
			slams += c.slamsOf(d)
		}
		count.Set(t, slams)
		return true
	}
}

func (c *Context) countShutDoors(s *ai.Setup) Test {
	count, found := ai.Output[int](s, "count", "How many."), ai.Output[door.Door](s, "farthest", "Left as it was if there is none.")
	return func(a *Agent, t ai.Turn) bool {
		var farthest best
		shut := 0
		for d := range c.minded(a) {
			if c.Doors.IsShut(d) {
				shut++
				farthest.offer(d, int(c.distance(a, d)))
			}
		}
		count.Set(t, shut)
		farthest.report(t, found)
		return true
	}
}
