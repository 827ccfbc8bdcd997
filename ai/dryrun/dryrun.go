// Package dryrun runs one tree for one agent with scripted leaves, and tells what happened
// in each tick. It is what "game trace" does, for a Go test of a tree. Start at [Trace].
package dryrun

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
)

// Any names the stub for all leaves that have none of their own. Giving it also lets
// whatever else is unknown be assumed; see [btxml.Stubs].
const Any = "*"

// Options are the settings of a run.
type Options struct {
	// Tree is the ID of the one to run. Empty means the file's main tree.
	Tree string
	// Stubs has a script for each leaf, such as "RRS". On tick t, the leaf returns letter t of it, round
	// and round: S for success, F for failure, R for running. Stubs accept any ports, and write none.
	Stubs map[string]string
	// Keys are the root scope's at the start, written as in XML.
	Keys map[string]string
	// Nodes are real leaves and declarations. A stub takes the place of a leaf of its ID.
	Nodes []ai.Node
	// Seed decides all that is random. Zero means 1.
	Seed uint64
}

// Trace runs a tree for some ticks, and returns a line for each; see [Run.Tick]. It stops at a fault.
// A stub or key that the tree does not use is an error.
func Trace(fsys fs.FS, path string, ticks int, options Options) (lines []string, err error) {
	run, err := Start[struct{}](btxml.Source{FS: fsys, Path: path}, options)
	if err == nil {
		err = run.Warnings.Err()
	}
	for len(lines) < ticks && err == nil {
		var line string
		line, err = run.Tick()
		lines = append(lines, line)
	}
	return lines, err
}

// Run is a tree that is being run for an agent of type A.
type Run[A any] struct {
	// Crowd has the one agent. Use it between ticks, to change or read the agent and its keys.
	Crowd *ai.Crowd[A]
	// Assumed tells what was unknown and how it is treated, and Warnings of stubs and keys that the tree does not use.
	Assumed, Warnings diag.Problems

	stubs  map[string]string
	asked  map[string]bool // The leaves that the tree has.
	events strings.Builder
}

// Start loads a tree.
func Start[A any](source btxml.Source, options Options) (*Run[A], error) {
	r := &Run[A]{stubs: options.Stubs, asked: map[string]bool{}}
	stubbed := slices.Sorted(maps.Keys(options.Stubs))
	for _, id := range stubbed {
		if err := checkStub(id, options.Stubs[id]); err != nil {
			return nil, err
		}
	}
	nodes := slices.DeleteFunc(slices.Clone(options.Nodes), func(n ai.Node) bool {
		return n.Category() != ai.Declaration && options.Stubs[n.ID] != ""
	})
	for _, name := range slices.Sorted(maps.Keys(options.Keys)) {
		if !strings.HasPrefix(name, "$") {
			nodes = append(nodes, ai.UntypedKey(name, options.Keys[name]))
		}
	}
	stubs := btxml.Stubs{Leaf: r.leaf, Assume: options.Stubs[Any] != "", Own: stubbed}
	tree, assumed, err := btxml.LoadDry[A](source, options.Tree, stubs, nodes...)
	if err != nil {
		return nil, err
	}
	r.Crowd, r.Assumed = ai.NewCrowd(tree, ai.Options{Seed: max(1, options.Seed)}), assumed
	r.Crowd.Agents = make([]A, 1)
	r.warnOfUnused(stubbed, tree, options.Keys)
	for name, value := range options.Keys {
		if strings.HasPrefix(name, "$") {
			err = errors.Join(err, r.Crowd.Shared().Set(0, name, value))
		}
	}
	return r, err
}

func checkStub(id, script string) error {
	switch {
	case id == "" || script == "" || strings.Trim(script, "SFR") != "":
		return fmt.Errorf("the stub %s=%s needs a leaf and its results in the letters S, F and R, such as Walk=RRS",
			id, script)
	case btxml.IsReserved(id):
		return fmt.Errorf("%s is built in and runs as itself; stub only other leaves", id)
	}
	return nil
}

// Tick takes one step of 1/60 s. The line has each stub's result and each halt, in order, and
// then the root's result, which is K if it was skipped: "Seen=S halt:Walk -> S". The error is [ai.Faults].
func (r *Run[A]) Tick() (line string, err error) {
	r.events.Reset()
	err = r.Crowd.Tick()
	return r.events.String() + "-> " + r.Crowd.Status(0).Letter(), err
}

func (r *Run[A]) leaf(id string) (ai.Node, error) {
	r.asked[id] = true
	script := cmp.Or(r.stubs[id], r.stubs[Any])
	if script == "" {
		return ai.Node{}, fmt.Errorf("if it is a leaf, script it with --stub '%s=S', or all such with --stub '*=S'", id)
	}
	return ai.NewAction(id, func(s *ai.Setup) ai.ActionHooks[A] {
		s.AcceptAnyPorts()
		return ai.ActionHooks[A]{
			Tick: func(_ *A, t ai.Turn) ai.Status {
				letter := script[t.Step()%len(script)]
				fmt.Fprintf(&r.events, "%s=%c ", id, letter)
				if letter == 'R' {
					return ai.Running
				}
				return ai.SuccessIf(letter == 'S')
			},
			Halt: func(*A, ai.Turn) { fmt.Fprintf(&r.events, "halt:%s ", id) },
		}
	}), nil
}

// warnOfUnused catches a misspelt stub, whose leaf Any would quietly take over, and a misspelt key.
func (r *Run[A]) warnOfUnused(stubbed []string, tree *ai.Tree[A], keys map[string]string) {
	for _, id := range stubbed {
		if id != Any && !r.asked[id] {
			r.Warnings.Add(diag.Pos{}, "--stub %s: the tree has no such leaf%s",
				id, diag.Suggest(id, slices.Sorted(maps.Keys(r.asked))))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(keys)) {
		if used := tree.Keys(); !strings.HasPrefix(name, "$") && !slices.Contains(used, strings.TrimPrefix(name, "@")) {
			r.Warnings.Add(diag.Pos{}, "--set %s: the tree's root has no such key%s",
				name, diag.SuggestOrList(name, used, "it has"))
		}
	}
}
