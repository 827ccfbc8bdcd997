package ecs

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/ai/workers"
)

// TreeDir is the folder of tree files, in the built-in assets and in a mod.
const TreeDir = "trees"

// DefaultTree is what agents run unless told otherwise.
const DefaultTree = "Keeper"

// maxStateBytes limits the memory that trees may take for their agents' timers
// and blackboards.
const maxStateBytes = 2 << 30

// A brain is a tree that agents have been given.
type brain struct {
	id      string
	tree    *ai.Tree[Agent]
	squads  []*squad
	aside   *ai.Crowd[Agent] // Holds state while rows move.
	profile *profile.Profile
	sources []profile.Source
}

func (b *brain) setTree(tree *ai.Tree[Agent]) {
	b.tree, b.aside, b.profile = tree, ai.NewCrowd(tree, ai.Options{}), profile.New(b.id, tree.Nodes())
}

func (b *brain) agents() (count int) {
	for _, s := range b.squads {
		count += s.size
	}
	return count
}

// Leaves lists the leaves that trees can use. They belong to this world.
func (w *World) Leaves() []ai.Node { return slices.Clone(w.leaves) }

// AddLeaves offers leaves and decorators of your own to trees loaded afterwards.
func (w *World) AddLeaves(nodes ...ai.Node) { w.leaves = append(w.leaves, nodes...) }

// LoadTrees reads the XML files in fsys's trees folder. Agents whose tree has
// changed have their running actions halted and start on the new one, keeping
// the blackboard values that still fit. After an error nothing has changed.
func (w *World) LoadTrees(fsys fs.FS) error {
	library, err := btxml.LoadDir[Agent](fsys, TreeDir, w.leaves...)
	if err != nil {
		return err
	}
	return w.Do(useLibrary{library})
}

// Trees lists the IDs of the trees that agents can be given.
func (w *World) Trees() []string {
	if w.library == nil {
		return nil
	}
	return w.library.IDs()
}

// CheckTree says why agents cannot be given the tree of an ID, or returns nil.
func (w *World) CheckTree(id string) error {
	if w.library == nil {
		return errors.New("the world has no trees yet; call LoadTrees first")
	}
	if _, err := w.library.Tree(id); err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n") // Further lines list each key that the tree lacks.
		return errors.New(reason)
	}
	return nil
}

type useLibrary struct{ library *btxml.Library[Agent] }

func (c useLibrary) apply(w *World) error {
	changed, bytes := map[*brain]*ai.Tree[Agent]{}, int64(0)
	for _, b := range w.brains {
		if b.agents() == 0 {
			continue
		}
		tree, err := c.library.Tree(b.id)
		if err != nil {
			return fmt.Errorf("agents are running the tree %s, so it has to stay: %w", b.id, err)
		}
		if !reflect.DeepEqual(tree.Nodes(), b.tree.Nodes()) {
			changed[b] = tree
		}
		bytes += stateBytes(tree, b.agents())
	}
	if err := checkStateBytes(bytes); err != nil {
		return err
	}

	w.dropUnusedBrains()
	w.library, w.followed = c.library, Entity{} // Its events are of the old nodes.
	for b, tree := range changed {
		b.setTree(tree)
	}
	faults := make([]error, len(w.tables))
	w.pool.Run(&workers.Job{Do: func(_, from, to int) {
		for i, t := range w.tables[from:to] {
			if tree := changed[t.squad.brain]; tree != nil {
				faults[from+i] = t.crowd.Reload(tree)
			}
		}
	}}, len(w.tables), 0)
	w.haltFaults = errors.Join(append(faults, w.haltFaults)...)
	return nil
}

func (w *World) dropUnusedBrains() {
	w.brains = slices.DeleteFunc(w.brains, func(b *brain) bool {
		if b.agents() > 0 {
			return false
		}
		for _, s := range b.squads {
			delete(w.squads, s.entity)
			w.arche.RemoveEntity(s.entity)
		}
		return true
	})
}

// brainsFor finds a brain for each tree that some new agents are to run, and
// checks that there is room for them.
func (w *World) brainsFor(newAgents map[string]int, ids []string) ([]*brain, error) {
	bytes := int64(0)
	for _, b := range w.brains {
		bytes += stateBytes(b.tree, b.agents())
	}
	trees := map[string]*ai.Tree[Agent]{}
	for _, id := range ids {
		if trees[id] != nil {
			continue
		}
		if err := w.CheckTree(id); err != nil {
			return nil, err
		}
		trees[id], _ = w.library.Tree(id)
		bytes += stateBytes(trees[id], newAgents[id])
	}
	if err := checkStateBytes(bytes); err != nil {
		return nil, err
	}
	brains := make([]*brain, len(ids))
	for i, id := range ids {
		if brains[i] = w.brain(id); brains[i] == nil {
			brains[i] = &brain{id: id}
			brains[i].setTree(trees[id])
			w.brains = append(w.brains, brains[i])
		}
	}
	return brains, nil
}

func (w *World) brain(id string) *brain {
	for _, b := range w.brains {
		if b.id == id {
			return b
		}
	}
	return nil
}

func stateBytes(tree *ai.Tree[Agent], agents int) int64 {
	return int64(tree.BytesPerAgent()) * int64(agents)
}

func checkStateBytes(bytes int64) error {
	if bytes > maxStateBytes {
		return fmt.Errorf("the agents' timers and blackboards would take %.1f GiB, and the limit is %d GiB; use fewer agents or a smaller tree",
			float64(bytes)/(1<<30), maxStateBytes>>30)
	}
	return nil
}
