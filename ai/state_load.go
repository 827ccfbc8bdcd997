package ai

import (
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/porta/porta/ai/save"
)

// Load makes the crowd what [Crowd.Save] wrote, and calls no hook. The tree may have been edited
// since: what is unchanged goes on, as after [Crowd.Reload]. After an error nothing has changed.
func (c *Crowd[A]) Load(r io.Reader) (Changes, error) {
	snapshot, changes, err := c.read(r, crowdKind)
	if err == nil {
		c.Restore(snapshot)
	}
	return changes, err
}

func (c *Crowd[A]) read(r io.Reader, kind string) (*Snapshot[A], Changes, error) {
	var saved SavedCrowd
	d, err := save.Read(r, kind, &saved)
	if err != nil {
		return nil, Changes{}, err
	}
	snapshot, changes := c.Decode(d, &saved)
	if d.Err() != nil {
		return nil, Changes{}, d.Err()
	}
	changes.Fresh = append(changes.Fresh, d.Fresh...)
	changes.Dropped = append(changes.Dropped, d.Dropped...)
	return snapshot, changes, nil
}

// Decode is [Crowd.Load] for a part of a larger file. It changes nothing, and gives
// a snapshot to restore if the decoder has no error afterwards.
func (c *Crowd[A]) Decode(d *save.Decoder, saved *SavedCrowd) (*Snapshot[A], Changes) {
	m := &c.machine
	l := loading{Decoder: d, machine: m, saved: saved, state: m.blankState()}
	if !d.Expect(saved != nil, "a crowd is missing") || !d.Expect(saved.hasTree(), "its nodes are not a tree") {
		return nil, Changes{}
	}
	l.edit = editOf(saved.outline(), m.program)
	l.random = d.Decode[uint64](saved.Random, max(saved.Size, 0))
	if !d.Expect(len(l.random) == saved.Size, "a crowd's size is wrong") {
		return nil, Changes{}
	}
	if saved.StepsPerSecond != m.stepsPerSecond {
		d.Refuse(fmt.Errorf("its timers are for %d steps a second, and this crowd takes %d",
			saved.StepsPerSecond, m.stepsPerSecond))
	}
	l.counters = counters{saved.Size, saved.Step, saved.Sendings, saved.SharedLead, saved.Seed}
	l.lastTicked = d.Decode[int](saved.LastTicked, blocksFor(saved.Size))
	keys, states, heard := m.partsOf(&l.state)
	l.loadKeys(keys)
	l.loadNodes(states)
	if heard != nil && saved.HeardUpTo != nil {
		heard.decode(d, *saved.HeardUpTo, l.size)
	} else if heard != nil {
		heard.(*cells[int]).initial = &l.sendings
		heard.resize(l.size)
	}

	snapshot := &Snapshot[A]{tree: c.tree, state: l.state}
	if !c.isStored() {
		if saved.Agents != nil && !saved.Agents.Holds(reflect.TypeFor[A]()) {
			d.Refuse(fmt.Errorf("its agents are of the type %s, and this crowd's are %v",
				saved.Agents.Type, reflect.TypeFor[A]()))
		}
		snapshot.agents = d.Decode[A](saved.Agents, l.size)
	}
	if c.savesShared && saved.Shared != nil {
		snapshot.shared = m.shared.Decode(d, saved.Shared)
	}
	return snapshot, l.Changes
}

func (saved *SavedCrowd) hasTree() bool {
	for i, node := range saved.Nodes {
		if node.Parent >= i || node.Parent < 0 && i > 0 {
			return false
		}
	}
	return len(saved.Nodes) > 0 && len(saved.Nodes) <= MaxNodes
}

// A loading is a saved crowd on its way to being a state of a machine's tree.
type loading struct {
	*save.Decoder
	machine *machine
	saved   *SavedCrowd
	edit    *edit
	state
	Changes Changes
}

func (l *loading) loadKeys(columns []column) {
	known := map[string]bool{}
	for i, s := range l.machine.program.slots {
		path := l.edit.oldPath(s)
		key, ok := l.saved.Keys[path]
		known[path] = true
		switch fits := ok && columns[i].fits(key.savedCells); {
		case fits && key.Initial == s.initialText():
			columns[i].decode(l.Decoder, key.savedCells, l.size)
		case fits && s.scope.parent == nil:
			l.loadWithNewDefault(columns[i], s, key)
		default: // That includes a subtree's key which its call now gives another value.
			columns[i].resize(l.size)
			l.Changes.Fresh = append(l.Changes.Fresh, "the key "+s.path())
		}
	}
	for _, path := range slices.Sorted(maps.Keys(l.saved.Keys)) {
		if !known[path] {
			l.Changes.Dropped = append(l.Changes.Dropped, "the key "+path)
		}
	}
}

// loadWithNewDefault gives it to the agents that still had the old one, as a reload does.
func (l *loading) loadWithNewDefault(c column, s *slot, key savedKey) {
	old := s.typ.newColumn(nil)
	old.decode(l.Decoder, key.savedCells, l.size)
	if l.Err() != nil {
		return
	}
	if old.findInitial(key.Initial) || key.Initial == unsetText {
		l.Changes.Fresh = append(l.Changes.Fresh, "the default of the key "+s.path())
	}
	c.takeChanged(old)
}

// Decode is [Crowd.Decode] for what [Shared.Encode] gave. The decoder is told of keys that are dropped.
func (s *Shared) Decode(d *save.Decoder, saved *SavedShared) *Shared {
	loaded := &Shared{}
	if !d.Expect(saved != nil, "the shared keys are missing") {
		return loaded
	}
	loaded.sendings = saved.Sendings
	loaded.step = saved.Step
	loaded.settled = saved.Settled
	for _, name := range slices.Sorted(maps.Keys(saved.Keys)) {
		// A number or a text is kept even while no tree uses it, as it is through a reload.
		types := []valueType{typeOf[float64]{}, typeOf[string]{}}
		if k := s.current(name); k != nil {
			types = []valueType{k.typ}
		}
		i := slices.IndexFunc(types, func(typ valueType) bool { return saved.Keys[name].Values.Holds(typ.goType()) })
		if i < 0 || !strings.HasPrefix(name, sharedPrefix) {
			d.Dropped = append(d.Dropped, "the shared key "+name)
			continue
		}
		k := loaded.key(name, types[i])
		k.groups = max(0, saved.Keys[name].Values.Count)
		k.values.decode(d, saved.Keys[name], k.groups)
	}
	for name, latest := range saved.Signals {
		loaded.signal(name).latest = d.Decode[sending](latest, -1)
	}
	return loaded
}
