package floor

import (
	"iter"
	"slices"
)

// Grid sorts points on a plan into square cells, to find those near a place.
// Points are numbered in the order that they are added. The zero Grid needs a Reset.
type Grid struct {
	shift   uint8 // A cell's side is 1<<shift.
	columns int32
	latest  []int32 // By cell: the last point added, plus one.
	earlier []int32 // By point: the one before it in its cell, plus one.
}

// Reset empties the grid, and fits it to a plan with cells of 2^scale tiles a side.
// There is a margin of one cell all round.
func (g *Grid) Reset(p *Plan, scale uint8) {
	g.shift, g.columns = tileShift+scale, int32(p.Width>>scale+3)
	cells := int(g.columns) * (p.Height>>scale + 3)
	g.latest, g.earlier = slices.Grow(g.latest[:0], cells)[:cells], g.earlier[:0]
	clear(g.latest)
}

// GridCell is a cell of a Grid.
type GridCell int32

// CellAt is the cell of a point on the plan, or no more than a cell off it.
func (g *Grid) CellAt(at Point) GridCell {
	return GridCell((int32(at.Y>>g.shift)+1)*g.columns + int32(at.X>>g.shift) + 1)
}

// Beside is the cell so many columns and rows on.
func (g *Grid) Beside(cell GridCell, columns, rows int32) GridCell {
	return cell + GridCell(rows*g.columns+columns)
}

// Add adds the next point.
func (g *Grid) Add(at Point) {
	latest := &g.latest[g.CellAt(at)]
	g.earlier = append(g.earlier, *latest)
	*latest = int32(len(g.earlier))
}

// Last is the point last added to a cell, or -1.
func (g *Grid) Last(cell GridCell) int32 { return g.latest[cell] - 1 }

// Before is the point added to its cell before another, or -1.
func (g *Grid) Before(point int32) int32 { return g.earlier[point] - 1 }

// CellsIn yields the cells that overlap a part of the plan.
func (g *Grid) CellsIn(area Rect) iter.Seq[GridCell] {
	return func(yield func(GridCell) bool) {
		last, width := g.CellAt(area.Max), GridCell(area.Max.X>>g.shift-area.Min.X>>g.shift)
		for row := g.CellAt(area.Min); row <= last; row = g.Beside(row, 0, 1) {
			for cell := row; cell <= row+width; cell++ {
				if !yield(cell) {
					return
				}
			}
		}
	}
}
