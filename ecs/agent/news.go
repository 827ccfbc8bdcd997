package agent

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/door"
)

// What sleeping agents wait on, within their wing. Those below these are for single doors.
const (
	anyDoorTopic ai.Topic = 24 + iota
	// FirstOtherTopic and those above it are for other packages to give a meaning.
	FirstOtherTopic
)

func doorTopic(index int) ai.Topic { return ai.Topic(index) % anyDoorTopic }

// WaitOnDoor has a steady leaf's agent woken when a door opens, shuts, locks, unlocks or goes.
func (c *Context) WaitOnDoor(a *Agent, t ai.Turn, d door.Door) {
	if index, ok := c.WingOf(a).Index(d.Doorway()); ok {
		t.WaitFor(doorTopic(index))
	} else if d != (door.Door{}) {
		t.StayAwake() // News of another wing does not reach it.
	}
}

// Announce wakes the agents of every wing that wait on a topic.
func (c *Context) Announce(topic ai.Topic) { c.trees.Shared().AnnounceToAll(topic) }

// Update, before agents think, tells them of the doors that have changed. If the game has
// set the clock or added to the duties, it wakes them all.
func (c *Context) Update() error {
	listed := c.duties.size()
	relist := listed != c.listed
	if relist || c.Clock.Now != c.nextStep {
		c.trees.WakeAll()
	}
	c.listed, c.nextStep = listed, c.Clock.Now+1

	shared, changed := c.trees.Shared(), c.Doors.TakeChanged()
	for _, doorway := range changed {
		if wing, index, ok := c.Building.Locate(doorway); ok {
			shared.Announce(wing, doorTopic(index))
			shared.Announce(wing, anyDoorTopic)
		}
	}
	if relist || len(changed) > 0 {
		c.resurvey(relist)
	}
	return nil
}
