// Package archive copies a whole arche world, in memory or to a file, and puts it back so
// that entities keep their identities and their order. Start at [New].
package archive

import (
	"fmt"
	"reflect"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/digest"
	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/ecs/internal/events"
	"github.com/porta/porta/ecs/internal/tables"
)

// Archive takes and restores the images of one world.
type Archive struct {
	world   *arche.World
	events  *events.Hub
	tables  *tables.Scanner
	kinds   map[arche.Mask]*kind
	private private

	resources []arche.ResID
	kept      []any // By resource, through a reset.
	// layout numbers the present arrangement of entities in tables. It is zero until an image needs it.
	layout, layouts int
}

// An Image is every entity, component and resource, less the resources that are [digest.Opaque].
type Image struct {
	layout    int
	pool      entityPool
	tables    []table
	resources []reflect.Value // Pointers, in the order of Archive.resources. An absent one is not valid.
	isLoaded  bool            // It is from a file, and a resource that it lacks stays as it is.
}

type table struct {
	*kind
	target   arche.Entity
	entities []arche.Entity
	columns  []reflect.Value // Slices, which can be set.
}

// A kind is a set of components.
type kind struct {
	ids      []arche.ID
	types    []reflect.Type
	relation *arche.ID
	builder  *arche.Builder
}

// New returns a world's archive.
func New(world *arche.World) *Archive {
	a := &Archive{
		world: world, events: events.Of(world), tables: tables.NewScanner(world),
		kinds: map[arche.Mask]*kind{}, private: privateOf(world),
	}
	forget := func() { a.layout = 0 }
	a.events.Add(events.Handler{Changed: func(*arche.EntityEvent) { forget() }, Missed: forget, Reset: forget})
	return a
}

func (a *Archive) kindOf(components arche.Mask) *kind {
	if k := a.kinds[components]; k != nil {
		return k
	}
	k := &kind{}
	for _, id := range arche.ComponentIDs(a.world) {
		if info, _ := arche.ComponentInfo(a.world, id); components.Get(id) {
			k.ids = append(k.ids, id)
			k.types = append(k.types, info.Type)
			if info.IsRelation {
				k.relation = &id
			}
		}
	}
	k.builder = arche.NewBuilder(a.world, k.ids...)
	if k.relation != nil {
		k.builder.WithRelation(*k.relation)
	}
	a.kinds[components] = k
	return k
}

// resourceIDs is [arche.ResourceIDs] without its allocation.
func (a *Archive) resourceIDs() []arche.ResID {
	if len(a.resources) != a.private.resourceTypes.Len() {
		a.resources = arche.ResourceIDs(a.world)
	}
	return a.resources
}

func isOpaque(resource any) bool {
	_, is := resource.(digest.Opaque)
	return is
}

// column is where arche keeps a component of a table whose first entity is given.
func (a *Archive) column(t *table, i int) save.Values {
	return save.Values{Type: t.types[i], First: a.world.GetUnchecked(t.entities[0], t.ids[i]), Count: len(t.entities)}
}

// Take copies the world into an image, whose memory it reuses. The copier is told of what cannot be copied.
func (a *Archive) Take(c *save.Copier, into *Image) error {
	if err := a.list(c, into); err != nil {
		return err
	}
	for i, id := range a.resourceIDs() {
		live := a.world.Resources().Get(id)
		if live == nil || isOpaque(live) {
			into.resources[i] = reflect.Value{}
			continue
		}
		if !into.resources[i].IsValid() {
			into.resources[i] = reflect.New(reflect.TypeOf(live).Elem())
		}
		c.Redirect(reflect.ValueOf(live), into.resources[i])
	}
	for i, id := range a.resourceIDs() {
		if into.resources[i].IsValid() {
			c.Copy(save.One(into.resources[i].Interface()), save.One(a.world.Resources().Get(id)))
		}
	}
	for i := range into.tables {
		t := &into.tables[i]
		for j, column := range t.columns {
			column.SetLen(min(column.Len(), len(t.entities)))
			column.Grow(len(t.entities) - column.Len())
			column.SetLen(len(t.entities))
			c.Copy(save.Items(column), a.column(t, j))
		}
	}
	return nil
}

// list notes which entities there are, and in which tables.
func (a *Archive) list(c *save.Copier, into *Image) error {
	a.events.Check()
	if a.layout == 0 {
		a.layouts++
		a.layout = a.layouts
	}
	into.isLoaded = false
	into.layout = a.layout
	into.pool.next = a.private.pool.next
	into.pool.available = a.private.pool.available
	c.CopySlice(&into.pool.entries, a.private.pool.entries)

	scanned := a.tables.ScanInQueryOrder()
	into.tables = resized(into.tables, len(scanned))
	query := a.world.Query(a.tables.Filter())
	for i, live := range scanned {
		t := &into.tables[i]
		if k := a.kindOf(live.Components); t.kind != k {
			*t = table{kind: k}
			for _, typ := range k.types {
				t.columns = append(t.columns, reflect.New(reflect.SliceOf(typ)).Elem())
			}
		}
		t.entities = resized(t.entities, live.Rows)
		for row := range t.entities {
			query.Next()
			t.entities[row] = query.Entity()
		}
		c.Bytes += live.Rows * entityBytes
		if t.relation != nil {
			t.target = query.Relation(*t.relation)
		}
	}
	query.Close()

	into.resources = resized(into.resources, len(a.resourceIDs()))
	for _, id := range a.resourceIDs() {
		typ, _ := arche.ResourceType(a.world, id)
		live := a.world.Resources().Get(id)
		if live != nil && (reflect.TypeOf(live) != reflect.PointerTo(typ) || reflect.ValueOf(live).IsNil()) {
			return fmt.Errorf("the resource %v cannot be saved, since it was added as a %T; add a pointer to one",
				typ, live)
		}
	}
	return nil
}

const entityBytes = 8

// resized keeps what is within a slice's capacity, since that has memory to reuse.
func resized[T any](s []T, length int) []T {
	return append(s[:cap(s)], make([]T, max(0, length-cap(s)))...)[:length]
}

// ResourceIn points at an image's resource, or is nil.
func ResourceIn[T any](image *Image) *T {
	for _, resource := range image.resources {
		if resource.IsValid() && resource.Type() == reflect.TypeFor[*T]() {
			return resource.Interface().(*T)
		}
	}
	return nil
}

// ColumnsIn lists an image's values of a component, by table, with their entities.
func ColumnsIn[T any](image *Image) (columns [][]T, entities [][]arche.Entity) {
	for _, t := range image.tables {
		for _, column := range t.columns {
			if values, ok := column.Interface().([]T); ok {
				columns = append(columns, values)
				entities = append(entities, t.entities)
			}
		}
	}
	return columns, entities
}
