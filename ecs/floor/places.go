package floor

import (
	"cmp"
	"slices"
)

// Places finds the nearest or the farthest of many points, of those that have some mark,
// without looking at them all. It is a k-d tree: the middle of each span splits it.
type Places struct{ nodes []place }

type place struct {
	at           Point
	bounds       Rect // Of its span.
	number       int32
	marks, below uint8 // Its own, and all of its span's.
}

// Set replaces the points, which are numbered from 0 and have every mark.
func (p *Places) Set(points []Point) {
	p.nodes = p.nodes[:0]
	for number, at := range points {
		p.nodes = append(p.nodes, place{at: at, number: int32(number), marks: 0xff, below: 0xff})
	}
	split(p.nodes)
}

func split(span []place) {
	if len(span) == 0 {
		return
	}
	bounds := Around(span[0].at, 0)
	for i := range span {
		bounds = bounds.Union(Around(span[i].at, 0))
	}
	size := bounds.Max.Sub(bounds.Min)
	slices.SortFunc(span, func(a, b place) int {
		return cmp.Compare(a.at.swapIf(size.Y > size.X).X, b.at.swapIf(size.Y > size.X).X)
	})
	middle := len(span) / 2
	span[middle].bounds = bounds
	split(span[:middle])
	split(span[middle+1:])
}

// Mark gives each point its set of marks.
func (p *Places) Mark(marksOf func(number int) uint8) { mark(p.nodes, marksOf) }

func mark(span []place, marksOf func(number int) uint8) uint8 {
	if len(span) == 0 {
		return 0
	}
	middle := len(span) / 2
	n := &span[middle]
	n.marks = marksOf(int(n.number))
	n.below = n.marks | mark(span[:middle], marksOf) | mark(span[middle+1:], marksOf)
	return n.below
}

// Extreme says which of several places is wanted.
type Extreme int64

// The extremes.
const (
	Nearest  Extreme = 1
	Farthest Extreme = -1
)

// Cost is lowest for the place that is wanted most.
func (e Extreme) Cost(from, to Point) int64 { return int64(e) * to.Sub(from).squared() }

// Find returns the number of a point with any of some marks, the lowest of equals, or -1.
func (p *Places) Find(which Extreme, from Point, marks uint8) int {
	s := search{which: which, from: from, marks: marks, best: -1}
	s.look(p.nodes)
	return int(s.best)
}

type search struct {
	which Extreme
	from  Point
	marks uint8
	best  int32
	cost  int64
}

func (s *search) look(span []place) {
	if len(span) == 0 {
		return
	}
	middle := len(span) / 2
	n := &span[middle]
	if n.below&s.marks == 0 || s.best >= 0 && s.leastCostIn(n.bounds) > s.cost {
		return
	}
	cost := s.which.Cost(s.from, n.at)
	if n.marks&s.marks != 0 && (s.best < 0 || cost < s.cost || cost == s.cost && n.number < s.best) {
		s.best, s.cost = n.number, cost
	}
	first, second := span[:middle], span[middle+1:]
	if len(second) > 0 && s.leastCostIn(second[len(second)/2].bounds) < s.leastCostIn(first[len(first)/2].bounds) {
		first, second = second, first
	}
	s.look(first)
	s.look(second)
}

func (s *search) leastCostIn(r Rect) int64 {
	if s.which == Nearest {
		return Nearest.Cost(s.from, r.Clamp(s.from))
	}
	toFarCorner := Point{max(s.from.X-r.Min.X, r.Max.X-s.from.X), max(s.from.Y-r.Min.Y, r.Max.Y-s.from.Y)}
	return Farthest.Cost(Point{}, toFarCorner)
}
