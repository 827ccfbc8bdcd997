package debug

import (
	"fmt"

	"github.com/porta/porta/ai"
)

// Target is the agents of a game, as a debugger sees them. A btsys.System is one,
// and [Crowds] makes one of plain crowds.
type Target interface {
	// Groups lists the crowds, each with a name of its own.
	Groups() []Group
	// Locate finds an agent's crowd and its index there.
	Locate(agent Agent) (group Group, index int, ok bool)
	// AgentAt is the inverse of Locate.
	AgentAt(group Group, index int) Agent
	// Describe tells of an agent that Locate has found.
	Describe(agent Agent) Details
}

// Group is a crowd and the name of its tree.
type Group struct {
	Name  string
	Crowd ai.AnyCrowd
}

// Agent is what a game calls an agent: an arche entity for btsys, and a [Member]
// for plain crowds. It must be comparable.
type Agent any

// Member is an agent of a plain crowd. Removals change indices, and a debugger follows that.
type Member struct {
	Crowd ai.AnyCrowd
	Index int
}

// Crowds is a Target of plain crowds.
type Crowds []Group

// Crowd is the Target of one plain crowd.
func Crowd(name string, crowd ai.AnyCrowd) Crowds { return Crowds{{name, crowd}} }

// Groups implements [Target].
func (c Crowds) Groups() []Group { return c }

// Locate implements [Target].
func (c Crowds) Locate(agent Agent) (Group, int, bool) {
	member, _ := agent.(Member)
	for _, group := range c {
		if group.Crowd == member.Crowd && member.Index >= 0 && member.Index < group.Crowd.Len() {
			return group, member.Index, true
		}
	}
	return Group{}, 0, false
}

// AgentAt implements [Target].
func (c Crowds) AgentAt(group Group, index int) Agent { return Member{group.Crowd, index} }

// Describe implements [Target].
func (c Crowds) Describe(agent Agent) Details {
	member := agent.(Member)
	return Details{Title: fmt.Sprint("agent ", member.Index), Facts: FactsOf(member.Crowd.Value(member.Index))}
}
