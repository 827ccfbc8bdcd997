package treecmd

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// anyLeaf names the stub for all leaves that have none of their own.
const anyLeaf = "*"

// line is the agent of a trace: what has happened to it in this tick.
type line struct{ events strings.Builder }

// stubs are the scripts given with --stub.
type stubs struct {
	scripts map[string]string
	asked   map[string]bool // The leaves that the tree has.
}

func parseStubs(flags []string) (*stubs, error) {
	s := &stubs{map[string]string{}, map[string]bool{}}
	for _, flag := range flags {
		id, script, _ := strings.Cut(flag, "=")
		id, script = strings.TrimSpace(id), strings.ToUpper(strings.TrimSpace(script))
		switch {
		case id == "" || script == "" || strings.Trim(script, "SFR") != "":
			return nil, fmt.Errorf("--stub %q: write a leaf and its results in the letters S, F and R, such as Walk=RRS", flag)
		case s.scripts[id] != "":
			return nil, fmt.Errorf("--stub %q: %s has a stub already; give one", flag, id)
		case slices.ContainsFunc(ai.Builtins(), func(n ai.Node) bool { return n.ID == id }):
			return nil, fmt.Errorf("--stub %q: %s is built in and runs as itself; stub only other leaves", flag, id)
		}
		s.scripts[id] = script
	}
	return s, nil
}

func (s *stubs) leaf(id string) (ai.Node, error) {
	s.asked[id] = true
	script := s.scripts[id]
	if script == "" {
		script = s.scripts[anyLeaf]
	}
	if script == "" {
		return ai.Node{}, fmt.Errorf("if it is a leaf, script it with --stub '%s=S', or all such with --stub '*=S'", id)
	}
	return ai.NewAction(id, func(setup *ai.Setup) ai.ActionHooks[line] {
		setup.AcceptAnyPorts()
		return ai.ActionHooks[line]{
			Tick: func(l *line, t ai.Turn) ai.Status {
				letter := script[t.Step()%len(script)]
				fmt.Fprintf(&l.events, "%s=%c ", id, letter)
				if letter == 'R' {
					return ai.Running
				}
				return ai.SuccessIf(letter == 'S')
			},
			Halt: func(l *line, _ ai.Turn) { fmt.Fprintf(&l.events, "halt:%s ", id) },
		}
	}), nil
}

// warnOfUnused catches a misspelt stub, whose leaf '*' would quietly take over.
func (s *stubs) warnOfUnused(stderr io.Writer) {
	for _, id := range slices.Sorted(maps.Keys(s.scripts)) {
		if id != anyLeaf && !s.asked[id] {
			fmt.Fprintf(stderr, "warning: --stub %s: the tree has no such leaf%s\n", id, diag.Suggest(id, slices.Sorted(maps.Keys(s.asked))))
		}
	}
}
