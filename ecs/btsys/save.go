package btsys

import (
	"fmt"
	"io"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/ecs/internal/archive"
)

const worldKind = "world"

type savedSystem struct {
	progress
	World  *archive.Saved  `cbor:"world"`
	Shared *ai.SavedShared `cbor:"shared"`
	Groups []savedGroup    `cbor:"groups"`
}

type savedGroup struct {
	Name     string         `cbor:"name"`
	Entities *save.Column   `cbor:"entities"`
	Crowd    *ai.SavedCrowd `cbor:"crowd,omitempty"`
}

// Save writes the whole arche world and all that its entities' trees remember; see [ai.Crowd.Save]. It leaves out
// the trees themselves, and resources that are digest.Opaque. The error may name a type that cannot be saved.
func (s *System[A]) Save(w io.Writer) error {
	if err := s.settle(); err != nil {
		return err
	}
	var e save.Encoder
	world, err := s.archive.Encode(&e)
	if err != nil {
		return err
	}
	saved := savedSystem{s.progress(), world, s.shared.Encode(&e), nil}
	for _, g := range s.groups {
		group := savedGroup{Name: g.name, Entities: e.Column(save.Slice(g.entities))}
		if g.crowd != nil {
			group.Crowd = g.crowd.Encode(&e)
		}
		saved.Groups = append(saved.Groups, group)
	}
	return save.Write(w, worldKind, &e, saved)
}

// LoadSave makes the system and its world what [System.Save] wrote, as [System.Restore] does. Load the trees first,
// and have arche know each type of component and resource. After an error nothing has changed.
func (s *System[A]) LoadSave(r io.Reader) (Changes, error) {
	checkpoint, changes, err := s.ReadSave(r)
	if err != nil {
		return Changes{}, err
	}
	return changes, s.Restore(checkpoint)
}

// ReadSave is the first half of [System.LoadSave], for a game that looks at a save before it restores it.
func (s *System[A]) ReadSave(r io.Reader) (*Checkpoint[A], Changes, error) {
	var saved savedSystem
	d, err := save.Read(r, worldKind, &saved)
	if err != nil {
		return nil, Changes{}, err
	}
	image, err := s.archive.Decode(d, saved.World)
	if err != nil {
		return nil, Changes{}, err
	}
	hasTrees := len(saved.Groups) > 0 && saved.Groups[0].Name == "" && saved.Steps >= 0
	if !d.Expect(hasTrees, "the trees' state is missing") {
		return nil, Changes{}, d.Err()
	}
	c := &Checkpoint[A]{
		system: s, world: *image, trees: s.trees, progress: saved.progress, shared: s.shared.Decode(d, saved.Shared),
	}
	changes, thinkers := Changes{Trees: map[string]ai.Changes{}}, thinkersIn[A](image)
	for _, group := range saved.Groups {
		entities := d.Decode[arche.Entity](group.Entities, -1)
		state := groupState[A]{group: s.groupOf(group.Name), entities: entities, crowd: &ai.Snapshot[A]{}}
		hasSameTree := func(other groupState[A]) bool { return other.group.tree == state.group.tree }
		d.Expect(!slices.ContainsFunc(c.groups, hasSameTree), "a tree is there twice")
		thinkers.claim(d, state.entities)
		if d.Err() != nil {
			break
		}
		if group.Name != "" {
			changes.Trees[group.Name], err = s.decodeCrowd(d, group, &state)
			if err != nil {
				return nil, Changes{}, err
			}
		}
		c.groups = append(c.groups, state)
	}
	if !d.Expect(thinkers.left == 0, "some entities' trees are missing") {
		return nil, Changes{}, d.Err()
	}
	changes.Types = ai.Changes{Fresh: d.Fresh, Dropped: d.Dropped}
	return c, changes, nil
}

func (s *System[A]) decodeCrowd(
	d *save.Decoder, saved savedGroup, state *groupState[A],
) (changes ai.Changes, err error) {
	state.tree, err = s.trees.find(saved.Name)
	switch {
	case err != nil && len(state.entities) > 0:
		return changes, fmt.Errorf("its agents run the tree %s, so that has to be loaded first: %w", saved.Name, err)
	case err != nil:
		return changes, nil
	}
	if err := checkStateBytes(stateBytes(state.tree, len(state.entities))); err != nil {
		return changes, err
	}
	blank := s.newCrowd(&group[A]{system: s, name: saved.Name}, state.tree)
	if saved.Crowd == nil && len(state.entities) == 0 { // The tree was not there when it was saved.
		return changes, blank.Snapshot(state.crowd)
	}
	isTheirs := saved.Crowd != nil && saved.Crowd.Size == len(state.entities)
	if d.Expect(isTheirs, "a tree's state is not that of its entities") {
		state.crowd, changes = blank.Decode(d, saved.Crowd)
	}
	if len(state.entities) == 0 {
		return ai.Changes{}, nil
	}
	return changes, nil
}

// thinkers are the entities of a save that have a Tree and an agent component, each of which must be in one group.
type thinkers struct {
	byID []arche.Entity
	left int
}

func thinkersIn[A any](image *archive.Image) *thinkers {
	_, withAgent := archive.ColumnsIn[A](image)
	_, withTree := archive.ColumnsIn[Tree](image)
	hasTree, t := map[arche.Entity]bool{}, &thinkers{}
	for _, table := range withTree {
		hasTree[table[0]] = true
	}
	for _, table := range withAgent {
		for i := 0; i < len(table) && hasTree[table[0]]; i++ {
			for len(t.byID) <= int(table[i].ID()) {
				t.byID = appendDoubling(t.byID, arche.Entity{})
			}
			t.byID[table[i].ID()] = table[i]
			t.left++
		}
	}
	return t
}

func (t *thinkers) claim(d *save.Decoder, entities []arche.Entity) {
	for _, e := range entities {
		isThere := !e.IsZero() && uint64(e.ID()) < uint64(len(t.byID)) && t.byID[e.ID()] == e
		if d.Expect(isThere, "a tree has an entity that is not there") {
			t.byID[e.ID()] = arche.Entity{}
			t.left--
		}
	}
}
