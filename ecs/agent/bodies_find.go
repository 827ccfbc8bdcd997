package agent

import (
	"iter"
	"math/bits"

	"github.com/porta/porta/ecs/floor"
)

// A finder lists the bodies that one at some place might touch. They are numbered in the order that they are added.
//
// Up to 64 bodies, as a flat has, each have a bit in the strips of floor that they are near. Where a column
// and a row cross, that gives them without a branch. More than that go in a grid.
type finder struct {
	isFew         bool
	next          uint64 // The bit of the next body.
	columns, rows [strips]uint64
	grid          floor.Grid
}

const (
	// Strips are half a body wide, and repeat.
	strips = 128
	// Of the bodies in one tile of the grid, only so many are found, which is as many as fit
	// there. So a heap costs no more for each agent than a loose crowd.
	mostInTile = 6
)

func strip(at floor.Length) uint { return uint(at) / uint(Width/2) }

func (f *finder) reset(plan *floor.Plan, bodies int) {
	f.isFew, f.next = bodies <= 64, 1
	if f.isFew {
		f.columns, f.rows = [strips]uint64{}, [strips]uint64{}
	} else {
		f.grid.Reset(plan, 0)
	}
}

func (f *finder) add(at floor.Point) {
	if !f.isFew {
		f.grid.Add(at)
		return
	}
	f.columns[strip(at.X)%strips] |= f.next
	f.rows[strip(at.Y)%strips] |= f.next
	f.next <<= 1
}

func (f *finder) near(at floor.Point) iter.Seq[int] {
	return func(yield func(int) bool) {
		if !f.isFew {
			f.nearInGrid(at, yield)
			return
		}
		found := around(&f.columns, at.X) & around(&f.rows, at.Y)
		for found != 0 && yield(bits.TrailingZeros64(found)) {
			found &= found - 1
		}
	}
}

func around(marks *[strips]uint64, at floor.Length) uint64 {
	middle := strip(at)
	return marks[(middle-2)%strips] | marks[(middle-1)%strips] | marks[middle%strips] |
		marks[(middle+1)%strips] | marks[(middle+2)%strips]
}

// nearInGrid looks in four tiles, since a body is half a tile wide.
func (f *finder) nearInGrid(at floor.Point, yield func(int) bool) {
	corner := f.grid.CellAt(at.Sub(floor.Point{X: Width, Y: Width}))
	tiles := [...]floor.GridCell{corner, corner + 1, f.grid.Beside(corner, 0, 1), f.grid.Beside(corner, 1, 1)}
	for _, cell := range tiles {
		for i, seen := f.grid.Last(cell), 0; i >= 0 && seen < mostInTile; i, seen = f.grid.Before(i), seen+1 {
			if !yield(int(i)) {
				return
			}
		}
	}
}
