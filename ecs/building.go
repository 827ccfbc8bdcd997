package ecs

import (
	"iter"
	"math"
	"math/rand/v2"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/floor"
)

// Wing is a part of the building with its own plan and doors. Agents keep to
// their wings, which keeps routes short however large the building grows.
// A level is one wing.
type Wing struct {
	Plan   *floor.Plan
	Origin floor.Point

	firstDoor  int32
	firstDuty  uint32 // Its doors in World.duties, and then the first again.
	population int32
}

const (
	agentsPerWing = 8 * floor.FlatDoors
	flatDesigns   = 16
)

// Bounds is the wing's extent.
func (wing *Wing) Bounds() floor.Rect {
	return floor.Rect{Min: wing.Origin, Max: wing.Origin.Add(wing.Plan.Bounds().Max)}
}

// Door names one of the doors of the wing's plan.
func (wing *Wing) Door(index int) Door { return Door{wing.firstDoor + int32(index)} }

// index is the inverse of Door.
func (wing *Wing) index(d Door) (index int, ok bool) {
	index = int(d.number - wing.firstDoor)
	return index, uint(index) < uint(len(wing.Plan.Doors))
}

// DoorAt is the middle of one of the doors of the wing's plan.
func (wing *Wing) DoorAt(index int) floor.Point { return wing.Origin.Add(wing.Plan.Doors[index].At) }

// Wings is how many wings there are.
func (w *World) Wings() int { return len(w.wings) }

// Bounds is the extent of the whole building.
func (w *World) Bounds() floor.Rect {
	if len(w.wings) == 0 {
		return floor.Rect{}
	}
	// The outermost shell's first wing is furthest east, and its last furthest south.
	shell := int(math.Sqrt(float64(len(w.wings) - 1)))
	bounds := w.wings[0].Bounds().Union(w.wings[shell*shell].Bounds()).Union(w.wings[len(w.wings)-1].Bounds())
	return bounds.Union(w.wings[max(0, shell*shell-1)].Bounds())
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

// WingsIn yields the wings that overlap a rectangle.
func (w *World) WingsIn(area floor.Rect) iter.Seq[*Wing] {
	return func(yield func(*Wing) bool) {
		for number := range w.wingNumbersIn(area) {
			if !yield(&w.wings[number]) {
				return
			}
		}
	}
}

func (w *World) wingNumbersIn(area floor.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		bounds := w.Bounds()
		if len(w.wings) == 0 || !bounds.Overlaps(area) {
			return
		}
		plan := w.wings[0].Plan
		left, top := bounds.Clamp(area.Min).Cell()
		right, bottom := bounds.Clamp(area.Max).Cell()
		for row := top / plan.Height; row <= bottom/plan.Height; row++ {
			for column := left / plan.Width; column <= right/plan.Width; column++ {
				if number := wingNumber(column, row); number < len(w.wings) && !yield(number) {
					return
				}
			}
		}
	}
}

// growFor adds wings until there is room for some number of agents. A level stays as it is.
func (w *World) growFor(agents int) {
	first := len(w.wings)
	for w.flats != nil && len(w.wings)*agentsPerWing < agents {
		number := len(w.wings)
		plan := w.flatFor(number)
		column, row := wingPlace(number)
		w.addWing(plan, floor.Point{X: floor.Length(column*plan.Width) * floor.Tile, Y: floor.Length(row*plan.Height) * floor.Tile})
	}
	// With half the doors shut, the crowd is busy from its first step.
	w.hangDoors(w.wings[first:], func() bool { return w.random.IntN(2) == 0 })
}

// flatFor gives each of the first wings a design of its own, and the rest one of those.
func (w *World) flatFor(wing int) *floor.Plan {
	random := rand.New(rand.NewPCG(w.config.Seed, uint64(wing)+1))
	if wing >= flatDesigns {
		return w.flats[random.IntN(flatDesigns)]
	}
	if wing == len(w.flats) {
		w.flats = append(w.flats, floor.Flat(random))
	}
	return w.flats[wing]
}

func (w *World) addWing(plan *floor.Plan, origin floor.Point) {
	wing := Wing{Plan: plan, Origin: origin, firstDoor: int32(len(w.doors)), firstDuty: uint32(len(w.duties))}
	for i := range plan.Doors {
		w.doors, w.doorIDs, w.duties = append(w.doors, nil), append(w.doorIDs, Entity{}), append(w.duties, wing.Door(i))
	}
	w.wings, w.duties = append(w.wings, wing), append(w.duties, wing.Door(0))
}

// hangDoors makes the door entities of the newest wings.
func (w *World) hangDoors(wings []Wing, isOpen func() bool) {
	if len(wings) == 0 {
		return
	}
	wing, index := 0, 0
	builder := arche.NewBuilder(&w.arche, w.ids.position, w.ids.open, w.ids.door)
	w.create(builder, len(w.doors)-int(wings[0].firstDoor), func(q *arche.Query) {
		door := wings[wing].Door(index)
		*current[Door](q, w.ids.door), w.doorIDs[door.number] = door, q.Entity()
		*current[Position](q, w.ids.position) = wings[wing].DoorAt(index)
		*current[Open](q, w.ids.open) = Open{IsOpen: isOpen(), Since: LongAgo}
		if index++; index == len(wings[wing].Plan.Doors) {
			wing, index = wing+1, 0
		}
	})
}

// create makes entities in a batch, without telling the listener of each.
func (w *World) create(builder *arche.Builder, count int, fill func(*arche.Query), target ...Entity) {
	w.arche.SetListener(nil)
	query := builder.NewBatchQ(count, target...) // Declared in the loop, it would be copied to the heap each time round.
	for query.Next() {
		fill(&query)
	}
	w.arche.SetListener(w.listener)
	w.stale = true
}

// shrink removes empty wings from the end. Nobody else can have named their doors.
func (w *World) shrink() {
	for w.flats != nil && len(w.wings) > 1 && (len(w.wings)-1)*agentsPerWing >= w.stats.Agents {
		last := w.wings[len(w.wings)-1]
		if last.population > 0 {
			return
		}
		for _, door := range w.doorIDs[last.firstDoor:] {
			if w.arche.Alive(door) {
				w.arche.RemoveEntity(door)
			}
		}
		w.doors, w.doorIDs = w.doors[:last.firstDoor], w.doorIDs[:last.firstDoor]
		w.wings, w.duties = w.wings[:len(w.wings)-1], w.duties[:last.firstDuty]
	}
}
