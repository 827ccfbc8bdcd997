package door

import (
	"github.com/porta/porta/ecs/floor"
)

// afterRestore follows a world that has been restored, whose doors keep their names.
func (x *Index) afterRestore() {
	x.resize(0)
	x.resize(x.building.End())
	x.changed, x.stale = x.changed[:0], false
	query := x.world.Query(x.tables.Filter())
	for query.Next() {
		d, at := (*Door)(query.Get(x.doorID)), (*floor.Point)(query.Get(x.positionID))
		if d == nil || at == nil || !x.isFreePlaceOf(*d, *at) {
			x.stale = true // It was not hung when it was saved, either.
			continue
		}
		x.states[d.Doorway()] = stateOf(*d, *(*Open)(query.Get(x.openID)), x.clock.Now)
		x.entities[d.Doorway()], x.places[d.Doorway()] = query.Entity(), *at
		x.hung++
	}
}

func (x *Index) isFreePlaceOf(d Door, at floor.Point) bool {
	wing, index, ok := x.building.Locate(d.Doorway())
	return ok && x.states[d.Doorway()] == 0 && x.building.Wings[wing].DoorAt(index) == at
}
