package ai_test

import (
	"slices"
	"strconv"
	"strings"

	"github.com/porta/porta/ai"
)

// The model is the plainest interpreter of the documented rules: an object for
// each node of each agent, and maps for blackboards. All values are ints.
type model struct {
	root   *modelNode
	agent  actor
	step   int
	faults int
}

type cell struct {
	value int
	set   bool
}

type board struct {
	parent    *board
	autoremap bool
	cells     map[string]*cell
}

func (b *board) cell(key string) *cell {
	name, inRoot := strings.CutPrefix(key, "@")
	switch {
	case inRoot && b.parent == nil:
		return b.cell(name)
	case b.cells[key] != nil:
		return b.cells[key]
	case inRoot || b.autoremap && key[0] != '_':
		return b.parent.cell(key)
	}
	b.cells[key] = &cell{}
	return b.cells[key]
}

// operand is the cell that a port's text stands for.
func (b *board) operand(port, text string) *cell {
	if text == "{=}" {
		return b.cell(port)
	}
	if text[0] == '{' {
		return b.cell(text[1 : len(text)-1])
	}
	value, _ := strconv.Atoi(text)
	return &cell{value, true}
}

type modelNode struct {
	*model
	id       string
	ports    map[string]*cell
	children []*modelNode

	running bool
	run     runMemory
	// These outlast a run.
	place, coolUntil, ticks int
}

type runMemory struct {
	index, laps, deadline int
	results               map[int]ai.Status
}

// reset gives the agent a new tree.
func (m *model) reset(root ai.Node) {
	if m.root != nil {
		m.root.halt()
	}
	m.root = m.build(root, &board{cells: map[string]*cell{}})
}

func (m *model) build(def ai.Node, b *board) *modelNode {
	n := &modelNode{model: m, id: def.ID, ports: map[string]*cell{}}
	for _, a := range def.Attrs {
		switch a.Port {
		case "output_key":
			n.ports[a.Port] = b.cell(a.Value)
		case "weights": // The generator gives one child all the weight.
			n.ports[a.Port] = &cell{strings.Index(a.Value, "1") / len("0;"), true}
		default:
			n.ports[a.Port] = b.operand(a.Port, a.Value)
		}
	}
	if def.Category() == ai.SubTreeNode {
		b = &board{parent: b, autoremap: n.ports["_autoremap"] != nil, cells: n.ports}
	}
	for _, child := range def.Children {
		n.children = append(n.children, m.build(child, b))
	}
	return n
}

func (n *modelNode) port(name string) int { return n.ports[name].value }

func (n *modelNode) threshold(name string) int {
	if count := n.port(name); count >= 0 {
		return count
	}
	return len(n.children) + n.port(name) + 1
}

func (n *modelNode) inputsAreUsable() bool {
	for name, c := range n.ports {
		ok := c.set
		switch name {
		case "value":
		case "msec", "delay_msec":
			ok = ok && c.value >= 0
		case "num_cycles", "num_attempts":
			ok = ok && c.value >= -1
		case "success_count", "failure_count", "max_failures":
			ok = ok && n.threshold(name) >= 1 && n.threshold(name) <= len(n.children)
		default:
			ok = true
		}
		if !ok {
			return false
		}
	}
	return true
}

func (n *modelNode) tick() ai.Status {
	if !n.inputsAreUsable() {
		n.faults++
		n.halt()
		return ai.Failure
	}
	status := n.rule()
	if n.running = status == ai.Running; !n.running {
		n.haltChildrenBut(-1)
		n.run = runMemory{}
	}
	return status
}

func (n *modelNode) halt() {
	if !n.running {
		return
	}
	n.haltChildrenBut(-1)
	if n.id == "Act" || n.id == "Gate" {
		n.agent.note("halt:%d", n.port("tag"))
	}
	n.running, n.run = false, runMemory{}
}

func (n *modelNode) haltChildrenBut(spared int) {
	for i, child := range n.children {
		if i != spared {
			child.halt()
		}
	}
}

func (n *modelNode) stepAfter(port string) int { return n.step + (n.port(port)+9)/10 }

// expired starts the timer of a fresh node, and tells whether it has run out.
func (n *modelNode) expired(port string) bool {
	if !n.running {
		n.run.deadline, n.run.laps = n.stepAfter(port), n.port(port)
	}
	return n.step >= n.run.deadline
}

func (n *modelNode) rule() ai.Status {
	const failure, success, running = ai.Failure, ai.Success, ai.Running
	goOn := ai.SuccessIf(strings.Contains(n.id, "Sequence") || n.id == "Repeat")
	switch n.id {
	case "Sequence", "Fallback":
		for ; n.run.index < len(n.children); n.run.index++ {
			if status := n.children[n.run.index].tick(); status != goOn {
				return status
			}
		}
		return goOn
	case "ReactiveSequence", "ReactiveFallback":
		for i, child := range n.children {
			if status := child.tick(); status != goOn {
				n.haltChildrenBut(i)
				return status
			}
		}
		return goOn
	case "SequenceWithMemory":
		for n.place < len(n.children) {
			fresh := !n.children[n.place].running
			if status := n.children[n.place].tick(); status != success {
				return status
			}
			if n.place++; fresh && n.place < len(n.children) {
				return running
			}
		}
		n.place = 0
		return success
	case "Parallel", "ParallelAll":
		return n.parallel()
	case "IfThenElse", "WhileDoElse":
		if n.run.index == 0 || n.id == "WhileDoElse" {
			status := n.children[0].tick()
			if status == running {
				return running
			}
			n.run.index = 2 - int(status)
		}
		return n.tickOnly(n.run.index)
	case "Switch2":
		return n.tickOnly(slices.IndexFunc([]string{"case_1", "case_2", ""}, func(port string) bool {
			return port == "" || n.ports["variable"].set && *n.ports["variable"] == *n.ports[port]
		}))
	case "RandomFallback":
		return n.children[n.port("weights")].tick()
	case "Repeat", "RetryUntilSuccessful":
		return n.loop(goOn)
	case "Sleep":
		if n.expired("msec") {
			return success
		}
		return running
	case "Delay":
		if !n.expired("delay_msec") {
			return running
		}
	case "Timeout":
		if n.expired("msec") && n.run.laps > 0 {
			return failure
		}
	case "Cooldown":
		if n.step < n.coolUntil {
			return failure
		}
	case "Chance":
		if n.port("probability") == 0 {
			return failure
		}
	case "AlwaysSuccess", "AlwaysFailure":
		return ai.SuccessIf(n.id == "AlwaysSuccess")
	case "SetBlackboard":
		*n.ports["output_key"] = *n.ports["value"]
		return success
	case "Store":
		*n.ports["to"] = cell{n.agent.number, true}
		return success
	case "Show":
		n.agent.note("%d", n.port("value"))
		return success
	case "Act", "Gate":
		return n.userNode()
	}

	status := n.children[0].tick()
	switch {
	case status == running:
	case n.id == "Inverter":
		return ai.SuccessIf(status == failure)
	case n.id == "ForceSuccess" || n.id == "ForceFailure":
		return ai.SuccessIf(n.id == "ForceSuccess")
	case n.id == "KeepRunningUntilFailure" && status == success:
		return running
	case n.id == "Cooldown" && status == success:
		n.coolUntil = n.stepAfter("msec")
	}
	return status
}

func (n *modelNode) tickOnly(child int) ai.Status {
	n.haltChildrenBut(child)
	if child == len(n.children) {
		return ai.Failure
	}
	return n.children[child].tick()
}

func (n *modelNode) loop(goOn ai.Status) ai.Status {
	port := map[ai.Status]string{ai.Success: "num_cycles", ai.Failure: "num_attempts"}[goOn]
	more := func() bool { return n.port(port) == ai.Forever || n.run.laps < n.port(port) }
	for more() {
		fresh := !n.children[0].running
		if status := n.children[0].tick(); status != goOn {
			return status
		}
		if n.run.laps++; fresh && more() {
			return ai.Running
		}
	}
	return goOn
}

func (n *modelNode) parallel() ai.Status {
	if !n.running {
		n.run.results = map[int]ai.Status{}
	}
	count := func(want ai.Status) (total int) {
		for _, status := range n.run.results {
			if status == want {
				total++
			}
		}
		return total
	}
	all, toWin, toLose := n.id == "ParallelAll", 0, 0
	if all {
		toLose = n.threshold("max_failures")
	} else {
		toWin, toLose = n.threshold("success_count"), n.threshold("failure_count")
	}
	for i, child := range n.children {
		if status, ticked := n.run.results[i]; !ticked || status == ai.Running {
			n.run.results[i] = child.tick()
		}
		switch {
		case all:
		case count(ai.Success) >= toWin:
			return ai.Success
		case count(ai.Failure) >= toLose || len(n.children)-count(ai.Failure) < toWin:
			return ai.Failure
		}
	}
	if all && count(ai.Running) == 0 {
		return ai.SuccessIf(count(ai.Failure) < toLose)
	}
	return ai.Running
}

// userNode calls the hooks of property_test.go's Act and Gate.
func (n *modelNode) userNode() (status ai.Status) {
	defer func() {
		if p := recover(); p == deliberate {
			n.faults, status = n.faults+1, ai.Failure
		} else if p != nil {
			panic(p)
		}
	}()
	a, tag := &n.agent, n.port("tag")
	if !n.running {
		a.start(tag, n.step)
	}
	if n.id == "Act" {
		return a.act(tag, n.step, &n.ticks)
	}
	if status, skip := a.before(tag, n.step); skip {
		return status
	}
	return a.after(tag, n.step, n.children[0].tick())
}
