package ecs

import (
	"math/rand/v2"
	"testing"

	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
)

// A player steers the ghost along real routes, in eight directions as a keyboard does.
type player struct {
	rig
	level     *level.Level
	distances map[cell]map[cell]int // By goal.
	// noise makes the player as slow and unsteady as a person. With none it acts in every step.
	noise *rand.Rand
}

type cell struct{ x, y int }

func cellOf(at Position) cell {
	x, y := at.Cell()
	return cell{x, y}
}

// A delay is the least and the most milliseconds that a person takes over something.
type delay struct{ least, most int }

func (p *player) isOver() bool { return p.Haunt.Night().Over() }

// take lets a delay go by, with the keys held as they are.
func (p *player) take(d delay) {
	if p.noise == nil {
		p.run(1)
		return
	}
	msec := d.least + p.noise.IntN(d.most-d.least+1)
	p.run(msec * StepsPerSecond / 1000)
}

func (p *player) isClear(at cell) bool { return !p.level.Plan.Cell(at.x, at.y).Solid() }

// distancesTo is how many cells away from a goal each cell is.
func (p *player) distancesTo(goal cell) map[cell]int {
	if known := p.distances[goal]; known != nil {
		return known
	}
	distances := map[cell]int{goal: 0}
	for queue := []cell{goal}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, next := range [...]cell{{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}} {
			if _, seen := distances[next]; !seen && p.isClear(next) {
				distances[next] = distances[at] + 1
				queue = append(queue, next)
			}
		}
	}
	p.distances[goal] = distances
	return distances
}

// headFor steers toward the neighbouring cell that is nearest to a goal, and cuts no corner.
func (p *player) headFor(goal cell) {
	here, distances := cellOf(*p.ghostAt()), p.distancesTo(goal)
	best := here
	for y := here.y - 1; y <= here.y+1; y++ {
		for x := here.x - 1; x <= here.x+1; x++ {
			isFree := p.isClear(cell{x, y}) && p.isClear(cell{x, here.y}) && p.isClear(cell{here.x, y})
			if isFree && distances[cell{x, y}] < distances[best] {
				best = cell{x, y}
			}
		}
	}
	way := floor.Centre(best.x, best.y).Sub(*p.ghostAt())
	const aligned = floor.Tile / 5
	p.do(Steer{X: int(way.X / aligned), Y: int(way.Y / aligned)})
}

func (p *player) doorIn(doorway cell) Door {
	index, isDoor := p.level.Plan.DoorAt(floor.Centre(doorway.x, doorway.y))
	if !isDoor {
		p.t.Fatalf("there is no door at %v", doorway)
	}
	return p.Doors.In(p.Building.Wings[0].Doorway(index))
}

// aimsAt reports whether an ability would strike a door.
func (p *player) aimsAt(ability level.Ability, doorway cell) bool {
	target, inReach := p.Haunt.Target(ability)
	return inReach && target == p.doorIn(doorway)
}

// try uses an ability if the game allows that now.
func (p *player) try(ability level.Ability) bool { return p.Do(Use(ability)) == nil }

func newPlayer(t *testing.T, l *level.Level) *player {
	r := newRig(t, Config{Workers: 1})
	r.do(Enter{l, true})
	return &player{rig: r, level: l, distances: map[cell]map[cell]int{}}
}

func levelNames(t *testing.T) []string {
	names, err := level.Names(assets.FS())
	if err != nil || len(names) < 12 {
		t.Fatal(names, err)
	}
	return names
}

// playedLevels is those that a test plays from end to end.
func playedLevels(t *testing.T) []string {
	names := levelNames(t)
	return names[:sized(len(names), 1)]
}

func loadLevel(t *testing.T, name string) *level.Level {
	// Entering it checks the trees.
	l, err := level.Load(assets.FS(), level.Path(name), func(string) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	return l
}
