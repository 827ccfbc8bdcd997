package haunt

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

// A chart finds the ghost's way in a level. A plan's own routes will not do, since the ghost passes through furniture.
type chart struct {
	plan *floor.Plan
	// distances has, for each goal so far, how many cells away each cell is, plus one. Zero is no way.
	distances map[cell][]uint16
}

type cell struct{ x, y int }

func cellOf(at floor.Point) cell {
	x, y := at.Cell()
	return cell{x, y}
}

func (c cell) neighbours() [4]cell {
	return [4]cell{{c.x - 1, c.y}, {c.x + 1, c.y}, {c.x, c.y - 1}, {c.x, c.y + 1}}
}

func newChart(plan *floor.Plan) chart { return chart{plan, map[cell][]uint16{}} }

// heading is the way toward a goal. It succeeds in the cell beside the goal, and fails if there is no way.
func (c chart) heading(from, goal floor.Point) (Heading, ai.Status) {
	here, distances := cellOf(from), c.distancesTo(cellOf(goal))
	if !c.isClear(here) || distances[c.index(here)] == 0 {
		return Heading{}, ai.Failure
	}
	const beside = 2
	left := distances[c.index(here)]
	for _, next := range here.neighbours() {
		if left > beside && c.isClear(next) && distances[c.index(next)] < left {
			way := floor.Centre(next.x, next.y).Sub(from)
			return Heading{int(way.X / ghostPace), int(way.Y / ghostPace)}, ai.Running
		}
	}
	return Heading{}, ai.Success
}

func (c chart) isClear(at cell) bool { return !c.plan.Cell(at.x, at.y).Solid() }
func (c chart) index(at cell) int    { return at.y*c.plan.Width + at.x }

func (c chart) distancesTo(goal cell) []uint16 {
	if known := c.distances[goal]; known != nil {
		return known
	}
	distances := make([]uint16, c.plan.Width*c.plan.Height)
	distances[c.index(goal)] = 1
	for queue := []cell{goal}; len(queue) > 0; queue = queue[1:] {
		for _, next := range queue[0].neighbours() {
			if c.isClear(next) && distances[c.index(next)] == 0 {
				distances[c.index(next)] = distances[c.index(queue[0])] + 1
				queue = append(queue, next)
			}
		}
	}
	c.distances[goal] = distances
	return distances
}
