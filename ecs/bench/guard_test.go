package bench

import "github.com/porta/porta/ai"

// A guard is the agent of the engine benchmarks. Every contender calls these
// same leaves.
type guard struct {
	steps, health, potions, enemy, role uint8
	doorOpen                            bool
	walked                              uint16
}

func doorIsOpen(g *guard) bool { return g.doorOpen }
func doorIsShut(g *guard) bool { return !g.doorOpen }
func isHurt(g *guard) bool     { return g.health < 30 }
func hasPotion(g *guard) bool  { return g.potions > 0 }
func seesEnemy(g *guard) bool  { return g.enemy > 0 }
func inRange(g *guard) bool    { return g.enemy < 25 }

func approach(g *guard) ai.Status {
	if g.steps > 0 {
		g.steps--
	}
	return ai.Success
}

func open(g *guard) ai.Status {
	g.doorOpen = g.steps == 0
	return ai.SuccessIf(g.doorOpen)
}

func walkToDoor(g *guard) ai.Status { g.steps--; return ai.Running }
func drink(g *guard) ai.Status      { g.potions--; g.health++; return ai.Success }
func flee(g *guard) ai.Status       { g.health++; g.walked += 2; return ai.Running }
func attack(g *guard) ai.Status     { g.enemy--; return ai.Success }
func chase(g *guard) ai.Status      { g.enemy--; g.walked++; return ai.Running }
func wander(g *guard) ai.Status     { g.walked++; return ai.Running }

// disturb gives a guard a new situation, which takes some tens of steps to deal with.
func disturb(g *guard, noise uint64) {
	*g = guard{
		steps: uint8(noise % 80), health: uint8(noise >> 8 % 60), potions: uint8(noise >> 16 % 20),
		enemy: uint8(noise>>24%50) * uint8(noise>>32&1), role: uint8(noise >> 40 % roles), walked: g.walked,
	}
}

const roles = 9

func articleByHand(guards []guard, _ []memory) {
	for i := range guards {
		if g := &guards[i]; !doorIsOpen(g) && approach(g) == ai.Success {
			open(g)
		}
	}
}

func guardByHand(guards []guard, _ []memory) {
	for i := range guards {
		switch g := &guards[i]; {
		case isHurt(g):
			if hasPotion(g) {
				drink(g)
			} else {
				flee(g)
			}
		case seesEnemy(g):
			if inRange(g) {
				attack(g)
			} else {
				chase(g)
			}
		case doorIsShut(g):
			if open(g) == ai.Failure {
				walkToDoor(g)
			}
		default:
			wander(g)
		}
	}
}
