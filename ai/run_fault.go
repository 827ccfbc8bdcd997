package ai

import (
	"fmt"
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
)

// Fault reports that a node failed because a hook panicked or a blackboard value
// was missing or bad. There is one for each such node in a tick, however many
// agents it struck.
type Fault struct {
	Node  NodeInfo
	Agent int    // The lowest index among them.
	Who   string // That agent's String, if *A has the method, or else its index.
	Count int    // How many agents it struck.
	Cause error  // What went wrong for that agent.

	index int
}

func (f Fault) Error() string {
	who := f.Who
	if f.Count > 1 {
		who += fmt.Sprintf(" and %d more", f.Count-1)
	}
	return diag.Problem{Pos: f.Node.Pos, Message: fmt.Sprintf("%s failed for %s: %v", f.Node.Label(), who, f.Cause)}.Error()
}

// Faults is the error of a tick. It prints one fault a line.
type Faults []Fault

func (fs Faults) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.Error()
	}
	return strings.Join(lines, "\n")
}

func (fs Faults) err() error {
	if len(fs) == 0 {
		return nil
	}
	return fs
}

// fault records that n went wrong for the agents of m.
func (f *frame) fault(n *node, agents mask, cause error) {
	m, agent := f.machine, f.turn(agents).agent
	m.faultLock.Lock()
	defer m.faultLock.Unlock()
	i, found := slices.BinarySearchFunc(m.faults, n.index, func(f Fault, index int) int { return f.index - index })
	if !found {
		m.faults = slices.Insert(m.faults, i, Fault{Node: m.program.nodes[n.index], Agent: agent, Cause: cause, index: n.index})
	}
	known := &m.faults[i]
	known.Count += agents.count()
	if agent < known.Agent {
		known.Agent, known.Cause = agent, cause
	}
}

// takeFaults moves the machine's faults to the end of list.
func (m *machine) takeFaults(list Faults) Faults {
	for _, f := range m.faults {
		f.Who = m.describe(f.Agent)
		list = append(list, f)
	}
	m.faults = m.faults[:0]
	return list
}
