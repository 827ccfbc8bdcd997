package ai_test

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/porta/porta/ai"
)

// This file is the model's part for scripts, skips, shared keys and signals.

// A modelScript does what its text says, and returns false if that goes wrong.
type modelScript func(n *modelNode) (value int, ok bool)

// commons is the shared key $s and the signal ping, by group.
type commons struct {
	values, sentAt map[int]int
	unheard, heard map[int]bool // Sent since the last step began, and in the one before.
	step           int
	pending        []func()
}

func groupOf(a *actor) int { return a.number & 1 }

func (c *commons) settle() {
	for _, write := range c.pending {
		write()
	}
	c.pending = nil
}

func (n *modelNode) runScript(port string) (value int, ok bool) {
	if n.texts[port] == "" {
		return 0, true
	}
	value, ok = n.scripts[n.texts[port]](n)
	if !ok {
		n.faults++
	}
	return value, ok
}

func (n *modelNode) guards() (status ai.Status, answered bool) {
	for _, guard := range []struct {
		port   string
		result ai.Status
	}{{"_failureIf", ai.Failure}, {"_successIf", ai.Success}, {"_skipIf", ai.Skipped}, {"_while", ai.Skipped}} {
		if n.texts[guard.port] == "" || n.running && guard.port != "_while" {
			continue
		}
		value, ok := n.runScript(guard.port)
		if !ok {
			n.halt()
			return ai.Failure, true
		}
		if (value != 0) != (guard.port == "_while") {
			n.halt()
			return guard.result, true
		}
	}
	return ai.Failure, false
}

func (n *modelNode) statusPort(port string) ai.Status {
	return ai.Status(slices.Index([]string{"Failure", "Success", "Running", "Skipped"}, n.texts[port]))
}

func (n *modelNode) wasUpdated() bool {
	entry := n.ports["entry"]
	updated := entry.set && entry.writes != n.seen
	if updated {
		n.seen = entry.writes
	}
	return updated
}

// scriptedRule returns false to have the only child ticked.
func (n *modelNode) scriptedRule() (status ai.Status, answered bool) {
	group, isChildFresh := groupOf(&n.agent), len(n.children) > 0 && !n.children[0].running
	switch n.id {
	case "Script", "ScriptCondition":
		value, ok := n.runScript("code")
		return ai.SuccessIf(ok && (value != 0 || n.id == "Script")), true
	case "Precondition":
		if !isChildFresh {
			return 0, false
		}
		value, ok := n.runScript("if")
		if !ok {
			return ai.Failure, true
		}
		return n.statusPort("else"), value == 0
	case "RunOnce", "Throttle":
		return n.remembering(), true
	case "UnsetBlackboard":
		n.ports["key"].set = false
		return ai.Success, true
	case "WasEntryUpdated":
		return ai.SuccessIf(n.wasUpdated()), true
	case "SkipUnlessUpdated":
		return ai.Skipped, isChildFresh && !n.wasUpdated()
	case "WaitValueUpdate":
		return ai.Running, isChildFresh && !n.wasUpdated()
	case "TryCatch":
		return n.tryCatch(), true
	case "LoopInt":
		return n.loopOverQueue(), true
	case "UtilitySelector":
		return n.utility(), true
	case "SendSignal":
		c := n.commons
		c.pending = append(c.pending, func() { c.unheard[group], c.sentAt[group] = true, c.step })
		return ai.Success, true
	case "OnSignal":
		sentAt, ever := n.commons.sentAt[group]
		return ai.SuccessIf(n.commons.heard[group] || ever && n.step < sentAt+(n.port("msec")+9)/10), true
	case "WaitForSignal":
		return map[bool]ai.Status{true: ai.Success, false: ai.Running}[n.commons.heard[group]], true
	}
	return 0, false
}

// remembering takes a Throttle's period to be one step, or longer than the test.
func (n *modelNode) remembering() ai.Status {
	switch {
	case n.answer == nil || n.id == "Throttle" && (n.port("msec") <= 10 && n.step >= n.coolUntil || n.children[0].running):
	case n.texts["then_skip"] == "true":
		return ai.Skipped
	default:
		return *n.answer
	}
	status := n.children[0].tick()
	if status != ai.Running && (status != ai.Skipped || n.id == "Throttle") {
		n.answer, n.coolUntil = &status, n.step+1
	}
	return status
}

func (n *modelNode) tryCatch() ai.Status {
	last := len(n.children) - 1
	if n.run.index < last {
		if status := n.inOrder(&n.run.index, n.children[:last], ai.Success, false); status != ai.Failure {
			return status
		}
		n.run.index = last
	}
	if n.children[last].tick() == ai.Running {
		return ai.Running
	}
	return ai.Failure
}

func (n *modelNode) loopOverQueue() ai.Status {
	if !n.running {
		n.run.queue = strings.FieldsFunc(n.texts["queue"], func(r rune) bool { return r == ';' })
	}
	if !n.children[0].running {
		if len(n.run.queue) == 0 {
			return n.statusPort("if_empty")
		}
		item, _ := strconv.Atoi(n.run.queue[0])
		n.ports["value"].store(item)
		n.run.queue = n.run.queue[1:]
	}
	if n.children[0].tick() == ai.Failure {
		return ai.Failure
	}
	return ai.Running
}

// utility keeps in place the child that answered last, plus one.
func (n *modelNode) utility() ai.Status {
	current := n.place - 1
	n.place = 0
	var scores, order []int
	for i, text := range strings.Split(n.texts["scores"], "; ") {
		score, ok := n.scripts[text](n)
		if !ok {
			n.faults++
			return ai.Failure
		}
		if i == current {
			score += n.port("margin")
		}
		scores, order = append(scores, score), append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return scores[b] - scores[a] })
	result := ai.Skipped
	for _, i := range order {
		switch status := n.children[i].tick(); status {
		case ai.Failure:
			result = ai.Failure
		case ai.Success, ai.Running:
			n.place = i + 1
			n.haltChildrenBut(i)
			return status
		}
	}
	return result
}

func (n *modelNode) composite(tag int) ai.Status {
	ticked, last, result := map[int]bool{}, -1, ai.Failure
	for {
		child, status := n.agent.next(tag, n.step, len(n.children), last, result)
		if child >= 0 && !ticked[child] {
			ticked[child], last, result = true, child, n.children[child].tick()
			continue
		}
		if child >= 0 {
			status = ai.Running
		}
		for i, c := range n.children {
			if !ticked[i] || status != ai.Running {
				c.halt()
			}
		}
		return status
	}
}

// A phrase is part of a script, and what it does.
type phrase struct {
	text string
	run  modelScript
}

func (g *grower) learn(p phrase) string {
	g.scripts[p.text] = p.run
	return p.text
}

func (g *grower) operand() phrase {
	switch key, literal := g.key(), g.IntN(4); g.IntN(8) {
	case 0:
		return phrase{"number", func(n *modelNode) (int, bool) { return n.agent.number, true }}
	case 1:
		return phrase{"twice", func(n *modelNode) (int, bool) { return 2 * n.agent.number, true }}
	case 2:
		return phrase{"$s", func(n *modelNode) (int, bool) { return n.commons.values[groupOf(&n.agent)], true }}
	case 3:
		return phrase{"TWO", func(*modelNode) (int, bool) { return 2, true }}
	case 4, 5:
		return phrase{key, func(n *modelNode) (int, bool) { return n.board.cell(key).value, n.board.cell(key).set }}
	default:
		return phrase{strconv.Itoa(literal), func(*modelNode) (int, bool) { return literal, true }}
	}
}

func (g *grower) operation(operators ...string) phrase {
	left, right, operator := g.operand(), g.operand(), oneOf(g, operators...)
	return phrase{left.text + " " + operator + " " + right.text, func(n *modelNode) (int, bool) {
		x, leftOK := left.run(n)
		y, rightOK := right.run(n)
		if holds, ok := map[string]bool{"<": x < y, ">=": x >= y, "==": x == y, "!=": x != y}[operator]; ok {
			return int(ai.SuccessIf(holds)), leftOK && rightOK
		}
		return map[string]int{"+": x + y, "-": x - y, "^": x ^ y}[operator], leftOK && rightOK
	}}
}

func (g *grower) condition() string { return g.learn(g.operation("<", ">=", "==", "!=")) }

func (g *grower) statement() string {
	target, operator, source := oneOf(g, g.key(), g.key(), "$s"), oneOf(g, ":=", "+="), g.operation("+", "-", "^")
	return g.learn(phrase{target + " " + operator + " (" + source.text + ") & 3", func(n *modelNode) (int, bool) {
		value, ok := source.run(n)
		return 0, ok && n.assign(target, operator, value&3)
	}})
}

func (n *modelNode) assign(target, operator string, value int) (ok bool) {
	keeps := int(ai.SuccessIf(operator == "+="))
	if c, group := n.commons, groupOf(&n.agent); target == "$s" {
		c.pending = append(c.pending, func() { c.values[group] = c.values[group]*keeps + value })
		return true
	}
	c := n.board.cell(target)
	if operator == "+=" && !c.set {
		return false
	}
	c.store(c.value*keeps + value)
	return true
}

// guarded gives a node some of the eight scripts, now and then.
func (g *grower) guarded(n ai.Node) ai.Node {
	for range g.IntN(3) * g.IntN(2) * g.scripting {
		if g.IntN(2) == 0 {
			n = n.With(oneOf(g, "_failureIf", "_successIf", "_skipIf", "_skipIf", "_while", "_while"), g.condition())
		} else {
			n = n.With(oneOf(g, "_onSuccess", "_onFailure", "_post", "_onHalted"), g.statement())
		}
	}
	return n
}

func (g *grower) scriptedLeaf() ai.Node {
	return oneOf(g, ai.Script(g.statement()), ai.ScriptCondition(g.condition()), ai.UnsetBlackboard(g.key()), ai.WasEntryUpdated(g.key()),
		ai.SendSignal("ping"), ai.OnSignal("ping", oneOf(g, 0, 3*step)), ai.WaitForSignal("ping"))
}

// scriptedParent has no children yet, and will have so many if it is a control.
func (g *grower) scriptedParent(count int, weights ai.Weights) ai.Node {
	var none ai.Node
	var scores []string
	for range count {
		scores = append(scores, g.learn(g.operand()))
	}
	status := ai.Status(g.IntN(4))
	return oneOf(g, ai.AsyncSequence(), ai.AsyncFallback(), ai.RandomSequence(weights), ai.TryCatch(g.IntN(2) == 0),
		ai.UtilitySelector(strings.Join(scores, "; "), float64(g.IntN(3))), g.tagged(whim()),
		ai.Precondition(g.condition(), status, none), ai.RunOnce(g.IntN(2) == 0, none), ai.Throttle(oneOf(g, step, 500*time.Hour), none),
		ai.SkipUnlessUpdated(g.key(), none), ai.WaitValueUpdate(g.key(), none),
		ai.LoopInt(oneOf(g, "", "1", "2;0;"), none).With("value", "{"+g.key()+"}").With("if_empty", status.String()))
}

func declarations() []ai.Node {
	return []ai.Node{
		ai.Field("number", func(a *actor) *int { return &a.number }), ai.Property("twice", func(a *actor) int { return 2 * a.number }, nil),
		ai.Enum(map[string]int{"TWO": 2}), ai.GroupBy(groupOf),
	}
}
