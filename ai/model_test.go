package ai_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/porta/porta/ai"
)

// The model is the plainest interpreter of the documented rules: an object for
// each node of each agent, and maps for blackboards. All values are ints.
type model struct {
	root    *modelNode
	agent   actor
	step    int
	faults  int
	commons *commons
	scripts map[string]modelScript // By text.
}

type cell struct {
	value  int
	set    bool
	writes int
}

func (c *cell) store(value int) { *c = cell{value, true, c.writes + 1} }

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
	return &cell{value, true, 1}
}

type modelNode struct {
	*model
	id       string
	board    *board
	ports    map[string]*cell
	texts    map[string]string // Of the ports that are not numbers.
	children []*modelNode

	running bool
	run     runMemory
	// These outlast a run.
	place, coolUntil, ticks, seen int
	answer                        *ai.Status
}

type runMemory struct {
	index, laps, deadline int
	results               map[int]ai.Status
	skips                 int
	queue                 []string
}

// reset gives the agent a new tree.
func (m *model) reset(root ai.Node) {
	if m.root != nil {
		m.root.halt()
	}
	m.root = m.build(root, &board{cells: map[string]*cell{}})
}

func (m *model) build(def ai.Node, b *board) *modelNode {
	n := &modelNode{model: m, id: def.ID, board: b, ports: map[string]*cell{}, texts: map[string]string{}}
	for _, a := range def.Attrs {
		switch a.Port {
		case "code", "if", "scores", "else", "if_empty", "queue", "signal", "then_skip", "catch_on_halt",
			"_failureIf", "_successIf", "_skipIf", "_while", "_onSuccess", "_onFailure", "_post", "_onHalted":
			n.texts[a.Port] = a.Value
		case "output_key", "key", "entry":
			n.ports[a.Port] = b.cell(a.Value)
		case "weights": // The generator gives one child all the weight.
			n.ports[a.Port] = &cell{strings.Index(a.Value, "1") / len("0;"), true, 1}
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
			ok = ok || n.id == "LoopInt"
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
	status, answered := n.guards()
	switch {
	case answered:
	case n.inputsAreUsable():
		status = n.rule()
	default:
		n.faults++
		n.halt()
	}
	if n.running = status == ai.Running; !n.running {
		n.haltChildrenBut(-1)
		n.run = runMemory{}
	}
	if status == ai.Success || status == ai.Failure {
		n.runScript(map[ai.Status]string{ai.Success: "_onSuccess", ai.Failure: "_onFailure"}[status])
		n.runScript("_post")
	}
	return status
}

func (n *modelNode) halt() {
	if !n.running {
		return
	}
	n.haltChildrenBut(-1)
	if n.id == "Act" || n.id == "Gate" || n.id == "Whim" {
		n.agent.note("halt:%d", n.port("tag"))
	}
	if last := len(n.children) - 1; n.texts["catch_on_halt"] == "true" && n.run.index < last {
		n.children[last].tick()
		n.children[last].halt()
	}
	n.runScript("_onHalted")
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
		return n.inOrder(&n.run.index, n.children, goOn, false)
	case "AsyncSequence", "AsyncFallback":
		return n.inOrder(&n.run.index, n.children, goOn, true)
	case "SequenceWithMemory":
		return n.inOrder(&n.place, n.children, goOn, true)
	case "ReactiveSequence", "ReactiveFallback":
		n.run = runMemory{}
		status := n.inOrder(&n.run.index, n.children, goOn, false)
		n.haltChildrenBut(n.run.index)
		return status
	case "Parallel", "ParallelAll":
		return n.parallel()
	case "IfThenElse", "WhileDoElse":
		if n.run.index == 0 || n.id == "WhileDoElse" {
			status := n.children[0].tick()
			if status == running {
				return running
			}
			if status == ai.Skipped {
				n.faults++
				return failure
			}
			n.run.index = 2 - int(status)
		}
		return n.tickOnly(n.run.index)
	case "Switch2":
		return n.tickOnly(slices.IndexFunc([]string{"case_1", "case_2", ""}, func(port string) bool {
			return port == "" || n.ports["variable"].set && n.ports[port].set && n.port("variable") == n.port(port)
		}))
	case "RandomFallback", "RandomSequence":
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
		n.ports["output_key"].store(n.port("value"))
		return success
	case "Store":
		n.ports["to"].store(n.agent.number)
		return success
	case "Show":
		n.agent.note("%d", n.port("value"))
		return success
	case "Act", "Gate", "Whim":
		return n.userNode()
	}
	if status, ok := n.scriptedRule(); ok {
		return status
	}

	status := n.children[0].tick()
	switch {
	case n.id == "KeepRunningUntilFailure" && status != failure:
		return running
	case status == running || status == ai.Skipped:
	case n.id == "Inverter":
		return ai.SuccessIf(status == failure)
	case n.id == "ForceSuccess" || n.id == "ForceFailure":
		return ai.SuccessIf(n.id == "ForceSuccess")
	case n.id == "Cooldown" && status == success:
		n.coolUntil = n.stepAfter("msec")
	}
	return status
}

// inOrder goes on from a place, which it puts back to the start once it is through.
func (n *modelNode) inOrder(place *int, children []*modelNode, goOn ai.Status, yields bool) ai.Status {
	for *place < len(children) {
		fresh := !children[*place].running
		status := children[*place].tick()
		if status == ai.Skipped {
			n.run.skips++
		} else if status != goOn {
			return status
		}
		*place++
		if yields && fresh && status == goOn && *place < len(children) {
			return ai.Running
		}
	}
	*place = 0
	if n.run.skips == len(children) {
		return ai.Skipped
	}
	return goOn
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
	maps.DeleteFunc(n.run.results, func(_ int, status ai.Status) bool { return status == ai.Skipped })
	lenient := !all && n.port("success_count") < 0
	for i, child := range n.children {
		if status, ticked := n.run.results[i]; !ticked || status == ai.Running {
			n.run.results[i] = child.tick()
		}
		switch {
		case all:
		case count(ai.Success) >= toWin || lenient && count(ai.Success)+count(ai.Skipped) >= toWin:
			return ai.Success
		case count(ai.Failure) >= toLose || len(n.children)-count(ai.Failure) < toWin:
			return ai.Failure
		}
	}
	if count(ai.Skipped) == len(n.children) {
		return ai.Skipped
	}
	if all && count(ai.Running) == 0 {
		return ai.SuccessIf(count(ai.Failure) < toLose)
	}
	return ai.Running
}

// userNode calls the hooks of property_test.go's Act, Gate and Whim.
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
	if n.id == "Whim" {
		return n.composite(tag)
	}
	if status, skip := a.before(tag, n.step); skip {
		return status
	}
	return a.after(tag, n.step, n.children[0].tick())
}
