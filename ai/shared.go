package ai

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/porta/porta/ai/digest"
)

// MaxGroups is one more than the highest number that [GroupBy] may give.
const MaxGroups = 1 << 22

// Shared is what groups of agents have in common: the keys that start with $, and signals.
// Give one to several crowds in their [Options], and tick them with one [Scheduler]. The zero
// value is ready. Call its methods between ticks.
//
// Both keep the package's one rule. What a tree writes or sends is settled when the step's
// thinking is over, by crowd and then by agent, and is seen from the next step on. So of
// two assignments the later agent's stands, and every += counts.
type Shared struct {
	keys    map[string][]*sharedKey // By name, one for each type that it has had. The last is current.
	signals map[string]*signal
	// sendings counts the moments at which signals were sent, and step is the crowds'.
	sendings, step int
	// settled is sendings as it was when the latest step began. A new agent hears what came after.
	settled int
	news    newsLog
}

type sharedKey struct {
	name   string // With its $.
	typ    valueType
	values column // By group. Those past the end are zero.
	groups int
	topics topicSet
	enums  *enums // Of the tree that last took it up, for reading text.
}

// key returns the key of a name and type, and makes it the current one of that name.
func (s *Shared) key(name string, typ valueType) *sharedKey {
	if s.keys == nil {
		s.keys = map[string][]*sharedKey{}
	}
	var k *sharedKey
	namesakes := s.keys[name]
	if i := slices.IndexFunc(namesakes, func(k *sharedKey) bool { return k.typ == typ }); i >= 0 {
		k = namesakes[i]
		namesakes = slices.Delete(namesakes, i, i+1)
	} else {
		k = &sharedKey{name: name, typ: typ, values: typ.newColumn(nil), enums: &enums{}, topics: topicsOfName(name)}
	}
	s.keys[name] = append(namesakes, k)
	return k
}

// Expect lets [Shared.Set] and [Shared.Get] be used for a tree's keys before any crowd runs it.
func (s *Shared) Expect(keys []SharedKey) {
	for _, k := range keys {
		s.key(k.Name, k.typ).enums = k.enums
	}
}

func (s *Shared) current(name string) *sharedKey {
	namesakes := s.keys[sharedPrefix+strings.TrimPrefix(name, sharedPrefix)]
	if namesakes == nil {
		return nil
	}
	return namesakes[len(namesakes)-1]
}

func (k *sharedKey) reach(group int) {
	if group >= k.groups {
		k.groups = group + 1
		k.values.resize(k.groups)
	}
}

func (k *sharedKey) value(group int) any {
	if group < 0 || group >= k.groups {
		return reflect.Zero(k.typ.goType()).Interface()
	}
	return k.values.value(group)
}

func checkGroup(group int) error {
	if group < 0 || group >= MaxGroups {
		return fmt.Errorf("there is no group %d; groups are 0 to %d", group, MaxGroups-1)
	}
	return nil
}

// Set gives a group a value for a shared key that some crowd's tree uses, converting it as [Crowd.SetKey] does.
func (s *Shared) Set(group int, name string, value any) error {
	k := s.current(name)
	if k == nil {
		return fmt.Errorf("no tree uses the shared key %q", name)
	}
	converted, err := k.enums.convert(k.typ, value)
	if err := cmp.Or(checkGroup(group), err); err != nil {
		return fmt.Errorf("the shared key %s (%v) cannot be %#v: %w", k.name, k.typ, value, err)
	}
	k.reach(group)
	k.values.assign(group, converted)
	s.news.add(int32(group), k.topics)
	return nil
}

// Get reads a group's shared key, which starts as zero. A shared number is a float64.
// It returns false if no tree has used the key.
func (s *Shared) Get(group int, name string) (value any, ok bool) {
	if k := s.current(name); k != nil {
		return k.value(group), true
	}
	return nil, false
}

// Clear puts every key back to zero, and forgets all signals.
func (s *Shared) Clear() {
	s.news.add(everyGroup, ^topicSet(0))
	for _, namesakes := range s.keys {
		for _, k := range namesakes {
			k.groups = 0
			k.values.resize(0)
		}
	}
	for _, signal := range s.signals {
		signal.latest = resized(signal.latest, 0)
	}
}

// AddTo adds all keys and signals to a hash.
func (s *Shared) AddTo(d *digest.Digest) {
	for _, name := range slices.Sorted(maps.Keys(s.keys)) {
		if k := s.current(name); k.groups > 0 {
			d.Add(k.name)
			k.values.addTo(d)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.signals)) {
		if signal := s.signals[name]; len(signal.latest) > 0 {
			d.Add(signal.name)
			d.Add(signal.latest)
		}
	}
}

// Shared is what the crowd's groups have in common, with each other and perhaps with other crowds.
func (c *Crowd[A]) Shared() *Shared { return c.machine.shared }
