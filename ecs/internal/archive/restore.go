package archive

import (
	"reflect"

	"github.com/porta/porta/ai/save"
)

// Restore makes the world what an image of it has, and tells no listener. Resources keep their
// addresses. It reports whether entities have come, gone or changed places.
func (a *Archive) Restore(c *save.Copier, from *Image) (rearranged bool) {
	a.events.Check()
	if rearranged = from.layout == 0 || from.layout != a.layout; rearranged {
		a.events.Unheard(func() { a.rebuild(from) })
		a.layout = from.layout
	}
	for i := range from.tables {
		t := &from.tables[i]
		for j, column := range t.columns {
			c.Copy(a.column(t, j), save.Items(column))
		}
	}
	resources := a.world.Resources()
	for i, id := range a.resourceIDs() {
		live := resources.Get(id)
		if i >= len(from.resources) || !from.resources[i].IsValid() {
			if live != nil && !isOpaque(live) {
				resources.Remove(id)
			}
			continue
		}
		if live == nil {
			live = reflect.New(from.resources[i].Type().Elem()).Interface()
			resources.Add(id, live)
		}
		c.Copy(save.One(live), save.One(from.resources[i].Interface()))
	}
	return rearranged
}

// rebuild gives the world an image's entities, with components of zero.
func (a *Archive) rebuild(from *Image) {
	resources := a.world.Resources()
	a.kept = a.kept[:0]
	for _, id := range a.resourceIDs() {
		a.kept = append(a.kept, resources.Get(id))
	}
	a.world.Reset()
	for i, id := range a.resourceIDs() {
		if a.kept[i] != nil {
			resources.Add(id, a.kept[i])
		}
	}

	a.private.lineUp(from)
	for _, t := range from.tables {
		if t.target.IsZero() {
			t.builder.NewBatch(len(t.entities))
		} else {
			a.private.whileAlive(t.target, func() { t.builder.NewBatch(len(t.entities), t.target) })
		}
	}
}
