package ai

import (
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
)

// Fault reports that a node failed because a hook panicked or a blackboard value
// was missing or bad. There is one for each such node in a tick, however many
// agents it happened to. A fault with a Count of zero is a misuse of the crowd itself.
type Fault struct {
	Node  NodeInfo
	Agent int    // The lowest index among them.
	Who   string // That agent's String, if *A has the method, or else its index.
	Count int    // How many agents it happened to.
	Cause error  // What went wrong for that agent.
	// Stack is the Go stack of a panic, from the panic down to the hook.
	Stack []runtime.Frame

	index int
}

// Error is one line, which ends with the stack of a panic.
func (f Fault) Error() string {
	if f.Count == 0 {
		return f.Cause.Error()
	}
	who := f.Who
	if f.Count > 1 {
		who += fmt.Sprintf(" and %d more", f.Count-1)
	}
	message := fmt.Sprintf("%s failed for %s: %v", f.Node.Label(), who, f.Cause)
	joint := ", in"
	for _, call := range f.Stack {
		message += fmt.Sprintf("%s %s (%s:%d)", joint, path.Base(call.Function), path.Base(call.File), call.Line)
		joint = ", called by"
	}
	return diag.Problem{Pos: f.Node.Pos, Message: message}.Error()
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

type panicError struct{ value any }

func (p panicError) Error() string { return fmt.Sprintf("panic: %v", p.value) }

// fault records that n went wrong for some agents.
func (f *frame) fault(n *node, agents mask, cause error) {
	m, agent := f.machine, f.turn(agents).agent
	f.keepAwake(n, agents) // So that it is reported for as long as it lasts.
	m.faultLock.Lock()
	defer m.faultLock.Unlock()
	i, found := slices.BinarySearchFunc(m.faults, n.index, func(f Fault, index int) int { return f.index - index })
	if !found {
		m.faults = slices.Insert(m.faults, i, Fault{Node: m.program.nodes[n.index], index: n.index})
	}
	known := &m.faults[i]
	known.Count += agents.count()
	if !found || agent < known.Agent {
		known.Agent, known.Cause, known.Stack = agent, cause, nil
		if _, panicked := cause.(panicError); panicked {
			known.Stack = hookStack()
		}
	}
}

// hookStack is called while a panic is being recovered. It returns the calls
// between the runtime's panicking and this package's loop over agents.
func hookStack() (stack []runtime.Frame) {
	const deepest = 32
	var counters [deepest]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(1, counters[:])])
	self, more := frames.Next()
	engine := strings.TrimSuffix(self.Function, "hookStack")
	for more {
		var frame runtime.Frame
		frame, more = frames.Next()
		// A method of a port may be the one that panics, so the engine ends the stack only below a user's call.
		ours := strings.HasPrefix(frame.Function, engine) || strings.HasPrefix(frame.Function, "runtime.")
		if ours && stack != nil {
			break
		}
		if !ours {
			stack = append(stack, frame)
		}
	}
	return stack
}

// misuse records a fault of the crowd's owner, which the next call to return an error reports.
func (m *machine) misuse(cause error) {
	m.faults = slices.Insert(m.faults, 0, Fault{Cause: cause, index: -1})
}

// takeFaults moves the machine's faults to the end of list.
func (m *machine) takeFaults(list Faults) Faults {
	for _, f := range m.faults {
		if f.Count > 0 {
			f.Who = m.agents.describe(f.Agent)
		}
		list = append(list, f)
	}
	m.faults = m.faults[:0]
	return list
}
