package archive

import (
	"cmp"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/digest"
	"github.com/porta/porta/ai/save"
)

// AddTo adds all that an image would have to a hash. The order in which types were first used plays no part.
func (a *Archive) AddTo(d *digest.Digest) {
	a.events.Check()
	free := a.private.pool.free()
	d.Add(free)
	for i, id := range free {
		free[i] = a.private.pool.entries[id].generation
	}
	d.Add(free)

	// Each table is hashed apart, so that their order can be that of their hashes.
	var sums []uint64
	entities := make([]arche.Entity, 0, 1024)
	query := a.world.Query(a.tables.Filter())
	for _, t := range a.tables.ScanInQueryOrder() {
		part, k := d.Apart(), a.kindOf(t.Components)
		var values []save.Values
		for row := range t.Rows {
			query.Next()
			for i := 0; row == 0 && i < len(k.ids); i++ {
				values = append(values, save.Values{Type: k.types[i], First: query.Get(k.ids[i]), Count: t.Rows})
			}
			entities = append(entities, query.Entity())
			if len(entities) == cap(entities) || row == t.Rows-1 {
				part.Add(entities)
				entities = entities[:0]
			}
		}
		if k.relation != nil {
			part.Add(query.Relation(*k.relation))
		}
		addByName(part, values)
		sums = append(sums, part.Sum())
	}
	query.Close()
	slices.Sort(sums)
	d.Add(sums)

	sums = sums[:0]
	for _, id := range a.resourceIDs() {
		if live := a.world.Resources().Get(id); live != nil && !isOpaque(live) {
			part := d.Apart()
			part.Add(live)
			sums = append(sums, part.Sum())
		}
	}
	slices.Sort(sums)
	d.Add(sums)
}

func addByName(d *digest.Digest, columns []save.Values) {
	slices.SortFunc(columns, func(a, b save.Values) int {
		return cmp.Compare(save.NameOf(a.Type), save.NameOf(b.Type))
	})
	for _, values := range columns {
		d.Add(values.Slice().Interface())
	}
}
