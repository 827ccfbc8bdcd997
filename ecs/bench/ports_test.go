package bench

import (
	bt "github.com/joeycumines/go-behaviortree"

	"github.com/porta/porta/ai"
)

// The guard's tree again, with leaves like the game's: they take ports, pass a
// value through the blackboard, and have halt hooks.

func isBelow(g *guard, health uint8) bool { return g.health < health }
func stop(g *guard)                       { g.walked += 100 }

func runAway(g *guard, pace uint16) ai.Status   { g.health++; g.walked += pace; return ai.Running }
func closeIn(g *guard, enemy uint8) ai.Status   { g.enemy = enemy - 1; g.walked++; return ai.Running }
func strike(g *guard, enemy uint8) ai.Status    { g.enemy = enemy - 1; return ai.Success }
func headForDoor(g *guard, _ uint16) ai.Status  { return walkToDoor(g) }
func roam(g *guard, pace uint16) ai.Status      { g.walked += pace; return ai.Running }
func isNear(_ *guard, enemy, within uint8) bool { return enemy < within }

// errand is an action with one input port and a halt hook. Each use is a function
// of its own, as a game's leaves are, so that no contender pays for an extra call.
func errand[T any](id, value string, bind func(ai.In[T]) func(*guard, ai.Turn) ai.Status) ai.Node {
	return ai.NewAction(id, func(s *ai.Setup) ai.ActionHooks[guard] {
		return ai.ActionHooks[guard]{Tick: bind(ai.Input[T](s, "with", "")), Halt: func(g *guard, _ ai.Turn) { stop(g) }}
	}).With("with", value)
}

type tick = func(*guard, ai.Turn) ai.Status

func portsTree() ai.Node {
	isHurt := ai.NewCondition("IsHurt", func(s *ai.Setup) func(*guard, ai.Turn) bool {
		below := ai.InputOr[uint8](s, "below", 30, "")
		return func(g *guard, t ai.Turn) bool { return isBelow(g, below.Get(t)) }
	})
	findEnemy := ai.NewCondition("FindEnemy", func(s *ai.Setup) func(*guard, ai.Turn) bool {
		found := ai.Output[uint8](s, "enemy", "")
		return func(g *guard, t ai.Turn) bool {
			if seesEnemy(g) {
				found.Set(t, g.enemy)
			}
			return seesEnemy(g)
		}
	}).With("enemy", "{enemy}")
	inRange := ai.NewCondition("InRange", func(s *ai.Setup) func(*guard, ai.Turn) bool {
		enemy, within := ai.Input[uint8](s, "enemy", ""), ai.InputOr[uint8](s, "within", 25, "")
		return func(g *guard, t ai.Turn) bool { return isNear(g, enemy.Get(t), within.Get(t)) }
	}).With("enemy", "{enemy}")
	attack := errand("Attack", "{enemy}", func(p ai.In[uint8]) tick {
		return func(g *guard, t ai.Turn) ai.Status { return strike(g, p.Get(t)) }
	})
	chase := errand("Chase", "{enemy}", func(p ai.In[uint8]) tick {
		return func(g *guard, t ai.Turn) ai.Status { return closeIn(g, p.Get(t)) }
	})
	flee := errand("Flee", "2", func(p ai.In[uint16]) tick {
		return func(g *guard, t ai.Turn) ai.Status { return runAway(g, p.Get(t)) }
	})
	walk := errand("WalkToDoor", "1", func(p ai.In[uint16]) tick {
		return func(g *guard, t ai.Turn) ai.Status { return headForDoor(g, p.Get(t)) }
	})
	wander := errand("Wander", "1", func(p ai.In[uint16]) tick {
		return func(g *guard, t ai.Turn) ai.Status { return roam(g, p.Get(t)) }
	})
	all, first := ai.ReactiveSequence, ai.ReactiveFallback
	return first(
		all(isHurt, first(all(ai.Condition("HasPotion", hasPotion), ai.Action("Drink", drink)), flee)),
		all(findEnemy, first(all(inRange, attack), chase)),
		all(ai.Condition("DoorIsShut", doorIsShut), first(ai.Action("Open", open), walk)),
		wander)
}

// The peer has neither ports nor halting, so its user writes the least that does
// their work: constants, a field for the key, and a note of which errand is running.
type memory struct {
	enemy        uint8
	was, running errandNumber
}

type errandNumber uint8

const (
	noErrand errandNumber = iota
	fleeing
	chasing
	walking
	wandering
)

func (m *memory) run(e errandNumber, status ai.Status) ai.Status {
	m.running = e
	return status
}

// endTick halts the errand that this tick has left behind.
func (m *memory) endTick(g *guard) {
	if m.was != noErrand && m.was != m.running {
		stop(g)
	}
	m.was, m.running = m.running, noErrand
}

func portsPeer(s *cursor) bt.Node {
	condition := func(test func() bool) bt.Node {
		return bt.New(func([]bt.Node) (bt.Status, error) { return peerStatus(ai.SuccessIf(test())), nil })
	}
	action := func(act func() ai.Status) bt.Node {
		return bt.New(func([]bt.Node) (bt.Status, error) { return peerStatus(act()), nil })
	}
	findEnemy := condition(func() bool {
		if seesEnemy(s.guard) {
			s.memory.enemy = s.enemy
		}
		return seesEnemy(s.guard)
	})
	return peerFirst(
		peerAll(condition(func() bool { return isBelow(s.guard, 30) }), peerFirst(
			peerAll(peerCondition(s, hasPotion), peerAction(s, drink)),
			action(func() ai.Status { return s.memory.run(fleeing, runAway(s.guard, 2)) }))),
		peerAll(findEnemy, peerFirst(
			peerAll(condition(func() bool { return isNear(s.guard, s.memory.enemy, 25) }),
				action(func() ai.Status { return strike(s.guard, s.memory.enemy) })),
			action(func() ai.Status { return s.memory.run(chasing, closeIn(s.guard, s.memory.enemy)) }))),
		peerAll(peerCondition(s, doorIsShut), peerFirst(
			peerAction(s, open),
			action(func() ai.Status { return s.memory.run(walking, headForDoor(s.guard, 1)) }))),
		action(func() ai.Status { return s.memory.run(wandering, roam(s.guard, 1)) }))
}

func portsByHand(guards []guard, memories []memory) {
	for i := range guards {
		g, m := &guards[i], &memories[i]
		switch {
		case isBelow(g, 30) && hasPotion(g):
			drink(g)
		case isBelow(g, 30):
			m.run(fleeing, runAway(g, 2))
		case seesEnemy(g) && isNear(g, g.enemy, 25):
			strike(g, g.enemy)
		case seesEnemy(g):
			m.run(chasing, closeIn(g, g.enemy))
		case !doorIsShut(g):
			m.run(wandering, roam(g, 1))
		case open(g) == ai.Failure:
			m.run(walking, headForDoor(g, 1))
		}
		m.endTick(g)
	}
}
