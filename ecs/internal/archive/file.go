package archive

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/save"
)

// Saved is a world as a file has it. Components and resources go by the names of their types.
type Saved struct {
	Generations *save.Column            `cbor:"generations"` // By entity ID, from 1.
	Free        *save.Column            `cbor:"free"`        // IDs, in the order that they will be used.
	Tables      []savedTable            `cbor:"tables"`
	Resources   map[string]*save.Column `cbor:"resources"`
}

type savedTable struct {
	IDs        *save.Column            `cbor:"ids"`
	Target     [2]uint32               `cbor:"target"`
	Components map[string]*save.Column `cbor:"components"`
}

// Encode gives the world as it is.
func (a *Archive) Encode(e *save.Encoder) (*Saved, error) {
	var image Image
	if err := a.list(&save.Copier{}, &image); err != nil {
		return nil, err
	}
	var generations []uint32
	for _, entry := range image.pool.entries[1:] {
		generations = append(generations, entry.generation)
	}
	saved := &Saved{
		Generations: e.Column(save.Slice(generations)),
		Free:        e.Column(save.Slice(image.pool.free())),
		Resources:   map[string]*save.Column{},
	}
	for _, t := range image.tables {
		ids, components := make([]uint32, len(t.entities)), map[string]*save.Column{}
		for row, entity := range t.entities {
			ids[row] = entity.ID()
		}
		for i := range t.ids {
			e.Put(components, a.column(&t, i))
		}
		target := [2]uint32{t.target.ID(), t.target.Generation()}
		saved.Tables = append(saved.Tables, savedTable{e.Column(save.Slice(ids)), target, components})
	}
	for _, id := range a.resourceIDs() {
		if live := a.world.Resources().Get(id); live != nil && !isOpaque(live) {
			pointer := save.New(reflect.TypeOf(live), 1) // So that whatever else points at it still will.
			pointer.At(0).Set(reflect.ValueOf(live))
			e.Put(saved.Resources, pointer)
		}
	}
	return saved, nil
}

func (p *entityPool) free() []uint32 {
	ids := make([]uint32, p.available)
	for i, id := 0, p.next; i < len(ids); i, id = i+1, p.entries[id].id {
		ids[i] = id
	}
	return ids
}

// Decode makes an image of a saved world, and changes nothing. The image is of use only if the decoder
// has no error either. A resource that the save lacks is kept as it is.
func (a *Archive) Decode(d *save.Decoder, saved *Saved) (*Image, error) {
	if !d.Expect(saved != nil, "the entities are missing") {
		return nil, nil
	}
	image := &Image{isLoaded: true, pool: entityPool{entries: []entry{a.private.pool.entries[0]}}}
	for _, generation := range d.Decode[uint32](saved.Generations, -1) {
		image.pool.entries = append(image.pool.entries, entry{generation: generation})
	}
	entries := image.pool.entries
	isTaken, taken := make([]bool, len(entries)), 0
	take := func(id uint32) bool {
		isFree := id > 0 && uint64(id) < uint64(len(entries)) && !isTaken[id]
		if d.Expect(isFree, "an entity is unknown, or there twice") {
			isTaken[id], entries[id].id = true, id
			taken++
		}
		return d.Err() == nil
	}
	link := &image.pool.next
	for _, id := range d.Decode[uint32](saved.Free, -1) {
		if take(id) {
			*link, link = id, &entries[id].id
			image.pool.available++
		}
	}
	type place struct {
		*kind
		target arche.Entity
	}
	seen := map[place]bool{}
	for _, s := range saved.Tables {
		components, err := a.Components(s.Components)
		if err != nil {
			return nil, err
		}
		t := table{kind: a.kindOf(components), target: entry{s.Target[0], s.Target[1]}.entity()}
		for _, id := range d.Decode[uint32](s.IDs, -1) {
			if take(id) {
				t.entities = append(t.entities, entries[id].entity())
				isOwnPast := id == t.target.ID() && t.target != entries[id].entity()
				d.Expect(!isOwnPast, "an entity is related to its own past")
			}
		}
		hasTarget := t.relation != nil && !t.target.IsZero() && uint64(t.target.ID()) < uint64(len(entries))
		isSound := len(t.entities) > 0 && (t.target == arche.Entity{} || hasTarget) && !seen[place{t.kind, t.target}]
		if !d.Expect(isSound, "a table of entities makes no sense") {
			return nil, nil
		}
		for _, typ := range t.types {
			t.columns = append(t.columns, d.Values(s.Components[save.NameOf(typ)], typ, len(t.entities)).Slice())
		}
		seen[place{t.kind, t.target}] = true
		image.tables = append(image.tables, t)
	}
	d.Expect(taken == len(entries)-1, "some entities are missing")
	return image, a.decodeResources(d, saved.Resources, image)
}

// Components finds the components that some saved columns are of.
func (a *Archive) Components(columns map[string]*save.Column) (components arche.Mask, err error) {
	unknown, relations := maps.Clone(columns), 0
	for _, id := range arche.ComponentIDs(a.world) {
		info, _ := arche.ComponentInfo(a.world, id)
		if _, isSaved := unknown[save.NameOf(info.Type)]; isSaved {
			components.Set(id, true)
			delete(unknown, save.NameOf(info.Type))
			if info.IsRelation {
				relations++
			}
		}
	}
	if relations > 1 {
		return components, fmt.Errorf("%w: an entity has two relations", save.ErrDamaged)
	}
	return components, unknownTypes("component", "ComponentID", unknown)
}

func (a *Archive) decodeResources(d *save.Decoder, columns map[string]*save.Column, image *Image) error {
	unknown := maps.Clone(columns)
	image.resources = make([]reflect.Value, len(a.resourceIDs()))
	for i, id := range a.resourceIDs() {
		typ, _ := arche.ResourceType(a.world, id)
		live := a.world.Resources().Get(id)
		switch column, isSaved := unknown[save.NameOf(typ)]; {
		case isOpaque(live):
		case isSaved:
			values := d.Values(column, reflect.PointerTo(typ), 1)
			if values.Count == 1 && d.Expect(!values.At(0).IsNil(), "a resource is missing") {
				image.resources[i] = values.At(0)
			}
		case live != nil:
			d.Fresh = append(d.Fresh, "the resource "+typ.String())
		}
		delete(unknown, save.NameOf(typ))
	}
	return unknownTypes("resource", "ResourceID", unknown)
}

// unknownTypes is an error, since arche learns of a type only when it is first used, and to drop it would lose data.
func unknownTypes(what, register string, columns map[string]*save.Column) error {
	if len(columns) == 0 {
		return nil
	}
	return fmt.Errorf("it has the %s %s, which this world does not know; "+
		"add that, or call arche's %s for it, before loading",
		what, slices.Min(slices.Collect(maps.Keys(columns))), register)
}
