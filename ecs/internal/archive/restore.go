package archive

import (
	"reflect"

	"github.com/porta/porta/ai/save"
)

// Restore makes the world what an image of it has, and tells no listener. Resources keep their
// addresses. It reports whether entities have come, gone or changed places.
func (a *Archive) Restore(c *save.Copier, from *Image) (rearranged bool) {
	a.events.Check()
	rearranged = from.layout == 0 || from.layout != a.layout
	if rearranged {
		a.events.Unheard(func() { a.rebuild(from) })
		a.layout = from.layout
	}
	a.restoreResources(c, from)
	for i := range from.tables {
		t := &from.tables[i]
		for j, column := range t.columns {
			c.Copy(a.column(t, j), save.Items(column))
		}
	}
	return rearranged
}

// restoreResources first says where each one is, since one may point at another.
func (a *Archive) restoreResources(c *save.Copier, from *Image) {
	resources := a.world.Resources()
	for i, id := range a.resourceIDs() {
		switch isThere := i < len(from.resources) && from.resources[i].IsValid(); {
		case isThere && !resources.Has(id):
			resources.Add(id, reflect.New(from.resources[i].Type().Elem()).Interface())
			fallthrough
		case isThere:
			c.Redirect(from.resources[i], reflect.ValueOf(resources.Get(id)))
		case resources.Has(id) && !isOpaque(resources.Get(id)) && !from.isLoaded:
			resources.Remove(id)
		}
	}
	for i, resource := range from.resources {
		if !resource.IsValid() {
			continue
		}
		live, kept := save.One(resources.Get(a.resources[i])), save.One(resource.Interface())
		if from.isLoaded {
			c.KeepLeftOut(kept, live)
		}
		c.Copy(live, kept)
	}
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
