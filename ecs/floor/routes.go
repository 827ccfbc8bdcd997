package floor

import (
	"container/heap"
	"math"
	"slices"
)

// Exits that are not portals.
const (
	arrived = math.MaxUint16 - iota
	noRoute
)

// findRoutes fills in the exit from every area for every goal. The goals are the
// areas, then the doors.
func (p *Plan) findRoutes() {
	p.exits = slices.Repeat([]uint16{noRoute}, (len(p.areas)+len(p.Doors))*len(p.areas))
	var queue frontier
	for a := range p.areas {
		queue = append(queue, reach{area: int16(a), exit: arrived, at: p.areas[a].inner.Pick(Spread{1 << 15, 1 << 15})})
		p.searchOutward(&queue, p.exitsFor(a))
	}
	for i, d := range p.Doors {
		for _, side := range d.sides {
			queue = append(queue, reach{area: side, exit: arrived, at: d.At})
		}
		p.searchOutward(&queue, p.exitsFor(len(p.areas)+i))
	}
}

func (p *Plan) exitsFor(goal int) []uint16 { return p.exits[goal*len(p.areas):][:len(p.areas)] }

// searchOutward is Dijkstra's search, from the goal in queue until that is empty.
func (p *Plan) searchOutward(queue *frontier, exits []uint16) {
	for len(*queue) > 0 {
		nearest := queue.take()
		if exits[nearest.area] != noRoute {
			continue
		}
		exits[nearest.area] = nearest.exit
		for _, i := range p.areas[nearest.area].portals {
			if pt := &p.portals[i]; exits[pt.to] == noRoute {
				at := pt.middle()
				queue.add(reach{pt.to, i ^ 1, at, nearest.cost + int64(at.Distance(nearest.at))})
			}
		}
	}
}

// A reach is one way to the goal from an area: by an exit at a place, at a cost.
type reach struct {
	area int16
	exit uint16
	at   Point
	cost int64
}

// A frontier is a heap, cheapest first.
type frontier []reach

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].cost < f[j].cost }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }

// Push and Pop only resize; add and take move the values, which saves boxing them.
func (f *frontier) Push(any) {}
func (f *frontier) Pop() any {
	*f = (*f)[:len(*f)-1]
	return nil
}

func (f *frontier) add(r reach) {
	*f = append(*f, r)
	heap.Push(f, nil)
}

func (f *frontier) take() reach {
	r := (*f)[0]
	heap.Pop(f)
	return r
}
