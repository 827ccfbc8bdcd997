package agent

import (
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/btsys"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/internal/events"
	"github.com/porta/porta/ecs/step"
)

// Context is what leaves know besides their Agent: its other components, and
// the parts of the world that do not change while agents think. As a system,
// it wakes the agents for whom those have changed (news.go).
type Context struct {
	Building *building.Building
	Doors    *door.Index
	Clock    *step.Clock

	trees    *btsys.System[Agent]
	duties   *Duties
	position btsys.Component[floor.Point, Agent]
	motion   btsys.Component[Motion, Agent]
	home     btsys.Component[Home, Agent]

	surveys map[*uint16]*survey // By the start of their lists.
	// What Update expects: the size of the duties, and the step.
	listed, nextStep int
}

// NewContext is for a world that has the Building, Clock and Duties resources.
func NewContext(world *arche.World, trees *btsys.System[Agent], doors *door.Index) *Context {
	c := &Context{
		Building: arche.GetResource[building.Building](world), Doors: doors,
		Clock: arche.GetResource[step.Clock](world), duties: arche.GetResource[Duties](world),
		trees: trees, surveys: map[*uint16]*survey{},
		position: trees.Access[floor.Point](),
		motion:   trees.Access[Motion](),
		home:     trees.Access[Home](),
	}
	events.Of(world).Add(events.Handler{Restored: func() { c.listed = -1 }}) // So that Update surveys afresh.
	return c
}

// Leaves lists the nodes for doors and walking. Each group has a leaves_ file.
// It also declares that the agents of a wing share keys and signals.
func (c *Context) Leaves() []ai.Node {
	others := Steady(showActivity(), ai.GroupBy(func(a *Agent) int { return int(a.wing) }))
	return slices.Concat(c.doorLeaves(), c.surveyLeaves(), c.walkLeaves(), c.articleLeaves(), c.lessonLeaves(), others)
}

// Steady makes [ai.Node.Steady]'s promise for each of some leaves. The move system wakes
// an agent when its order gets on, so errands need not wait on that.
func Steady(leaves ...ai.Node) []ai.Node {
	for i := range leaves {
		leaves[i] = leaves[i].Steady()
	}
	return leaves
}

// The shapes of leaves that have ports.
type (
	Test   = func(*Agent, ai.Turn) bool
	Action = func(*Agent, ai.Turn) ai.Status
)

// PositionOf is where an agent is.
func (c *Context) PositionOf(a *Agent) floor.Point { return *c.position.Of(a) }

// MotionOf is how an agent is moving.
func (c *Context) MotionOf(a *Agent) Motion { return *c.motion.Of(a) }

// HomeOf is where an agent belongs.
func (c *Context) HomeOf(a *Agent) floor.Point { return c.home.Of(a).At }

// WingOf is the wing that an agent keeps to.
func (c *Context) WingOf(a *Agent) *building.Wing { return &c.Building.Wings[a.wing] }

// dutiesOf is the doors that an agent minds, as indices into its wing's plan.
func (c *Context) dutiesOf(a *Agent) []uint16 { return c.duties.Doors[a.duties] }

// AppendMinded appends the doors that an agent minds, less any that have been removed.
func (c *Context) AppendMinded(doors []door.Door, a *Agent) []door.Door {
	for _, index := range c.dutiesOf(a) {
		if d := c.Doors.In(c.WingOf(a).Doorway(int(index))); d != (door.Door{}) {
			doors = append(doors, d)
		}
	}
	return doors
}

// Touches reports whether a door is there and near enough for an agent to work it.
// One that has come up to it can, even if a crowd has since pushed it back a little.
func (c *Context) Touches(a *Agent, d door.Door) bool {
	wing := c.WingOf(a)
	index, ok := wing.Index(d.Doorway())
	return ok && c.Doors.Exists(d) && (a.atDoor == d || wing.Plan.Touches(c.PositionOf(a).Sub(wing.Origin), index))
}

// SpotNear looks for a random place in an agent's wing that is in the same room
// as a point, and about radius from it at most.
func (c *Context) SpotNear(a *Agent, t ai.Turn, centre floor.Point, radius floor.Length) (spot floor.Point, ok bool) {
	wing := c.WingOf(a)
	middle, ok := wing.Plan.Settle(centre.Sub(wing.Origin))
	if !ok {
		return spot, false
	}
	room := wing.Plan.Room(middle)
	for range 6 {
		spot = floor.Around(middle, radius).Pick(floor.SpreadFrom(uint32(t.Rand() * (1 << 32))))
		if wing.Plan.Room(spot) == room {
			middle, _ = wing.Plan.Settle(spot)
			break
		}
	}
	return wing.Origin.Add(middle), true
}

// WorkOn carries out an order to [Work] on a door within reach, and then has an intent about that door.
func (c *Context) WorkOn(a *Agent, e Errand, t ai.Turn, o Order, then Intent) ai.Status {
	begun := a.orderedBy == e.id && a.order == o
	c.WaitOnDoor(a, t, o.door())
	if !c.Doors.Exists(o.door()) || !begun && !c.Touches(a, o.door()) {
		t.StayAwake() // It may come within reach.
		return a.GiveUp(e)
	}
	status := a.Carry(e, t, o)
	if status == ai.Success {
		a.atDoor = o.door()
		a.Intend(then)
	}
	return status
}
