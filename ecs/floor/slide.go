package floor

// squeezeRoom is how near a crowd may press someone to a wall. It lets two pass in a passage one tile wide.
const squeezeRoom = Tile * 23 / 100

// Slide cuts short a move of under a tile, so that it keeps clear of walls,
// doorways and furniture. It slides along what is in the way.
func (p *Plan) Slide(from, to Point) Point {
	at := from
	for _, swap := range [...]bool{false, true} {
		start, end := at.swapIf(swap), to.swapIf(swap).X
		lead := squeezeRoom
		if end < start.X {
			lead = -squeezeRoom
		}
		if !p.CellAt(Point{end + lead, start.Y}.swapIf(swap)).Walkable() {
			edge := (end+lead)&^(Tile-1) + max(-lead, 0)/squeezeRoom*Tile
			end = min(max(edge-lead, min(start.X, end)), max(start.X, end))
		}
		at = Point{end, start.Y}.swapIf(swap)
	}
	return at
}

// IsClear reports whether all is floor between a place on the floor and another less than a tile away.
func (p *Plan) IsClear(from, to Point) bool {
	if (from.X^to.X)|(from.Y^to.Y) < Tile && to.X|to.Y >= 0 {
		return true
	}
	return p.CellAt(to).Walkable() && p.CellAt(Point{from.X, to.Y}).Walkable() && p.CellAt(Point{to.X, from.Y}).Walkable()
}
