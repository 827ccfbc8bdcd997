package agent

import (
	"cmp"
	"errors"
	"math"

	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
)

// Enter makes an empty building into a level, with its keepers and every door open.
// After an error nothing has changed.
func (p *Population) Enter(l *level.Level) error {
	b := p.context.Building
	if len(b.Wings) > 0 {
		return errors.New("only an empty world can enter a level")
	}
	if len(l.Plan.Doors) == 0 {
		return errors.New("a level needs a door")
	}
	counts := map[string]int{}
	for _, k := range l.Keepers {
		counts[k.Tree] += k.Count
	}
	if err := cmp.Or(p.trees.CheckRoom(counts), l.CheckSettings(p.trees.CheckKey)); err != nil {
		return err
	}

	b.Enter(l.Plan)
	p.context.Doors.HangFrom(0, func() bool { return true })
	*p.context.duties = NewDuties(len(l.Plan.Doors))
	for letter, doors := range l.Lettered {
		for _, index := range doors {
			p.context.duties.Lettered[letter] = append(p.context.duties.Lettered[letter], uint16(index))
		}
	}
	listed := map[*int]uint16{}
	for _, k := range l.Keepers {
		p.createKeepers(l.Plan, k, listed)
	}
	return nil
}

// createKeepers makes the agents of one letter on the map. Keepers that share a
// list of doors share it in Duties too; listed remembers where.
func (p *Population) createKeepers(plan *floor.Plan, k level.Keeper, listed map[*int]uint16) {
	duties := p.context.duties
	var patrol uint16
	if len(k.Patrol) > 0 {
		duties.Patrols = append(duties.Patrols, k.Patrol)
		patrol = uint16(len(duties.Patrols))
	}
	var minded uint16
	if len(k.Doors) > 0 {
		if _, known := listed[&k.Doors[0]]; !known {
			var list []uint16
			for _, index := range k.Doors {
				list = append(list, uint16(index))
			}
			listed[&k.Doors[0]] = uint16(len(duties.Doors))
			duties.Doors = append(duties.Doors, list)
		}
		minded = listed[&k.Doors[0]]
	}
	keys := map[string]any{}
	for _, setting := range k.Settings {
		keys[setting.Key] = setting.Value
	}
	radius := max(2*floor.Tile, floor.Tiles(math.Sqrt(float64(k.Count))*0.45))
	p.create(k.Tree, k.Count, keys, func(a *Agent) Home {
		a.duties = minded
		for try := 0; try < 16 && k.Count > 1; try++ {
			// The later tries are for a room that is too small for them all.
			near := floor.Around(k.At, max(radius>>(try/2), floor.Tile)).Pick(p.anySpread())
			if plan.Room(near) == plan.Room(k.At) {
				near, _ = plan.Settle(near)
				return Home{near, patrol}
			}
		}
		return Home{k.At, patrol}
	})
}
