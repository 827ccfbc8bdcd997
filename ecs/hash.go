package ecs

import (
	"fmt"
	"reflect"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/digest"
	"github.com/porta/porta/ecs/internal/tables"
)

// Hash digests every entity, component and resource, yours too, and all agents'
// tree state. It leaves out only the order in which arche will reuse the IDs of removed entities.
func (w *World) Hash() string {
	w.events.Check()
	d := digest.New()
	query := w.arche.Query(arche.All())
	entities := make([]Entity, 0, query.Count())
	for query.Next() {
		entities = append(entities, query.Entity())
	}
	d.Add(entities)

	for _, t := range tables.NewScanner(&w.arche).Scan() {
		first := entities[0]
		entities = entities[t.Rows:]
		for _, id := range w.arche.Ids(first) {
			info, _ := arche.ComponentInfo(&w.arche, id)
			d.Add(reflect.SliceAt(info.Type, w.arche.Get(first, id), t.Rows).Interface())
			if info.IsRelation {
				d.Add(w.arche.Relations().Get(first, id))
			}
		}
	}
	for _, id := range arche.ResourceIDs(&w.arche) {
		d.Add(w.arche.Resources().Get(id))
	}
	w.Trees.AddTo(d)
	return fmt.Sprintf("%016x", d.Sum())
}
