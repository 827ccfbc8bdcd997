package btsys

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
)

// A treeSet is the trees that entities can be given: those set from Go, over those of a folder.
type treeSet[A any] struct {
	own     map[string]*ai.Tree[A]
	library *btxml.Library[A]
}

func (t treeSet[A]) find(name string) (*ai.Tree[A], error) {
	if tree := t.own[name]; tree != nil {
		return tree, nil
	}
	switch {
	case t.library != nil:
		tree, err := t.library.Tree(name)
		if problems, ok := errors.AsType[diag.Problems](err); ok {
			return nil, problems[0] // The rest list each key that the tree lacks.
		}
		return tree, err
	case len(t.own) == 0:
		return nil, errors.New("there are no trees yet; load some first")
	}
	return nil, fmt.Errorf("there is no tree %q%s", name, diag.SuggestOrList(name, t.names(), "the trees are"))
}

func (t treeSet[A]) names() []string {
	names := slices.Collect(maps.Keys(t.own))
	if t.library != nil {
		names = append(names, t.library.IDs()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// AddLeaves offers nodes and declarations to the trees that are loaded afterwards.
// Each takes the place of any with its ID from an earlier call.
func (s *System[A]) AddLeaves(nodes ...ai.Node) {
	s.leaves = slices.DeleteFunc(s.leaves, func(old ai.Node) bool {
		return slices.ContainsFunc(nodes, func(n ai.Node) bool {
			return n.ID == old.ID && (n.Category() == ai.Declaration) == (old.Category() == ai.Declaration)
		})
	})
	s.leaves = append(s.leaves, nodes...)
}

// Leaves lists those that have been added.
func (s *System[A]) Leaves() []ai.Node { return slices.Clone(s.leaves) }

// Load reads every tree of a folder, as [btxml.LoadDir] does, in place of those
// loaded before. Entities go on as [ai.Crowd.Reload] says. After an error nothing has changed.
func (s *System[A]) Load(fsys fs.FS, dir string) error {
	library, err := btxml.LoadDir[A](fsys, dir, s.leaves...)
	if err != nil {
		return err
	}
	return s.use(treeSet[A]{s.trees.own, library})
}

// Set adds or replaces a tree that was built in Go. It hides a loaded one of that name.
func (s *System[A]) Set(name string, tree *ai.Tree[A]) error {
	if tree == nil {
		return fmt.Errorf("the tree for %s is nil", name)
	}
	own := map[string]*ai.Tree[A]{}
	maps.Copy(own, s.trees.own)
	own[name] = tree
	return s.use(treeSet[A]{own, s.trees.library})
}

func (s *System[A]) use(trees treeSet[A]) error {
	if err := s.settle(); err != nil {
		return fmt.Errorf("the trees cannot be changed now: %w", err)
	}
	next, bytes := make([]*ai.Tree[A], len(s.groups)), int64(0)
	for i, g := range s.groups[1:] {
		tree, err := trees.find(g.name)
		if err != nil && len(g.entities) > 0 {
			return fmt.Errorf("agents are running the tree %s, so it has to stay: %w", g.name, err)
		}
		if err == nil {
			next[i+1] = tree
			bytes += stateBytes(tree, len(g.entities))
		}
	}
	if err := checkStateBytes(bytes); err != nil {
		return err
	}

	s.adopt(trees)
	s.trustViews(true)
	defer s.trustViews(false)
	for i, g := range s.groups {
		switch tree := next[i]; {
		case tree == nil:
			g.crowd = nil
		case g.crowd == nil:
			s.startCrowd(g, tree)
		case tree != g.crowd.Tree():
			s.keepFaults(g.crowd.Reload(tree))
		}
	}
	return nil
}

func (s *System[A]) adopt(trees treeSet[A]) {
	s.trees = trees
	for _, name := range trees.names() {
		if tree, err := trees.find(name); err == nil {
			s.shared.Expect(tree.SharedKeys())
		}
	}
}

// Library is what the last [System.Load] read, or nil.
func (s *System[A]) Library() *btxml.Library[A] { return s.trees.library }

// Names lists the trees that entities can be given.
func (s *System[A]) Names() []string { return s.trees.names() }

// Check says why entities cannot be given the tree of a name, or returns nil.
func (s *System[A]) Check(name string) error {
	_, err := s.trees.find(name)
	return err
}

// Tree returns the component for the tree of a name. It stays good through reloads.
func (s *System[A]) Tree(name string) (Tree, error) {
	if err := s.Check(name); err != nil {
		return Tree{}, err
	}
	g := s.groupOf(name)
	if other := s.named[g.tree]; other != nil && other != g {
		return Tree{}, fmt.Errorf("the names of the trees %q and %q happen to have one hash; rename either",
			name, other.name)
	}
	if g.number == unlisted {
		s.list(g)
	}
	return g.tree, nil
}

// Name is the name of a tree, or "" for none.
func (s *System[A]) Name(tree Tree) string {
	if g := s.named[tree]; g != nil {
		return g.name
	}
	return ""
}

// Give has an entity run the tree of a name from the next update on. It adds the
// Tree and agent components if the entity lacks them.
func (s *System[A]) Give(e arche.Entity, name string) error {
	tree, err := s.Tree(name)
	if err != nil {
		return err
	}
	if e.IsZero() || !s.world.Alive(e) {
		return errors.New("there is no such entity")
	}
	for _, id := range [...]arche.ID{s.agentID, s.treeID} {
		if !s.world.Has(e, id) {
			s.world.Add(e, id)
		}
	}
	*s.treeOf(e) = tree
	if own := entityOf(s.agentOf(e)); own.IsZero() {
		*own = e
	}
	return nil
}
