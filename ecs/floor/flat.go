package floor

import (
	"math/rand/v2"
	"slices"
)

// Every generated flat has this size and this many doors, so that flats tile
// into a building.
const (
	FlatWidth, FlatHeight = 25, 17
	FlatDoors             = 8
)

// Flat generates six furnished rooms inside a ring of corridor, which meets the
// corridor of the next flat.
func Flat(random *rand.Rand) *Plan {
	g := sketch{cells: slices.Repeat([]Cell{Floor}, FlatWidth*FlatHeight), random: random}
	// The lines that walls stand on.
	xs := []int{1, 7 + random.IntN(3), 15 + random.IntN(3), FlatWidth - 2}
	ys := []int{1, 7 + random.IntN(3), FlatHeight - 2}
	g.fill(xs[0], ys[0], xs[3], ys[2], Wall)
	for room := range 6 {
		g.fill(xs[room%3]+1, ys[room/3]+1, xs[room%3+1]-1, ys[room/3+1]-1, Floor)
	}

	// Two front doors, and doors in all but one of the seven inner walls, which
	// leaves every room reachable.
	g.door(g.along(xs, random.IntN(3)), ys[0])
	g.door(g.along(xs, random.IntN(3)), ys[2])
	for _, wall := range random.Perm(7)[:FlatDoors-2] {
		if wall < 3 {
			g.door(g.along(xs, wall), ys[1])
		} else {
			g.door(xs[1+wall%2], g.along(ys, (wall-3)/2))
		}
	}
	for room := range 6 {
		g.furnish(xs[room%3]+1, ys[room/3]+1, xs[room%3+1]-1, ys[room/3+1]-1)
	}

	plan, err := NewPlan(FlatWidth, g.cells)
	if err != nil {
		panic("floor: generated a bad flat: " + err.Error())
	}
	return plan
}

type sketch struct {
	cells  []Cell
	random *rand.Rand
}

func (g sketch) fill(left, top, right, bottom int, cell Cell) {
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			g.cells[y*FlatWidth+x] = cell
		}
	}
}

func (g sketch) door(x, y int) { g.fill(x, y, x, y, Doorway) }

// along picks a place between two wall lines, clear of the corners.
func (g sketch) along(lines []int, i int) int {
	return lines[i] + 2 + g.random.IntN(lines[i+1]-lines[i]-3)
}

// furnish uses only the corners, where nothing can block a door.
func (g sketch) furnish(left, top, right, bottom int) {
	if g.random.IntN(3) > 0 {
		g.fill(left+1, top+1, right-1, bottom-1, Rug)
	}
	for _, corner := range g.random.Perm(4)[:2] {
		x, y := []int{left, right}[corner%2], []int{top, bottom}[corner/2]
		g.fill(x, y, x, y, Table+Cell(g.random.IntN(int(Lamp-Table)+1)))
	}
}
