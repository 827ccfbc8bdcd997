package building

import (
	"errors"
	"slices"

	"github.com/porta/porta/ecs/floor"
)

// Check says why the building of a save could not have been built, or returns nil.
func (b *Building) Check() error {
	isFlat := func(p *floor.Plan) bool {
		return p != nil && p.Width == floor.FlatWidth && p.Height == floor.FlatHeight && len(p.Doors) == floor.FlatDoors
	}
	isSound := !slices.ContainsFunc(b.designs, func(p *floor.Plan) bool { return !isFlat(p) })
	if b.IsLevel {
		isSound = isSound && len(b.Wings) == 1 && b.Wings[0].Plan != nil &&
			b.Wings[0] == Wing{Plan: b.Wings[0].Plan, first: 1}
	} else {
		isSound = isSound && len(b.designs) >= min(len(b.Wings), flatDesigns)
		for number, w := range b.Wings {
			isSound = isSound && isFlat(w.Plan) && w == flatAt(number, w.Plan)
		}
	}
	if !isSound {
		return errors.New("its building's wings do not fit together")
	}
	return nil
}
