package agent

import (
	"cmp"
	"errors"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
)

// surveyLeaves find and count doors.
func (c *Context) surveyLeaves() []ai.Node {
	return Steady(
		ai.NewCondition("FindShutDoor", c.findShutDoor).
			Described("Finds the nearest shut door that the agent minds, and a locked one only if there is no other."),
		ai.NewCondition("FindLockedDoor", c.findDoor(door.Locked)).
			Described("Finds the nearest locked door that the agent minds."),
		ai.NewCondition("FindOpenDoor", c.findDoor(door.Ajar)).
			Described("Finds the nearest open door that the agent minds."),
		ai.NewCondition("FindNamedDoor", c.findNamedDoor).
			Described("Finds the nearest door that has a letter on the level's map."),
		ai.NewCondition("FindMostSlammedDoor", c.findMostSlammedDoor).
			Described("Finds the door, of those that the agent minds, that has been shut most often. "+
				"Fails if none has."),
		ai.NewCondition("CountSlams", c.countSlams).
			Described("Counts how often the doors that the agent minds have been shut."),
		ai.NewCondition("CountShutDoors", c.countShutDoors).
			Described("Counts the shut doors that the agent minds, and finds the farthest."),
	)
}

func foundPort(s *ai.Setup) ai.Out[door.Door] {
	return ai.Output[door.Door](s, "door", "The door found.")
}

// report writes a door to a port, and reports whether there is one.
func report(t ai.Turn, port ai.Out[door.Door], d door.Door) bool {
	if d != (door.Door{}) {
		port.Set(t, d)
	}
	return d != (door.Door{})
}

func (c *Context) findShutDoor(s *ai.Setup) Test {
	found := foundPort(s)
	return func(a *Agent, t ai.Turn) bool {
		nearest, count := c.pickDoor(a, t, c.dutiesOf(a), door.Shut, floor.Nearest)
		if count > 1 && c.Doors.IsLocked(nearest) {
			unlocked, _ := c.pickDoor(a, t, c.dutiesOf(a), door.Openable, floor.Nearest)
			nearest = cmp.Or(unlocked, nearest)
		}
		return report(t, found, nearest)
	}
}

func (c *Context) findDoor(kind door.Kinds) func(*ai.Setup) Test {
	return func(s *ai.Setup) Test {
		found := foundPort(s)
		return func(a *Agent, t ai.Turn) bool {
			nearest, _ := c.pickDoor(a, t, c.dutiesOf(a), kind, floor.Nearest)
			return report(t, found, nearest)
		}
	}
}

func (c *Context) findNamedDoor(s *ai.Setup) Test {
	letter, found := ai.Input(s, "letter", "A to Z.", checkLetter), foundPort(s)
	return func(a *Agent, t ai.Turn) bool {
		nearest, _ := c.pickDoor(a, t, c.duties.Lettered[letter.Get(t)[0]-'A'], door.Hung, floor.Nearest)
		return report(t, found, nearest)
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
		slams := c.countSlamsOf(a, t)
		count.Set(t, slams.most)
		return report(t, found, slams.door)
	}
}

func (c *Context) countSlams(s *ai.Setup) Test {
	count := ai.Output[int](s, "count", "The slams so far.")
	return func(a *Agent, t ai.Turn) bool {
		count.Set(t, c.countSlamsOf(a, t).total)
		return true
	}
}

func (c *Context) countShutDoors(s *ai.Setup) Test {
	count := ai.Output[int](s, "count", "How many.")
	found := ai.Output[door.Door](s, "farthest", "Left as it was if there is none.")
	return func(a *Agent, t ai.Turn) bool {
		farthest, shut := c.pickDoor(a, t, c.dutiesOf(a), door.Shut, floor.Farthest)
		count.Set(t, shut)
		report(t, found, farthest)
		return true
	}
}
