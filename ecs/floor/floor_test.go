package floor

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func draw(rows ...string) (*Plan, error) {
	var cells []Cell
	for _, glyph := range strings.Join(rows, "") {
		cells = append(cells, Cell(strings.IndexRune(" #+.~=", glyph)))
	}
	return NewPlan(len(rows[0]), cells)
}

// cluttered is a floor strewn with walls and tables, and doors wherever one fits.
func cluttered(t *testing.T, random *rand.Rand) *Plan {
	const side = 18
	p := &Plan{Width: side, Height: side, cells: make([]Cell, side*side)}
	for i := range p.cells {
		p.cells[i] = []Cell{Floor, Floor, Floor, Floor, Floor, Wall, Wall, Table}[random.IntN(8)]
	}
	for i := range p.cells {
		x, y := i%side, i/side
		around := [4]Cell{p.Cell(x-1, y), p.Cell(x+1, y), p.Cell(x, y-1), p.Cell(x, y+1)}
		if around == [4]Cell{Floor, Floor, Wall, Wall} || around == [4]Cell{Wall, Wall, Floor, Floor} {
			p.cells[i] = Doorway
		}
	}
	plan, err := NewPlan(side, p.cells)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// walk follows legs to their end, checking that every point on the way is clear.
func walk(t *testing.T, p *Plan, at Point, next func(Point) Leg) (end Point, arrived bool) {
	t.Helper()
	for range 400 {
		leg := next(at)
		if leg.Kind == Arrived || leg.Kind == Unreachable {
			return at, leg.Kind == Arrived
		}
		if leg.Kind == IntoDoorway {
			leg.To = p.OutOfDoorway(leg.To, int(leg.Door), true)
		}
		for i := range Length(65) {
			on := at.Add(leg.To.Sub(at).Scale(i, 64))
			if cell := p.CellAt(on); !cell.Walkable() && (cell != Doorway || leg.Kind != IntoDoorway) {
				t.Fatalf("the leg from %v to %v passes through cell kind %d at %v", at, leg.To, cell, on)
			}
		}
		at = leg.To
	}
	t.Fatalf("still walking at %v", at)
	return at, false
}

// flood is the cells that can be reached from one, found without the plan's routes.
func flood(p *Plan, from Point) map[Point]bool {
	seen := map[Point]bool{from: true}
	for queue := []Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, step := range []Point{{Tile, 0}, {-Tile, 0}, {0, Tile}, {0, -Tile}} {
			if next := queue[0].Add(step); !seen[next] && (p.CellAt(next).Walkable() || p.CellAt(next) == Doorway) {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return seen
}

func TestRoutesArriveExactlyWhenThereIsAWayAndNeverTouchAWall(t *testing.T) {
	arrivals := 0
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := cluttered(t, random)
		if seed%3 == 0 {
			p = Flat(random)
		}
		for i := range uint32(20) {
			from, spread := p.Spot(random.Float64(), SpreadOf(i)), SpreadOf(random.Uint32())
			reachable := flood(p, Centre(from.Cell()))
			goal := Centre(random.IntN(p.Width), random.IntN(p.Height))
			end, arrived := walk(t, p, from, func(at Point) Leg { return p.ToPoint(at, goal, spread) })
			if want := reachable[goal] && p.CellAt(goal).Walkable(); arrived != want || arrived && end != goal {
				t.Fatalf("seed %d: from %v to %v ended at %v, arrived %v, want %v", seed, from, goal, end, arrived,
					want)
			}
			for door, d := range p.Doors {
				end, arrived := walk(t, p, from, func(at Point) Leg { return p.ToDoor(at, door, spread) })
				if arrived != reachable[d.At] || arrived && !p.Touches(end, door) {
					t.Fatalf("seed %d: from %v to the door at %v ended at %v, arrived %v", seed, from, d.At, end,
						arrived)
				}
				if arrived {
					arrivals++
				}
			}
		}
	}
	if arrivals < 5000 {
		t.Errorf("only %d routes to doors were walked", arrivals)
	}
}

func TestEveryFlatHasItsDoorsAndNoSealedFloor(t *testing.T) {
	for seed := range uint64(300) {
		p := Flat(rand.New(rand.NewPCG(seed, 1)))
		floors := len(slices.DeleteFunc(slices.Clone(p.cells), func(c Cell) bool { return !c.Walkable() }))
		if len(p.Doors) != FlatDoors || len(p.spots) != floors {
			t.Fatalf("seed %d: %d doors, and %d of %d floor cells reachable", seed, len(p.Doors), len(p.spots), floors)
		}
	}
}

func TestADoorShutInOnesFaceSendsOneBack(t *testing.T) {
	p, _ := draw("#####", "..+..", "#####")
	leaf := p.ToPoint(Centre(1, 1), Centre(4, 1), Spread{}).To
	if back, on := p.OutOfDoorway(leaf, 0, false), p.OutOfDoorway(leaf, 0, true); p.Room(back) != 0 || p.Room(on) != 1 {
		t.Errorf("shut leads to %v and open to %v", back, on)
	}
}

func TestSight(t *testing.T) {
	p, _ := draw("..#..", "=.+.=", "..#..")
	open, shut := func(int) bool { return true }, func(int) bool { return false }
	if !p.Sees(Centre(0, 1), Centre(4, 1), open) || p.Sees(Centre(0, 1), Centre(4, 1), shut) ||
		p.Sees(Centre(0, 0), Centre(4, 0), open) {
		t.Error("sight should pass open doors and furniture, and nothing else")
	}
}

func TestBadPlans(t *testing.T) {
	_, err := draw("...", ".+.", "..+")
	if bad, _ := errors.AsType[BadDoors](err); !slices.Equal(bad, BadDoors{{1, 1}, {2, 2}}) {
		t.Errorf("doors without walls: %v", err)
	}
	chequers := slices.Repeat([]string{strings.Repeat(".=", 50), strings.Repeat("=.", 50)}, 50)
	if _, err := draw(chequers...); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("5,000 areas: %v", err)
	}
}
