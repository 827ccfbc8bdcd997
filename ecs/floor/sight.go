package floor

import "math"

// A line of sight is tested at points this far apart.
const sightStep = Tile / 8

// Sees reports whether the line between two points meets no wall and no shut door.
func (p *Plan) Sees(from, to Point, isOpen func(door int) bool) bool {
	_, _, isBlocked := p.firstHidden(from, to, isOpen)
	return !isBlocked
}

// firstHidden finds the first point tested on a line that is in a wall or a shut door, and the one before it.
func (p *Plan) firstHidden(from, to Point, isOpen func(door int) bool) (seen, hidden Point, isBlocked bool) {
	samples := from.Distance(to)/sightStep + 1
	seen = from
	for i := range samples + 1 {
		at := from.Add(to.Sub(from).Scale(i, samples))
		if p.hides(at, isOpen) {
			return seen, at, true
		}
		seen = at
	}
	return seen, Point{}, false
}

func (p *Plan) hides(at Point, isOpen func(door int) bool) bool {
	door, inDoorway := p.DoorAt(at)
	return inDoorway && !isOpen(door) || p.CellAt(at).Solid()
}

// View is what can be seen from a place, by the rule of [Plan.Sees].
type View struct {
	Plan   *Plan
	From   Point
	Reach  Length
	IsOpen func(door int) bool
}

const (
	// Rays are about 0.4 tiles apart at the end of their reach.
	raysPerTile, fewestRays, mostRays = 16, 48, 512
	// The gap between two rays is halved up to this often, to find the edge of a shadow.
	mostHalvings = 4
)

// A ray is a line of sight, as far as it gets.
type ray struct {
	angle float64
	end   Point
}

// AppendOutline appends the corners of the view, clockwise. It is for drawing, and may differ between processors.
func (v View) AppendOutline(corners []Point) []Point {
	count := min(max(int(v.Reach.Tiles()*raysPerTile), fewestRays), mostRays)
	before := v.cast(0)
	for i := 1; i <= count; i++ {
		next := v.cast(2 * math.Pi * float64(i) / float64(count))
		corners = v.appendUpTo(corners, before, next, mostHalvings)
		before = next
	}
	return corners
}

// appendUpTo appends the corners after one ray, as far as the end of another.
func (v View) appendUpTo(corners []Point, a, b ray, halvings int) []Point {
	gap := v.From.Distance(a.end) - v.From.Distance(b.end)
	if halvings == 0 || gap.abs() < sightStep {
		return append(corners, b.end)
	}
	middle := v.cast((a.angle + b.angle) / 2)
	corners = v.appendUpTo(corners, a, middle, halvings-1)
	return v.appendUpTo(corners, middle, b, halvings-1)
}

func (v View) cast(angle float64) ray {
	sin, cos := math.Sincos(angle)
	rim := v.From.Add(Point{Length(cos * float64(v.Reach)), Length(sin * float64(v.Reach))})
	seen, hidden, isBlocked := v.Plan.firstHidden(v.From, rim, v.IsOpen)
	for isBlocked && !seen.Within(sightStep/16, hidden) { // So that the outline lies along the wall.
		if middle := seen.Add(hidden).Over(2); v.Plan.hides(middle, v.IsOpen) {
			hidden = middle
		} else {
			seen = middle
		}
	}
	return ray{angle, seen}
}
