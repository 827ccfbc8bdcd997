package ecs

import (
	"testing"

	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

// nearestOpenDoor goes by the route, and not as the crow flies.
func (p *player) nearestOpenDoor() (nearest cell) {
	here, least := cellOf(*p.ghostAt()), -1
	for _, d := range p.level.Plan.Doors {
		doorway := cellOf(d.At)
		distance := p.distancesTo(doorway)[here]
		if !p.isShut(p.doorIn(doorway)) && (least < 0 || distance < least) {
			nearest, least = doorway, distance
		}
	}
	return nearest
}

// playGreedily shuts the nearest open door until the night is over, and uses some more abilities on it whenever
// it can. It keeps to a door once it has chosen, or one that is reopened behind it would hold it all night.
func (p *player) playGreedily(uses level.Ability) {
	for !p.isOver() {
		doorway := p.nearestOpenDoor()
		for !p.isOver() && !p.shutGreedily(doorway, uses) {
			p.headFor(doorway)
			p.run(1)
		}
		if uses&level.Boo != 0 {
			p.try(level.Boo)
		}
		p.run(1)
	}
}

func (p *player) shutGreedily(doorway cell, uses level.Ability) bool {
	if uses&level.Lock != 0 && p.aimsAt(level.Lock, doorway) && p.try(level.Lock) {
		return true
	}
	return p.aimsAt(level.Slam, doorway) && p.try(level.Slam)
}

func TestAGreedyGhostWinsTheFirstLevelsAndLosesTheLater(t *testing.T) {
	const nightWatch = "6-night-watch" // Its wardens catch a greedy ghost.
	for i, name := range playedLevels(t) {
		t.Run(name, func(t *testing.T) {
			var winners []level.Ability
			for _, uses := range []level.Ability{level.Slam, level.Lock, level.Boo, level.Lock | level.Boo} {
				p := newPlayer(t, loadLevel(t, name))
				if uses&^p.level.Abilities != 0 {
					continue
				}
				p.playGreedily(uses)
				if p.Haunt.Night().Outcome == haunt.Won {
					winners = append(winners, uses)
				}
			}
			if isEasy := i < firstPlanned && name != nightWatch; isEasy != (winners != nil) {
				t.Errorf("greedy ghosts win it with these sets of abilities: %03b", winners)
			}
		})
	}
}
