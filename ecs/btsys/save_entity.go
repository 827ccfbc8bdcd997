package btsys

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"reflect"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/save"
)

const entityKind = "entity"

type savedEntity struct {
	Tree       string                  `cbor:"tree"`
	Mind       *ai.SavedCrowd          `cbor:"mind"`
	Components map[string]*save.Column `cbor:"components"`
	Attached   map[string]*save.Column `cbor:"attached"`
	Related    bool                    `cbor:"related,omitempty"` // Its relation had a target.
}

// An attachment is something that each thinking entity has outside arche's tables.
type attachment struct {
	typ reflect.Type
	of  func(arche.Entity) save.Values
}

// Attach has [System.SaveEntity] keep a T that the game holds for each entity that thinks.
func (s *System[A]) Attach[T any](of func(arche.Entity) *T) {
	valueOf := func(e arche.Entity) save.Values { return save.One(of(e)) }
	s.attachments = append(s.attachments, attachment{reflect.TypeFor[T](), valueOf})
}

// SaveEntity writes the components and the mind of one entity that thinks; see [ai.Crowd.SaveAgent].
// It leaves out the target of a relation, which is another entity; a load reports that as dropped.
func (s *System[A]) SaveEntity(w io.Writer, e arche.Entity) error {
	crowd, index, ok := s.admit(e)
	if !ok {
		return errNoTree
	}
	var encoder save.Encoder
	saved := savedEntity{
		Tree: s.Name(*s.treeOf(e)), Mind: crowd.EncodeAgent(&encoder, index),
		Components: map[string]*save.Column{}, Attached: map[string]*save.Column{},
	}
	for _, id := range s.world.Ids(e) {
		encoder.Put(saved.Components, s.component(e, id))
		if info, _ := arche.ComponentInfo(s.world, id); info.IsRelation {
			saved.Related = !s.world.Relations().Get(e, id).IsZero()
		}
	}
	for _, a := range s.attachments {
		encoder.Put(saved.Attached, a.of(e))
	}
	return save.Write(w, entityKind, &encoder, saved)
}

func (s *System[A]) component(e arche.Entity, id arche.ID) save.Values {
	info, _ := arche.ComponentInfo(s.world, id)
	return save.Values{Type: info.Type, First: s.world.Get(e, id), Count: 1}
}

// LoadEntity adds an entity that is what [System.SaveEntity] wrote, in this world or another.
// It calls no hook. After an error nothing has changed.
func (s *System[A]) LoadEntity(r io.Reader) (arche.Entity, ai.Changes, error) {
	var saved savedEntity
	d, err := save.Read(r, entityKind, &saved)
	if err := cmp.Or(err, s.settle()); err != nil {
		return arche.Entity{}, ai.Changes{}, err
	}
	loaded, err := s.decodeEntity(d, &saved)
	if err != nil {
		return arche.Entity{}, ai.Changes{}, err
	}
	e := s.world.NewEntity(loaded.ids...)
	for i, id := range loaded.ids {
		s.component(e, id).At(0).Set(loaded.components[i].At(0))
	}
	for i, a := range s.attachments {
		a.of(e).At(0).Set(loaded.attached[i].At(0))
	}
	*s.treeOf(e), err = s.Tree(saved.Tree)
	crowd, index, _ := s.admit(e)
	return e, loaded.changes, cmp.Or(err, crowd.RestoreAgent(loaded.mind, index))
}

// A loadedEntity is ready to be put in the world.
type loadedEntity[A any] struct {
	ids                  []arche.ID
	components, attached []save.Values
	mind                 *ai.Snapshot[A]
	changes              ai.Changes
}

func (s *System[A]) decodeEntity(d *save.Decoder, saved *savedEntity) (*loadedEntity[A], error) {
	components, err := s.archive.Components(saved.Components)
	if err := cmp.Or(err, s.CheckRoom(map[string]int{saved.Tree: 1})); err != nil {
		return nil, err
	}
	l := &loadedEntity[A]{}
	for _, id := range arche.ComponentIDs(s.world) {
		if info, _ := arche.ComponentInfo(s.world, id); components.Get(id) {
			l.ids = append(l.ids, id)
			l.components = append(l.components, d.Values(saved.Components[save.NameOf(info.Type)], info.Type, 1))
		}
	}
	l.attached, err = s.decodeAttached(d, saved.Attached)
	if err != nil {
		return nil, err
	}
	tree, _ := s.trees.find(saved.Tree)
	l.mind, l.changes = s.newCrowd(&group[A]{system: s}, tree).Decode(d, saved.Mind)
	thinks := components.Get(s.agentID) && components.Get(s.treeID) && saved.Mind != nil && saved.Mind.Size == 1
	d.Expect(thinks, "it is not one entity that thinks")
	l.changes.Fresh = append(l.changes.Fresh, d.Fresh...)
	l.changes.Dropped = append(l.changes.Dropped, d.Dropped...)
	if saved.Related {
		l.changes.Dropped = append(l.changes.Dropped, "the target of its relation")
	}
	return l, d.Err()
}

// decodeAttached gives a value for each attachment, which is zero if the save lacks it.
func (s *System[A]) decodeAttached(d *save.Decoder, columns map[string]*save.Column) (values []save.Values, _ error) {
	unknown := maps.Clone(columns)
	for _, a := range s.attachments {
		value := save.New(a.typ, 1)
		if column, isSaved := unknown[save.NameOf(a.typ)]; isSaved {
			value = d.Values(column, a.typ, 1)
		}
		values = append(values, value)
		delete(unknown, save.NameOf(a.typ))
	}
	for name := range unknown {
		return nil, fmt.Errorf("it has the component %s, which this world does not know; add that before loading", name)
	}
	return values, nil
}
