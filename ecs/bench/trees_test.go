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

func articlePeer(g *guard) bt.Node {
	return bt.New(bt.Sequence, bt.New(bt.Selector,
		peerCondition(g, doorIsOpen),
		bt.New(bt.Sequence, peerAction(g, approach), peerAction(g, open))))
}

func guardTree() ai.Node {
	all, first := ai.ReactiveSequence, ai.ReactiveFallback
	return first(
		all(ai.Condition("IsHurt", isHurt), first(all(ai.Condition("HasPotion", hasPotion), ai.Action("Drink", drink)), ai.Action("Flee", flee))),
		all(ai.Condition("SeesEnemy", seesEnemy), first(all(ai.Condition("InRange", inRange), ai.Action("Attack", attack)), ai.Action("Chase", chase))),
		all(ai.Condition("DoorIsShut", doorIsShut), first(ai.Action("Open", open), ai.Action("WalkToDoor", walkToDoor))),
		ai.Action("Wander", wander))
}

func guardPeer(g *guard) bt.Node {
	all := func(children ...bt.Node) bt.Node { return bt.New(bt.Sequence, children...) }
	first := func(children ...bt.Node) bt.Node { return bt.New(bt.Selector, children...) }
	return first(
		all(peerCondition(g, isHurt), first(all(peerCondition(g, hasPotion), peerAction(g, drink)), peerAction(g, flee))),
		all(peerCondition(g, seesEnemy), first(all(peerCondition(g, inRange), peerAction(g, attack)), peerAction(g, chase))),
		all(peerCondition(g, doorIsShut), first(peerAction(g, open), peerAction(g, walkToDoor))),
		peerAction(g, wander))
}

// The large tree has a copy of the guard's for each role.

func garrisonTree() ai.Node {
	var branches []ai.Node
	for role := range uint8(roles) {
		branches = append(branches, ai.ReactiveSequence(ai.Condition("HasRole", hasRole(role)), guardTree()))
	}
	return ai.ReactiveFallback(branches...)
}

func garrisonPeer(g *guard) bt.Node {
	var branches []bt.Node
	for role := range uint8(roles) {
		branches = append(branches, bt.New(bt.Sequence, peerCondition(g, hasRole(role)), guardPeer(g)))
	}
	return bt.New(bt.Selector, branches...)
}

func hasRole(role uint8) func(*guard) bool { return func(g *guard) bool { return g.role == role } }

func peerCondition(g *guard, test func(*guard) bool) bt.Node {
	return bt.New(func([]bt.Node) (bt.Status, error) {
		if test(g) {
			return bt.Success, nil
		}
		return bt.Failure, nil
	})
}

func peerAction(g *guard, act func(*guard) ai.Status) bt.Node {
	return bt.New(func([]bt.Node) (bt.Status, error) {
		return [...]bt.Status{ai.Failure: bt.Failure, ai.Success: bt.Success, ai.Running: bt.Running}[act(g)], nil
	})
}
