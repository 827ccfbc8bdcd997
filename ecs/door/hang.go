package door

import (
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/step"
)

// HangFrom makes a door for each doorway of the wings from a number on, which are new.
func (x *Index) HangFrom(firstWing int, isOpen func() bool) {
	wings, stale := x.building.Wings[firstWing:], x.stale
	if len(wings) == 0 {
		return
	}
	x.resize(x.building.End())
	count := int(x.building.End() - wings[0].Doorway(0))
	query := arche.NewBuilder(x.world, x.positionID, x.openID, x.doorID).NewBatchQ(count)
	for index := 0; query.Next(); index++ {
		if index == len(wings[0].Plan.Doors) {
			wings, index = wings[1:], 0
		}
		*(*floor.Point)(query.Get(x.positionID)) = wings[0].DoorAt(index)
		*(*Open)(query.Get(x.openID)) = Open{IsOpen: isOpen(), Since: step.LongAgo}
		x.hang(query.Entity(), wings[0].Doorway(index), wings[0].DoorAt(index))
	}
	x.stale = stale // The index knows of these already.
}

// RemoveBeyond removes the doors of wings that the building has lost.
func (x *Index) RemoveBeyond() {
	end, stale := x.building.End(), x.stale
	for doorway := building.Doorway(len(x.states) - 1); doorway >= end; doorway-- {
		if e, ok := x.Entity(x.In(doorway)); ok {
			x.world.RemoveEntity(e)
		}
	}
	x.resize(end)
	x.stale = stale
}
