package btsys

import (
	"cmp"
	"errors"
	"fmt"
	"io"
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
}

// An attachment is something that each thinking entity has outside arche's tables.
type attachment struct {
	typ reflect.Type
	of  func(arche.Entity) save.Values
}

// Attach has [System.SaveEntity] keep a T that the game holds for each entity that thinks.
func Attach[T, A any](s *System[A], of func(arche.Entity) *T) {
	s.attachments = append(s.attachments, attachment{reflect.TypeFor[T](), func(e arche.Entity) save.Values { return save.One(of(e)) }})
}

// SaveEntity writes the components and the mind of one entity that thinks; see [ai.Crowd.SaveAgent].
// It leaves out the target of a relation, which is another entity.
func (s *System[A]) SaveEntity(w io.Writer, e arche.Entity) error {
	crowd, index, ok := s.admit(e)
	if !ok {
		return errors.New("the entity has no tree; give it one first")
	}
	var encoder save.Encoder
	saved := savedEntity{s.Name(*s.treeOf(e)), crowd.EncodeAgent(&encoder, index), map[string]*save.Column{}, map[string]*save.Column{}}
	for _, id := range s.world.Ids(e) {
		encoder.Put(saved.Components, s.component(e, id))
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
	if err = cmp.Or(err, s.settle()); err != nil {
		return arche.Entity{}, ai.Changes{}, err
	}
	components, err := s.archive.Components(saved.Components)
	if err = cmp.Or(err, s.CheckRoom(map[string]int{saved.Tree: 1})); err != nil {
		return arche.Entity{}, ai.Changes{}, err
	}
	var ids []arche.ID
	var values, attached []save.Values
	for _, id := range arche.ComponentIDs(s.world) {
		if info, _ := arche.ComponentInfo(s.world, id); components.Get(id) {
			ids, values = append(ids, id), append(values, d.Values(saved.Components[save.NameOf(info.Type)], info.Type, 1))
		}
	}
	for _, a := range s.attachments {
		attached = append(attached, save.New(a.typ, 1))
		if column, ok := saved.Attached[save.NameOf(a.typ)]; ok {
			attached[len(attached)-1] = d.Values(column, a.typ, 1)
			delete(saved.Attached, save.NameOf(a.typ))
		}
	}
	for name := range saved.Attached {
		return arche.Entity{}, ai.Changes{}, fmt.Errorf("it has the component %s, which this world does not know; add that before loading", name)
	}
	tree, _ := s.trees.find(saved.Tree)
	mind, changes := s.newCrowd(&group[A]{system: s}, tree).Decode(d, saved.Mind)
	if !d.Expect(components.Get(s.agentID) && components.Get(s.treeID) && saved.Mind != nil && saved.Mind.Size == 1, "it is not one entity that thinks") {
		return arche.Entity{}, ai.Changes{}, d.Err()
	}

	e := s.world.NewEntity(ids...)
	for i, id := range ids {
		s.component(e, id).At(0).Set(values[i].At(0))
	}
	for i, a := range s.attachments {
		a.of(e).At(0).Set(attached[i].At(0))
	}
	*s.treeOf(e), err = s.Tree(saved.Tree)
	crowd, index, _ := s.admit(e)
	changes.Fresh, changes.Dropped = append(changes.Fresh, d.Fresh...), append(changes.Dropped, d.Dropped...)
	return e, changes, cmp.Or(err, crowd.RestoreAgent(mind, index))
}
