package view

import (
	"image"
	"math"

	"github.com/porta/porta/ecs/floor"
)

const (
	// A block is as many flats square as make it this many pixels wide.
	leastBlockWidth = 13
	// The most agents that are asked in a frame whether they are awake.
	mostSampled = 16_000
	// How many steps a block remembers, roughly. An agent is awake for only two or three at a time.
	doorMemory, awakeMemory = 5, 14
)

// An overview is a building of flats from afar: a grid of blocks, each coloured by its
// shut doors, with a dot for its agents that are awake.
type overview struct {
	grid   grid
	blocks []block
	inView image.Rectangle // Of the grid.

	frames, agedAt int
}

// A grid divides a building into blocks.
type grid struct {
	size  image.Point // In blocks.
	block floor.Point // The size of one.
	flats int         // In a whole one.
}

type block struct {
	shut, awake tally
	marked      int
	built       bool
}

// A tally is how many of some were found to be so, with older findings counting for less.
type tally struct{ so, of float64 }

func (t *tally) add(so, of int) { t.so, t.of = t.so+float64(so), t.of+float64(of) }

func (t tally) plus(other tally, weight float64) tally {
	return tally{t.so + weight*other.so, t.of + weight*other.of}
}

func (t tally) share() float64 { return t.so / max(t.of, math.SmallestNonzeroFloat64) }

func gridFor(s shot) grid {
	across := floor.Length(math.Ceil(leastBlockWidth / (floor.FlatWidth * s.Zoom)))
	g := grid{block: floor.Point{X: across * floor.FlatWidth * floor.Tile, Y: across * floor.FlatHeight * floor.Tile}}
	g.size, g.flats = g.blockAt(s.world.Building.Bounds().Max).Add(image.Pt(1, 1)), int(across*across)
	return g
}

func (g grid) blockAt(at floor.Point) image.Point {
	return image.Pt(int(at.X/g.block.X), int(at.Y/g.block.Y))
}

// at is the block at a place in the grid, or nil.
func (o *overview) at(place image.Point) *block {
	if !place.In(o.inView) {
		return nil
	}
	return &o.blocks[place.Y*o.grid.size.X+place.X]
}

// age starts a frame.
func (o *overview) age(s shot) {
	if g := gridFor(s); g != o.grid {
		o.grid, o.blocks = g, append(o.blocks[:0], make([]block, g.size.X*g.size.Y)...)
	}
	visible := s.Visible()
	o.inView = image.Rectangle{o.grid.blockAt(visible.Min), o.grid.blockAt(visible.Max)}.Inset(-2).
		Intersect(image.Rectangle{Max: o.grid.size})

	steps := max(1, s.since(o.agedAt)) // While paused, it settles on the step that is on show.
	o.frames, o.agedAt = o.frames+1, s.world.Now()
	doorsKept, awakeKept := math.Exp(-steps/doorMemory), math.Exp(-steps/awakeMemory)
	for i, b := range o.blocks {
		o.blocks[i] = block{shut: tally{}.plus(b.shut, doorsKept), awake: tally{}.plus(b.awake, awakeKept)}
	}
}

func (o *overview) countDoors(s shot) {
	for wing := range s.world.WingsIn(s.Visible().Grow(2 * o.grid.block.X)) {
		shut := 0
		for i := range wing.Plan.Doors {
			shut += count(s.world.Doors.Blocks(wing.Doorway(i)))
		}
		if b := o.at(o.grid.blockAt(wing.Origin)); b != nil {
			b.shut.add(shut, len(wing.Plan.Doors))
			b.built = true
		}
	}
}

func count(so bool) int {
	if so {
		return 1
	}
	return 0
}

// sampleAwake asks runs of agents, which are quicker to read than scattered ones, and other runs each frame.
func (o *overview) sampleAwake(s shot) {
	const run = 32
	inView := 0
	for rows := range s.world.AgentsIn(s.Visible()) {
		inView += len(rows.Agents)
	}
	runs := inView/mostSampled + 1 // One in so many is asked.
	for rows := range s.world.AgentsIn(s.Visible()) {
		for first := o.frames % runs * run; first < len(rows.Agents); first += runs * run {
			for i := first; i < min(first+run, len(rows.Agents)); i++ {
				if b := o.at(o.grid.blockAt(rows.Positions[i])); b != nil {
					b.awake.add(count(!s.world.Trees.Asleep(rows.Agents[i].Entity)), 1)
				}
			}
		}
	}
}

func (o *overview) countMarked(s shot) {
	s.eachMarked(func(at floor.Point) {
		if b := o.at(o.grid.blockAt(at)); b != nil {
			b.marked++
		}
	})
}

// shares are of doors that are shut and of agents that are awake. Neighbours have some say,
// as a few doors alone would only flicker.
func (o *overview) shares(place image.Point, say float64) (shut, awake float64) {
	sum := *o.at(place)
	for _, side := range [...]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
		if b := o.at(place.Add(side)); b != nil {
			sum.shut, sum.awake = sum.shut.plus(b.shut, say), sum.awake.plus(b.awake, say)
		}
	}
	return sum.shut.share(), sum.awake.share()
}
