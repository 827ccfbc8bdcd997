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

// Changes tells what of a save did not fit the trees and types as they are now.
type Changes struct {
	// Fresh is what is new or has changed, and starts as for a new agent. Dropped is what is no longer there.
	Fresh, Dropped []string
	// Restarted is the agents that were running in such a node. They start again from the root, unhalted.
	Restarted []int
	// Nodes has, for each node of the saved tree, its index now, or -1; see [Setup.Index].
	Nodes []int
}

// IsEmpty reports whether all goes on just as it was saved.
func (c Changes) IsEmpty() bool { return len(c.Fresh)+len(c.Dropped)+len(c.Restarted) == 0 }

// String is a sentence for a person, or "" if nothing has changed.
func (c Changes) String() string {
	var parts []string
	list := func(items []string, what string) {
		const most = 8
		if more := len(items) - most; more > 0 {
			items = append(items[:most:most], fmt.Sprintf("and %d more", more))
		}
		if len(items) > 0 {
			parts = append(parts, what+strings.Join(items, ", "))
		}
	}
	list(c.Fresh, "starting afresh: ")
	list(c.Dropped, "dropped: ")
	if len(c.Restarted) > 0 {
		parts = append(parts, fmt.Sprint("agents that start again from the root: ", len(c.Restarted)))
	}
	return strings.Join(parts, "; ")
}

// Load makes the crowd what [Crowd.Save] wrote, and calls no hook. The tree may have been edited
// since: state goes by key and by node path, and what is unchanged goes on. After an error nothing has changed.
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
	changes.Fresh, changes.Dropped = append(changes.Fresh, d.Fresh...), append(changes.Dropped, d.Dropped...)
	return snapshot, changes, nil
}

// Decode is [Crowd.Load] for a part of a larger file. It changes nothing, and gives
// a snapshot to restore if the decoder has no error afterwards.
func (c *Crowd[A]) Decode(d *save.Decoder, saved *SavedCrowd) (*Snapshot[A], Changes) {
	m := &c.machine
	l := loading{Decoder: d, machine: m, saved: saved, state: m.blankState()}
	if !d.Expect(saved != nil && len(saved.Nodes) > 0 && len(saved.Nodes) <= MaxNodes, "a crowd is missing") {
		return nil, Changes{}
	}
	l.random = save.Decode[uint64](d, saved.Random, max(saved.Size, 0))
	if !d.Expect(len(l.random) == saved.Size, "a crowd's size is wrong") {
		return nil, Changes{}
	}
	if saved.StepsPerSecond != m.stepsPerSecond {
		d.Refuse(fmt.Errorf("its timers are for %d steps a second, and this crowd takes %d", saved.StepsPerSecond, m.stepsPerSecond))
	}
	l.counters = counters{saved.Size, saved.Step, saved.Sendings, saved.SharedLead, saved.Seed}
	l.lastTicked = save.Decode[int](d, saved.LastTicked, blocksFor(saved.Size))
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
			d.Refuse(fmt.Errorf("its agents are of the type %s, and this crowd's are %v", saved.Agents.Type, reflect.TypeFor[A]()))
		}
		snapshot.agents = save.Decode[A](d, saved.Agents, l.size)
	}
	if c.savesShared && saved.Shared != nil {
		snapshot.shared = m.shared.Decode(d, saved.Shared)
	}
	return snapshot, l.Changes
}

// A loading is a saved crowd on its way to being a state of a machine's tree.
type loading struct {
	*save.Decoder
	machine *machine
	saved   *SavedCrowd
	state
	Changes Changes
}

func (l *loading) loadKeys(columns []column) {
	known := map[string]bool{}
	for i, s := range l.machine.program.slots {
		key, ok := l.saved.Keys[s.path()]
		known[s.path()] = true
		// A subtree's key that its call now gives another value takes that.
		if ok && columns[i].fits(key.savedCells) && (key.Initial == s.initialText() || s.scope.parent == nil) {
			columns[i].decode(l.Decoder, key.savedCells, l.size)
			continue
		}
		columns[i].resize(l.size)
		l.Changes.Fresh = append(l.Changes.Fresh, "the key "+s.path())
	}
	for _, path := range slices.Sorted(maps.Keys(l.saved.Keys)) {
		if !known[path] {
			l.Changes.Dropped = append(l.Changes.Dropped, "the key "+path)
		}
	}
}

// Decode is [Crowd.Decode] for what [Shared.Encode] gave. The decoder is told of keys that are dropped.
func (s *Shared) Decode(d *save.Decoder, saved *SavedShared) *Shared {
	loaded := &Shared{}
	if !d.Expect(saved != nil, "the shared keys are missing") {
		return loaded
	}
	loaded.sendings, loaded.step, loaded.settled = saved.Sendings, saved.Step, saved.Settled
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
		loaded.signal(name).latest = save.Decode[sending](d, latest, -1)
	}
	return loaded
}
