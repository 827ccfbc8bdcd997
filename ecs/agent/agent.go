// Package agent is the people of the door world: their components, the leaves that
// their trees are made of, and the systems that move them.
//
// A leaf writes only its own agent. It gives it an [Order], which [MoveSystem]
// carries out step after step, or an [Intent], which a later system grants or not.
// So neither the order of agents nor the number of workers matters.
//
// Start at [Context] for leaves, and at [Population] for how agents come and go.
package agent

import (
	"fmt"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/door"
)

// Agent is the component that an agent's leaves are handed. An agent also has a
// Position, a [Motion], a [Home] and a btsys.Tree. Two fit in a cache line, and a
// large crowd's step is mostly the reading of them, so think twice before adding a field.
type Agent struct {
	Entity arche.Entity
	order  Order
	// atDoor is one that it is known to stand at: what blocks its order, or what its intents are about.
	atDoor    door.Door
	duties    uint16 // The doors that it minds, as an index into Duties.Doors.
	wing      uint16
	orderedBy errandID
	progress  progress
	intents   Intent
}

func (a *Agent) String() string { return fmt.Sprint("agent ", a.Entity.ID()) }
