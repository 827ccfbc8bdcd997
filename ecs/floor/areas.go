package floor

import "slices"

// elbowRoom is how far routes keep from walls and furniture.
const elbowRoom = Tile * 3 / 10

// An area is a rectangle of floor. Any straight line within one is clear.
type area struct {
	inner   Rect // Less the elbow room.
	room    int
	portals []uint16 // Ways out.
}

// A portal is a way from one area to the next: a door or a shared edge. Portals
// come in pairs, so portal i^1 is the way back.
type portal struct {
	from, to int16
	door     int16 // Or nobody.
	// The rest is written for a portal that is crossed along X; swap says that
	// X and Y are exchanged.
	swap      bool
	line      Length // Where the edge or the door's leaf is.
	direction Length // +1 or -1.
	low, high Length // The span that may be used, or a door's middle.
}

func (pt *portal) middle() Point { return Point{pt.line, (pt.low + pt.high) / 2}.swapIf(pt.swap) }

// cutAreas covers the floor with rectangles, and reports whether limit sufficed.
func (p *Plan) cutAreas(limit int) bool {
	p.ownerAt = slices.Repeat([]int16{nobody}, len(p.cells))
	for i := range p.cells {
		x, y := i%p.Width, i/p.Width
		if !p.unclaimed(x, y) {
			continue
		}
		if len(p.areas) >= limit {
			return false
		}
		width, height := p.largestFrom(x, y)
		for j := range width * height {
			p.ownerAt[(y+j/width)*p.Width+x+j%width] = int16(len(p.areas))
		}
		inner := Rect{Centre(x, y), Centre(x+width-1, y+height-1)}.Grow(Tile/2 - elbowRoom)
		p.areas = append(p.areas, area{inner: inner, room: nobody})
	}
	return true
}

func (p *Plan) unclaimed(x, y int) bool {
	return p.Cell(x, y).Walkable() && p.ownerAt[y*p.Width+x] == nobody
}

// largestFrom is the size of the largest unclaimed rectangle with its top left at x, y.
func (p *Plan) largestFrom(x, y int) (width, height int) {
	for rows, limit := 1, p.Width; limit > 0; rows++ {
		run := 0
		for run < limit && p.unclaimed(x+run, y+rows-1) {
			run++
		}
		limit = run
		if run*rows > width*height {
			width, height = run, rows
		}
	}
	return width, height
}

// joinAreas puts a portal on every edge that two areas share.
func (p *Plan) joinAreas() {
	for a := range p.areas {
		for b := range p.areas {
			for _, swap := range [...]bool{false, true} {
				first, second := p.areas[a].inner, p.areas[b].inner
				low := max(first.Min.swapIf(swap).Y, second.Min.swapIf(swap).Y)
				high := min(first.Max.swapIf(swap).Y, second.Max.swapIf(swap).Y)
				line := first.Max.swapIf(swap).X + elbowRoom
				if line == second.Min.swapIf(swap).X-elbowRoom && low <= high {
					p.addPortals(portal{
						from: int16(a), to: int16(b), door: nobody, swap: swap, line: line, low: low, high: high,
					})
				}
			}
		}
	}
}

func (p *Plan) addPortals(forward portal) {
	back := forward
	forward.direction = 1
	back.from, back.to, back.direction = forward.to, forward.from, -1
	for _, pt := range [...]portal{forward, back} {
		p.areas[pt.from].portals = append(p.areas[pt.from].portals, uint16(len(p.portals)))
		p.portals = append(p.portals, pt)
	}
}

// numberRooms groups the areas that are joined before any door is hung.
func (p *Plan) numberRooms() {
	var flood func(a int16, room int)
	flood = func(a int16, room int) {
		if p.areas[a].room == nobody {
			p.areas[a].room = room
			for _, i := range p.areas[a].portals {
				flood(p.portals[i].to, room)
			}
		}
	}
	rooms := 0
	for a := range p.areas {
		if p.areas[a].room == nobody {
			flood(int16(a), rooms)
			rooms++
		}
	}
}

// Distances from the middle of a door.
const (
	doorLane    = Tile / 4           // To the right, for those passing through,
	laneLeeway  = Tile / 8           // who may set off this far to either side of that.
	doorStep    = Tile/2 + elbowRoom // To the nearest place to stand.
	doorQueue   = Tile * 6 / 5       // To the back of those about to pass.
	standRadius = Tile * 6 / 5       // To the arc of those who work it.
	// Reach is how near someone must be to a door to work it.
	Reach = Tile * 17 / 10
)

func (p *Plan) hangDoors() {
	for i := range p.Doors {
		d := &p.Doors[i]
		x, y := d.At.Cell()
		p.ownerAt[y*p.Width+x] = int16(i)
		swap := !d.Upright
		offset := func(across, along Length) Point { return d.At.Add(Point{across, along}.swapIf(swap)) }
		for side, sign := range [...]Length{-1, 1} {
			d.sides[side] = p.owner(offset(sign*Tile, 0))
			for i := range d.stands[side] {
				spot := d.onArc(offset(sign*Tile, 0), standRadius, Spread{U: uint16((2*i + 1) << 15 / standsAtDoor)})
				d.stands[side][i] = p.areas[d.sides[side]].inner.Clamp(spot)
			}
		}
		at := d.At.swapIf(swap)
		p.addPortals(portal{
			from: d.sides[0], to: d.sides[1], door: int16(i), swap: swap, line: at.X, low: at.Y, high: at.Y,
		})
	}
}
