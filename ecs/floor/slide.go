package floor

// squeezeRoom is how near a crowd may press someone to a wall. It lets two pass in a passage one tile wide.
const squeezeRoom = Tile * 23 / 100

// longestSlide is how far a move may go into the next cell.
const longestSlide = Tile * 3 / 4

// findLeeways works out, for each cell, how far someone in it can go along each axis.
func (p *Plan) findLeeways() {
	p.leeways = make([]Rect, len(p.cells))
	for i := range p.cells {
		x, y := i%p.Width, i/p.Width
		reach := func(dx, dy int) Length {
			if p.Cell(x+dx, y+dy).Walkable() {
				return Tile/2 + longestSlide
			}
			return Tile/2 - squeezeRoom
		}
		p.leeways[i] = Rect{
			Min: Centre(x, y).Sub(Point{reach(-1, 0), reach(0, -1)}),
			Max: Centre(x, y).Add(Point{reach(1, 0), reach(0, 1)}),
		}
	}
}

// Slide cuts short a move from a place on the floor, so that it keeps clear of walls,
// doorways and furniture. It slides along what is in the way. Any point between the
// ends of the move that it returns, on each axis, is on the floor.
func (p *Plan) Slide(from, move Point) Point {
	x, y := from.Cell()
	to := p.leeways[y*p.Width+x].Union(Rect{from, from}).Clamp(from.Add(move))
	crossesCorner := from.X^to.X >= Tile && from.Y^to.Y >= Tile // Both the column and the row change.
	if crossesCorner && !p.CellAt(to).Walkable() {
		if move.X.abs() > move.Y.abs() {
			to.Y = from.Y
		} else {
			to.X = from.X
		}
	}
	return to.Sub(from)
}
