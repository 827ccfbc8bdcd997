package ecs

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

// A stage is a named part of a plan, as in testdata/plans: a line with its name, and then a move on each indented
// line. A place is a door's letter, or a column and a row as in 14,4. All that a move waits for is on the screen.
//
//	slam PLACE, lock PLACE   go to the door, and strike it once that is possible
//	boo
//	go PLACE
//	count SECONDS            stand still, and misjudge the time by up to a fifth
//	until TREE at PLACE      stand still until a keeper of that tree is within two tiles of the place
//	until TREE shows WORD    until one has that word in a bubble, or the sign of that activity
//	while TREE shows WORD
type stage struct {
	name  string
	moves []string
}

func readPlan(t *testing.T, name string) (plan []stage) {
	text, err := os.ReadFile("testdata/plans/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if move, isMove := strings.CutPrefix(line, "  "); isMove {
			last := &plan[len(plan)-1]
			last.moves = append(last.moves, strings.TrimSpace(move))
		} else {
			plan = append(plan, stage{name: strings.TrimSpace(line)})
		}
	}
	return plan
}

// newPerson is a player with a person's delays, which differ from seed to seed.
func newPerson(t *testing.T, l *level.Level, seed uint64) *player {
	p := newPlayer(t, l)
	p.noise = rand.New(rand.NewPCG(seed, 0))
	return p
}

func (p *player) lookAround() { p.take(delay{500, 2500}) }
func (p *player) holdKeys()   { p.take(delay{70, 170}) }
func (p *player) findButton() { p.take(delay{100, 250}) }
func (p *player) react()      { p.take(delay{250, 500}) }

// follow goes through a plan once, with no second try, and reports whether that won.
func (p *player) follow(plan []stage) bool {
	p.lookAround()
	for _, s := range plan {
		for _, move := range s.moves {
			p.move(strings.Fields(move))
		}
		p.t.Logf("step %d, with %d doors open: %s", p.Now(), p.Stats().OpenDoors, s.name)
	}
	return p.Haunt.Night().Outcome == haunt.Won
}

func (p *player) move(words []string) {
	switch words[0] {
	case "slam":
		p.strike(level.Slam, p.place(words[1]))
	case "lock":
		p.strike(level.Lock, p.place(words[1]))
	case "boo":
		p.try(level.Boo)
		p.findButton()
	case "go":
		goal := p.place(words[1])
		p.approach(goal, func() bool { return p.ghostAt().Within(floor.Tile, floor.Centre(goal.x, goal.y)) })
	case "count":
		seconds, err := strconv.Atoi(words[1])
		p.must(err)
		p.do(Steer{})
		p.take(delay{seconds * 800, seconds * 1200})
	case "until", "while":
		p.await(func() bool { return p.sees(words[1], words[2], words[3]) == (words[0] == "until") })
	default:
		p.t.Fatalf("unknown move %q", words)
	}
}

func (p *player) place(word string) (at cell) {
	if len(word) == 1 {
		index := p.level.Lettered[word[0]-'A'][0]
		return cellOf(p.level.Plan.Doors[index].At)
	}
	_, err := fmt.Sscanf(word, "%d,%d", &at.x, &at.y)
	p.must(err)
	return at
}

func (p *player) approach(goal cell, isThere func() bool) {
	for !p.isOver() && !isThere() {
		p.headFor(goal)
		p.holdKeys()
	}
}

func (p *player) await(isSo func() bool) {
	if isSo() {
		return
	}
	p.do(Steer{})
	for !p.isOver() && !isSo() {
		p.run(1)
	}
	p.react()
}

// strike comes nearer than it has to, and stops to press the button.
func (p *player) strike(ability level.Ability, doorway cell) {
	middle := floor.Centre(doorway.x, doorway.y)
	p.approach(doorway, func() bool { return p.ghostAt().Within(haunt.Reach*3/4, middle) })
	p.await(func() bool { return p.aimsAt(ability, doorway) && p.ghost().Energy >= haunt.Cost(ability) })
	p.do(Steer{})
	p.findButton()
	for !p.isOver() && p.aimsAt(ability, doorway) && !p.try(ability) {
		p.findButton()
	}
	p.holdKeys()
}

func (p *player) sees(tree, verb, what string) bool {
	return slices.ContainsFunc(p.Trees.Entities(tree), func(e Entity) bool {
		keeper, _ := p.Inspect(e)
		if verb == "shows" {
			return keeper.Showing == what || keeper.Motion.Doing.String() == what
		}
		place := p.place(what)
		return keeper.Position.Within(2*floor.Tile, floor.Centre(place.x, place.y))
	})
}

// firstPlanned is the index of the first level that is made to need a plan.
const firstPlanned = 7

// people is how many seeds of noise a plan is tried with.
func people() uint64 { return sized[uint64](10, 2) }

func TestAPersonWithThePlanWinsEachLevelWithinPar(t *testing.T) {
	mayLose := map[string]int{"6-night-watch": 1} // Its second warden is not always out of the way.
	for _, name := range playedLevels(t) {
		t.Run(name, func(t *testing.T) {
			l, plan, lost := loadLevel(t, name), readPlan(t, name), 0
			for seed := range people() {
				p := newPerson(t, l, seed)
				if !p.follow(plan) {
					lost++
				} else if took := p.Haunt.Night().Elapsed; took > l.Par {
					t.Errorf("person %d took %d steps, and par is %d", seed, took, l.Par)
				}
			}
			if lost > mayLose[name] {
				t.Errorf("%d of %d people lost", lost, people())
			}
		})
	}
}

func TestALaterPlanFailsWithoutItsFirstStage(t *testing.T) {
	later := levelNames(t)[firstPlanned:]
	for _, name := range later[:sized(len(later), 1)] {
		if newPerson(t, loadLevel(t, name), 0).follow(readPlan(t, name)[1:]) {
			t.Errorf("%s was won all the same", name)
		}
	}
}

func TestALaterPlanWorksOnlyOnTheMindThatItReads(t *testing.T) {
	for _, c := range []struct{ level, tree string }{
		{"8-force-of-habit", "Porter"},
		{"9-ring-for-service", "Bellringer"},
		{"10-short-fuse", "Hothead"},
		{"12-hue-and-cry", "Warden"},
		{"13-all-hands", "Porter"},
		{"13-all-hands", "Hothead"},
	} {
		l := loadLevel(t, c.level)
		for i := range l.Keepers {
			if k := &l.Keepers[i]; k.Tree == c.tree {
				k.Tree, k.Settings = "Keeper", nil
			}
		}
		plan := readPlan(t, c.level)
		for i := range plan { // Waiting for one who is not there would lose any night.
			isWait := func(move string) bool { return strings.HasPrefix(move, "until "+c.tree) }
			if at := slices.IndexFunc(plan[i].moves, isWait); at >= 0 {
				plan[i].moves = slices.DeleteFunc(plan[i].moves, isWait)
				plan[i].moves = slices.Insert(plan[i].moves, at, "count 3")
			}
		}
		if newPerson(t, l, 0).follow(plan) {
			t.Errorf("%s was won with a Keeper in place of each %s", c.level, c.tree)
		}
	}
}

func TestSupperIsWonBecauseTheGuestsJamThePassage(t *testing.T) {
	const name = "11-supper-is-served"
	l := loadLevel(t, name)
	l.Keepers = slices.DeleteFunc(l.Keepers, func(k level.Keeper) bool { return k.Count > 1 })
	won := 0
	for seed := range people() {
		if newPerson(t, l, seed).follow(readPlan(t, name)) {
			won++
		}
	}
	if won > 1 { // The very quickest can just outrun the locksmith.
		t.Errorf("%d of %d people won with no guests", won, people())
	}
}
