package floor

import "fmt"

// Cell is what one tile of a plan holds.
type Cell uint8

// The cells. Everything from Table on is furniture: it blocks feet but not sight.
const (
	Outside Cell = iota
	Wall
	Doorway
	Floor
	Rug
	Table
	Shelf
	Plant
	Bed
	Lamp
)

// Walkable reports whether someone can stand in the cell.
func (c Cell) Walkable() bool { return c == Floor || c == Rug }

// Solid reports whether the cell stops sight, and ghosts.
func (c Cell) Solid() bool { return c <= Wall }

// MaxAreas limits how many rectangles and doors a plan may come to, since routes
// take memory and time by its square. A mansion of fifty furnished rooms has about 400.
const MaxAreas = 1500

// Plan is a floor and the routes across it. It never changes once made.
type Plan struct {
	Width, Height int
	Doors         []Door // In reading order.

	cells   []Cell
	ownerAt []int16 // For each cell, its area or door, or nobody.
	areas   []area
	portals []portal
	exits   []uint16 // For each goal, then area: the portal to leave by.
	leeways []Rect   // For each cell; see Slide.
	spots   []Point  // Centres of the cells that can be walked to from the first door.
}

const nobody = -1

// Door is a doorway between two areas.
type Door struct {
	At Point // Its centre.
	// Upright is true of a door in a wall that runs north to south.
	Upright bool

	sides  [2]int16               // The areas before and after it: west and east, or north and south.
	stands [2][standsAtDoor]Point // Where on each side to stand to work it.
}

const standsAtDoor = 16

// BadDoor is a doorway that does not join two floors through a wall.
type BadDoor struct{ X, Y int }

// BadDoors is the error for a plan that has some.
type BadDoors []BadDoor

func (b BadDoors) Error() string {
	return fmt.Sprintf("the door in column %d, row %d does not join two floors through a wall", b[0].X+1, b[0].Y+1)
}

// NewPlan makes a plan from its cells, row by row. It keeps the slice.
// The error is [BadDoors], or says that the plan is past [MaxAreas].
func NewPlan(width int, cells []Cell) (*Plan, error) {
	p := &Plan{Width: width, Height: len(cells) / width, cells: cells}
	if err := p.findDoors(); err != nil {
		return nil, err
	}
	if !p.cutAreas(MaxAreas - len(p.Doors)) {
		return nil, fmt.Errorf("the floor breaks into more than %d rectangles and doors, which is the limit; "+
			"use fewer rooms or less scattered furniture", MaxAreas)
	}
	p.joinAreas()
	p.numberRooms()
	p.hangDoors()
	p.findRoutes()
	p.findSpots()
	p.findLeeways()
	return p, nil
}

func (p *Plan) findDoors() error {
	var bad BadDoors
	for i, cell := range p.cells {
		if cell != Doorway {
			continue
		}
		x, y := i%p.Width, i/p.Width
		west, east := p.Cell(x-1, y).Walkable(), p.Cell(x+1, y).Walkable()
		north, south := p.Cell(x, y-1).Walkable(), p.Cell(x, y+1).Walkable()
		if west != east || north != south || west == north {
			bad = append(bad, BadDoor{x, y})
		}
		p.Doors = append(p.Doors, Door{At: Centre(x, y), Upright: west})
	}
	if bad != nil {
		return bad
	}
	return nil
}

func (p *Plan) findSpots() {
	for i, cell := range p.cells {
		at := Centre(i%p.Width, i/p.Width)
		if cell.Walkable() && (len(p.Doors) == 0 || p.ReachesDoor(at, 0)) {
			p.spots = append(p.spots, at)
		}
	}
}

func (p *Plan) holds(x, y int) bool { return uint(x) < uint(p.Width) && uint(y) < uint(p.Height) }

// Cell is what is at column x, row y: Outside if that is off the plan.
func (p *Plan) Cell(x, y int) Cell {
	if !p.holds(x, y) {
		return Outside
	}
	return p.cells[y*p.Width+x]
}

// CellAt is the cell that a point lies in.
func (p *Plan) CellAt(at Point) Cell { return p.Cell(at.Cell()) }

// owner is the area of a point on the floor, or the door of one in a doorway.
func (p *Plan) owner(at Point) int16 {
	x, y := at.Cell()
	return p.ownerAt[y*p.Width+x]
}

// Bounds is the plan's extent.
func (p *Plan) Bounds() Rect {
	return Rect{Max: Point{Length(p.Width)*Tile - 1, Length(p.Height)*Tile - 1}}
}

// DoorAt is the index of the door whose cell a point lies in.
func (p *Plan) DoorAt(at Point) (door int, ok bool) {
	if p.CellAt(at) != Doorway {
		return 0, false
	}
	return int(p.owner(at)), true
}

// Room numbers the stretch of floor, bounded by walls and doors, that a point is
// on. It is -1 off the floor.
func (p *Plan) Room(at Point) int {
	if !p.CellAt(at).Walkable() {
		return nobody
	}
	return p.areas[p.owner(at)].room
}

// Joins reports whether a door is one of a room's.
func (p *Plan) Joins(door, room int) bool {
	sides := p.Doors[door].sides
	return p.areas[sides[0]].room == room || p.areas[sides[1]].room == room
}

// Spot picks a place on the floor, given a number in [0, 1) and a spread.
func (p *Plan) Spot(fraction float64, s Spread) Point {
	return Around(p.spots[int(fraction*float64(len(p.spots)))], Tile/2-elbowRoom).Pick(s)
}

// Settle returns the nearest place to stand, clear of the walls, within two
// cells of a point.
func (p *Plan) Settle(at Point) (best Point, ok bool) {
	if p.CellAt(at).Walkable() {
		return p.areas[p.owner(at)].inner.Clamp(at), true
	}
	x, y := at.Cell()
	for i := range 25 {
		if centre := Centre(x+i%5-2, y+i/5-2); p.CellAt(centre).Walkable() {
			if spot := p.areas[p.owner(centre)].inner.Clamp(at); !ok || at.Distance(spot) < at.Distance(best) {
				best, ok = spot, true
			}
		}
	}
	return best, ok
}
