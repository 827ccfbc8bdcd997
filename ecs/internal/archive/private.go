package archive

import (
	"reflect"
	"unsafe"

	arche "github.com/mlange-42/arche/ecs"
)

// private reaches into a world's unexported fields. arche's own DumpEntities and LoadEntities will not do:
// they copy all IDs each time, and give entities no table.
type private struct {
	pool          *entityPool
	places        reflect.Value // By entity ID: its table and row.
	isTarget      *[]uint64     // A bit for each entity ID.
	resourceTypes reflect.Value // A map.
}

// An entityPool has the layout of arche v0.15.3's. The entry of a free ID has the next free ID in place of its own.
type entityPool struct {
	entries         []entry
	next, available uint32
}

// An entry has the layout of an [arche.Entity].
type entry struct{ id, generation uint32 }

func (e entry) entity() arche.Entity { return *(*arche.Entity)(unsafe.Pointer(&e)) }

func privateOf(world *arche.World) private {
	fields := reflect.ValueOf(world).Elem()
	pool, places := fields.FieldByName("entityPool"), fields.FieldByName("entities")
	if !pool.IsValid() || pool.Type().Size() != unsafe.Sizeof(entityPool{}) {
		panic("porta needs arche v0.15.3; require that in go.mod")
	}
	return private{
		pool:          (*entityPool)(pool.Addr().UnsafePointer()),
		places:        reflect.NewAt(places.Type(), places.Addr().UnsafePointer()).Elem(),
		isTarget:      (*[]uint64)(fields.FieldByName("targetEntities").FieldByName("data").Addr().UnsafePointer()),
		resourceTypes: fields.FieldByName("resources").FieldByName("registry").FieldByName("Components"),
	}
}

// lineUp has an empty world give out an image's entities, table by table, and then its free IDs.
func (p private) lineUp(image *Image) {
	p.places.Grow(len(image.pool.entries) - p.places.Len())
	p.places.SetLen(len(image.pool.entries))
	p.places.Clear()
	*p.isTarget = resized(*p.isTarget, max(len(*p.isTarget), p.places.Cap()/64+1))

	pool := p.pool
	pool.entries, pool.available = append(pool.entries[:0], image.pool.entries...), uint32(len(image.pool.entries)-1)
	link := &pool.next
	for _, t := range image.tables {
		for _, e := range t.entities {
			*link, link = e.ID(), &pool.entries[e.ID()].id
		}
	}
	*link = image.pool.next
}

// whileAlive lets a removed entity be the target of a relation, as it stays for those that had it.
func (p private) whileAlive(e arche.Entity, do func()) {
	generation := &p.pool.entries[e.ID()].generation
	actual := *generation
	*generation = e.Generation()
	do()
	*generation = actual
}
