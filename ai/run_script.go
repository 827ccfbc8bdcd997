package ai

import (
	"errors"
	"fmt"

	"github.com/porta/porta/ai/internal/script"
)

// A code is a script that is ready to run at one node of one crowd. It has what goes with its
// purpose. A nil code does nothing. An agent for whom a script goes wrong has a fault, and is "failed".
type code struct {
	node      *node
	attr      *Attr
	action    script.Action
	condition script.Test
	scores    []script.Formula
	dependence
}

func (f *frame) scriptBlock() *script.Block {
	f.script.Agents, f.script.First = f.agents, f.first
	return &f.script
}

func (c *code) run(f *frame, m mask) (failed mask) {
	if c == nil || m == 0 {
		return 0
	}
	f.depend(c, m)
	c.action(f.scriptBlock(), script.Mask(m))
	return f.takeFailed(c.node, c.attr)
}

func (c *code) test(f *frame, m mask) (passed, failed mask) {
	if c == nil || m == 0 {
		return 0, 0
	}
	f.depend(c, m)
	passed = mask(c.condition(f.scriptBlock(), script.Mask(m)))
	failed = f.takeFailed(c.node, c.attr)
	return passed &^ failed, failed
}

// takeFailed reports what has gone wrong in the frame's script block, and clears it. attr may be nil.
func (f *frame) takeFailed(n *node, attr *Attr) mask {
	if f.script.Failed == 0 {
		return 0
	}
	return f.reportFailed(n, attr)
}

func (f *frame) reportFailed(n *node, attr *Attr) mask {
	failed := mask(f.script.Failed)
	f.fault(n, failed, scriptFault{attr, f.script.Err})
	f.script.Failed, f.script.Err = 0, nil
	return failed
}

type scriptFault struct {
	attr  *Attr
	cause error
}

func (s scriptFault) Error() string {
	if s.attr == nil {
		return s.cause.Error()
	}
	where := s.attr.scriptName()
	if located, ok := errors.AsType[*script.Error](s.cause); ok && s.attr.Written != "" {
		pos := s.attr.posAt(located.At)
		where += fmt.Sprintf(", at %d:%d", pos.Line, pos.Column)
	}
	return fmt.Sprintf("in %s: %v", where, s.cause)
}

// script declares a port whose value is a script.
func (s *Setup) script(name, doc string, wanted purpose) *code {
	described := Port{Name: name, Direction: InputPort, Type: "script", Required: true, Doc: doc}
	return s.add(port{Port: described, role: scripted, purpose: wanted}).code
}
