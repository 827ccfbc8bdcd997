// Package building is where the door world takes place: one level, or a block of
// flats that grows with its crowd. Start at [Building].
package building

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/porta/porta/ecs/floor"
)

// Building is a resource: the walls and doorways, which are not entities.
// The zero value is a block with no flats yet.
type Building struct {
	Wings []Wing
	// IsLevel is true of a building of one wing that never grows.
	IsLevel bool
	Seed    uint64

	designs []*floor.Plan // What flats are built from.
}

// Doorway numbers a place for a door, through the whole building, from 1.
type Doorway int32

// Wing is a part of the building with its own plan. Agents keep to their wings,
// which keeps routes short however large the building grows.
type Wing struct {
	Plan   *floor.Plan
	Origin floor.Point

	first Doorway
}

const flatDesigns = 16

// Bounds is the wing's extent.
func (w *Wing) Bounds() floor.Rect {
	return floor.Rect{Min: w.Origin, Max: w.Origin.Add(w.Plan.Bounds().Max)}
}

// Doorway numbers one of the doors of the wing's plan.
func (w *Wing) Doorway(index int) Doorway { return w.first + Doorway(index) }

// Index is the inverse of Doorway. It returns false for another wing's.
func (w *Wing) Index(d Doorway) (index int, ok bool) {
	index = int(d - w.first)
	return index, uint(index) < uint(len(w.Plan.Doors))
}

// DoorAt is the middle of one of the doors of the wing's plan.
func (w *Wing) DoorAt(index int) floor.Point { return w.Origin.Add(w.Plan.Doors[index].At) }

// End is the number after the last doorway's.
func (b *Building) End() Doorway {
	if len(b.Wings) == 0 {
		return 1
	}
	last := &b.Wings[len(b.Wings)-1]
	return last.Doorway(len(last.Plan.Doors))
}

// Locate is the number of a doorway's wing, and its index there. All wings have as many.
func (b *Building) Locate(d Doorway) (wing, index int, ok bool) {
	if d < 1 || d >= b.End() {
		return 0, 0, false
	}
	doors := len(b.Wings[0].Plan.Doors)
	return int(d-1) / doors, int(d-1) % doors, true
}

// Bounds is the extent of the whole building.
func (b *Building) Bounds() floor.Rect {
	if len(b.Wings) == 0 {
		return floor.Rect{}
	}
	// The outermost shell's first wing is furthest east, and its last furthest south.
	shell := int(math.Sqrt(float64(len(b.Wings) - 1)))
	bounds := b.Wings[0].Bounds()
	for _, number := range [...]int{shell * shell, len(b.Wings) - 1, max(0, shell*shell-1)} {
		bounds = bounds.Union(b.Wings[number].Bounds())
	}
	return bounds
}

// Wings are laid in square shells, so the building stays square as it grows
// and no wing ever moves. wingPlace and wingNumber are each other's inverse.
func wingPlace(number int) (column, row int) {
	shell := int(math.Sqrt(float64(number)))
	along := number - shell*shell
	if along > shell {
		return 2*shell - along, shell
	}
	return shell, along
}

func wingNumber(column, row int) int {
	if column >= row {
		return column*column + row
	}
	return row*row + 2*row - column
}

// WingsIn yields the wings that overlap a rectangle, with their numbers.
func (b *Building) WingsIn(area floor.Rect) iter.Seq2[int, *Wing] {
	return func(yield func(int, *Wing) bool) {
		bounds := b.Bounds()
		if len(b.Wings) == 0 || !bounds.Overlaps(area) {
			return
		}
		plan := b.Wings[0].Plan
		left, top := bounds.Clamp(area.Min).Cell()
		right, bottom := bounds.Clamp(area.Max).Cell()
		for row := top / plan.Height; row <= bottom/plan.Height; row++ {
			for column := left / plan.Width; column <= right/plan.Width; column++ {
				if number := wingNumber(column, row); number < len(b.Wings) && !yield(number, &b.Wings[number]) {
					return
				}
			}
		}
	}
}

// WingAt is the number of the wing that a point is in.
func (b *Building) WingAt(at floor.Point) (number int, ok bool) {
	for number := range b.WingsIn(floor.Around(at, 0)) {
		return number, true
	}
	return 0, false
}

// DoorwayAt is the doorway whose cell a point is in, and its middle.
func (b *Building) DoorwayAt(at floor.Point) (d Doorway, middle floor.Point, ok bool) {
	number, ok := b.WingAt(at)
	if !ok {
		return 0, middle, false
	}
	wing := &b.Wings[number]
	index, ok := wing.Plan.DoorAt(at.Sub(wing.Origin))
	return wing.Doorway(index), wing.DoorAt(index), ok
}

// Settle finds the nearest place to stand, within two cells of a point, from
// which doors can be reached.
func (b *Building) Settle(at floor.Point) (wing int, place floor.Point, ok bool) {
	wing, ok = b.WingAt(at)
	if !ok {
		return 0, place, false
	}
	w := &b.Wings[wing]
	place, ok = w.Plan.Settle(at.Sub(w.Origin))
	return wing, w.Origin.Add(place), ok && w.Plan.ReachesDoor(place, 0)
}

// Enter makes an empty building into a level.
func (b *Building) Enter(plan *floor.Plan) {
	b.Wings, b.IsLevel = []Wing{{Plan: plan, first: 1}}, true
}

// AddFlat adds a wing. Each of the first has a design of its own, and the rest one of those.
func (b *Building) AddFlat() {
	number := len(b.Wings)
	random := rand.New(rand.NewPCG(b.Seed, uint64(number)+1))
	design := number
	if number >= flatDesigns {
		design = random.IntN(flatDesigns)
	} else if number == len(b.designs) {
		b.designs = append(b.designs, floor.Flat(random))
	}
	b.Wings = append(b.Wings, flatAt(number, b.designs[design]))
}

func flatAt(number int, plan *floor.Plan) Wing {
	column, row := wingPlace(number)
	origin := floor.Point{
		X: floor.Length(column*plan.Width) * floor.Tile, Y: floor.Length(row*plan.Height) * floor.Tile,
	}
	return Wing{plan, origin, Doorway(1 + number*floor.FlatDoors)}
}

// WholeWings grows a rectangle to take in all of each wing that it overlaps.
func (b *Building) WholeWings(area floor.Rect) floor.Rect {
	if len(b.Wings) == 0 {
		return area
	}
	size := b.Wings[0].Plan.Bounds().Max.Add(floor.Point{X: 1, Y: 1})
	corner := func(at floor.Point) floor.Point { return floor.Point{X: at.X - at.X%size.X, Y: at.Y - at.Y%size.Y} }
	return area.Union(floor.Rect{Min: corner(area.Min), Max: corner(area.Max).Add(b.Wings[0].Plan.Bounds().Max)})
}
