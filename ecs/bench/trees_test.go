package bench

import (
	bt "github.com/joeycumines/go-behaviortree"

	"github.com/porta/porta/ai"
)

// Each tree is written as a user of each library would write it. The peer's
// Sequence and Selector start from the first child every tick, as our reactive ones do.

func articleTree() ai.Node {
	return ai.Sequence(ai.Selector(
		ai.Condition("DoorIsOpen", doorIsOpen),
		ai.Sequence(ai.Action("Approach", approach), ai.Action("Open", open))))
}

func articlePeer(s *cursor) bt.Node {
	return bt.New(bt.Sequence, bt.New(bt.Selector,
		peerCondition(s, doorIsOpen),
		bt.New(bt.Sequence, peerAction(s, approach), peerAction(s, open))))
}

func guardTree() ai.Node {
	all, first := ai.ReactiveSequence, ai.ReactiveFallback
	return first(
		all(ai.Condition("IsHurt", isHurt), first(all(ai.Condition("HasPotion", hasPotion), ai.Action("Drink", drink)), ai.Action("Flee", flee))),
		all(ai.Condition("SeesEnemy", seesEnemy), first(all(ai.Condition("InRange", inRange), ai.Action("Attack", attack)), ai.Action("Chase", chase))),
		all(ai.Condition("DoorIsShut", doorIsShut), first(ai.Action("Open", open), ai.Action("WalkToDoor", walkToDoor))),
		ai.Action("Wander", wander))
}

func guardPeer(s *cursor) bt.Node {
	all, first := peerAll, peerFirst
	return first(
		all(peerCondition(s, isHurt), first(all(peerCondition(s, hasPotion), peerAction(s, drink)), peerAction(s, flee))),
		all(peerCondition(s, seesEnemy), first(all(peerCondition(s, inRange), peerAction(s, attack)), peerAction(s, chase))),
		all(peerCondition(s, doorIsShut), first(peerAction(s, open), peerAction(s, walkToDoor))),
		peerAction(s, wander))
}

// The large tree has a copy of the guard's for each role.

func garrisonTree() ai.Node {
	var branches []ai.Node
	for role := range uint8(roles) {
		branches = append(branches, ai.ReactiveSequence(ai.Condition("HasRole", hasRole(role)), guardTree()))
	}
	return ai.ReactiveFallback(branches...)
}

func garrisonPeer(s *cursor) bt.Node {
	var branches []bt.Node
	for role := range uint8(roles) {
		branches = append(branches, bt.New(bt.Sequence, peerCondition(s, hasRole(role)), guardPeer(s)))
	}
	return bt.New(bt.Selector, branches...)
}

func hasRole(role uint8) func(*guard) bool { return func(g *guard) bool { return g.role == role } }

// A cursor is how the peer's leaves find their agent. A tree for each agent has a cursor
// of its own; a shared tree has one, which points at each agent in turn.
type cursor struct {
	*guard
	memory *memory
}

func peerAll(children ...bt.Node) bt.Node   { return bt.New(bt.Sequence, children...) }
func peerFirst(children ...bt.Node) bt.Node { return bt.New(bt.Selector, children...) }

func peerStatus(s ai.Status) bt.Status {
	return [...]bt.Status{ai.Failure: bt.Failure, ai.Success: bt.Success, ai.Running: bt.Running}[s]
}

func peerCondition(s *cursor, test func(*guard) bool) bt.Node {
	return bt.New(func([]bt.Node) (bt.Status, error) {
		if test(s.guard) {
			return bt.Success, nil
		}
		return bt.Failure, nil
	})
}

func peerAction(s *cursor, act func(*guard) ai.Status) bt.Node {
	return bt.New(func([]bt.Node) (bt.Status, error) { return peerStatus(act(s.guard)), nil })
}
