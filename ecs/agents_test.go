package ecs

import (
	"testing"

	"github.com/porta/porta/ecs/floor"
)

const threeRooms = `
map:
#############
#...#...#...#
#k.@A...B...#
#...#...#...#
#############
`

var doorA, doorB = Door{1}, Door{2}

func TestAShutDoorInTheWayIsOpenedFirst(t *testing.T) {
	r := house(t, "keeper k: Keeper minds B"+threeRooms, "", false)
	r.do(SlamAll{})
	w := newWitness(r)
	for r.isShut(doorB) && r.Now() < 600 {
		r.must(w.watchStep())
	}
	if a, b := r.door(doorA), r.door(doorB); !a.IsOpen || !b.IsOpen || a.Since >= b.Since {
		t.Errorf("A is %+v and B is %+v", *a, *b)
	}
}

func TestADoorSlammedInAnAgentsFaceIsReopened(t *testing.T) {
	r := house(t, "keeper k: Keeper minds B"+threeRooms, "", false)
	r.do(SlamDoor(doorB))
	r.until(5, "in A's doorway", func() bool { return r.wings[0].Plan.CellAt(r.mind().Position) == floor.Doorway })
	r.do(SlamDoor(doorA))
	w := newWitness(r)
	for !r.allOpen() && r.Now() < 900 {
		r.must(w.watchStep())
	}
	if opened := r.Stats().DoorsOpened; opened != 2 {
		t.Errorf("%d doors were opened", opened)
	}
}

func TestManyAtOneDoorStandApartAndOpenItOnce(t *testing.T) {
	r := house(t, "keeper k: Test minds A count 30"+threeRooms,
		`<Sequence><FindShutDoor door="{d}"/><WalkToDoor door="{d}"/><OpenDoor door="{d}" msec="4000"/></Sequence>`, false)
	r.do(SlamDoor(doorA))
	r.until(4, "all at the door", func() bool { return r.Stats().Census[Opening] == 30 })
	places := r.tables[0].positions
	for i, at := range places {
		for _, other := range places[:i] {
			if at.Within(floor.Tile/30, other) {
				t.Errorf("two agents stand at %v", at)
			}
		}
	}
	if r.run(5 * StepsPerSecond); r.Stats().DoorsOpened != 1 {
		t.Errorf("opened %d times", r.Stats().DoorsOpened)
	}
}

func TestHaltingTheOldWalkLeavesTheNewOne(t *testing.T) {
	r := house(t, "keeper k: Keeper minds B"+threeRooms, "", false)
	r.untilDoing(1, Strolling)
	r.do(SlamDoor(doorB))
	if r.run(1); r.mind().Motion.Doing != GoingToDoor || !r.mind().Motion.Walking() {
		t.Errorf("one step after the slam: %+v", r.mind().Motion)
	}
}

func TestOfTwoErrandsAtOnceTheEarlierFailsAndTheLaterFinishes(t *testing.T) {
	r := house(t, "keeper k: Test"+threeRooms,
		`<Sequence><Parallel success_count="1" failure_count="2"><Stroll/><Wait msec="200"/></Parallel><Wait doing="hiding"/></Sequence>`, false)
	r.untilDoing(1, Hiding)
}

func TestARemovedDoorIsNotMistakenForWhatReusesItsEntity(t *testing.T) {
	r := house(t, "keeper k: Test minds B"+threeRooms,
		`<Sequence><FindShutDoor door="{d}"/><Fallback><SubTree ID="GoAndOpen" door="{d}"/><Wait doing="searching"/></Fallback></Sequence>`, false)
	r.do(SlamDoor(doorB))
	r.untilDoing(1, GoingToDoor)
	old := r.doorIDs[doorB.number]
	r.do(RemoveDoor(doorB))
	impostor := r.arche.NewEntity(r.ids.position, r.ids.open, r.ids.door)
	*get[Door](r.World, impostor, r.ids.door) = doorB
	if impostor.ID() != old.ID() {
		t.Fatal("arche did not reuse the entity, so this tests nothing")
	}
	r.untilDoing(1, Searching)
	if r.run(600); get[Open](r.World, impostor, r.ids.open).IsOpen || r.Stats().Doors != 1 {
		t.Error("the new entity was taken for the door")
	}
}

func TestOneKeyGoesToOneOfABlock(t *testing.T) {
	r := house(t, "keeper k: Test count 64\nmap:\n######\n#k*+@#\n######", `<Sequence><FindKey/><TakeKey/><Wait doing="unlocking"/></Sequence>`, false)
	r.run(10)
	if holders := r.Stats().Census[Unlocking]; holders != 1 {
		t.Fatalf("%d agents think they have the key", holders)
	}
	for key := range r.Keys() {
		if key.Holder != r.entities()[0] {
			t.Errorf("the key went to %v, not the lowest entity", key.Holder)
		}
		r.do(RemoveAgent(key.Holder))
	}
	r.untilDoing(1, Unlocking)
}

func TestUnderABudgetAgentsKeepWalkingAndStopAtTheirGoal(t *testing.T) {
	r := house(t, "keeper k: Test minds B count 1280"+threeRooms, `<Sequence><FindShutDoor door="{d}"/><WalkToDoor door="{d}"/></Sequence>`, false)
	r.do(SlamDoor(doorB), SetBudget(1)) // So short that each step has time for one block.
	r.run(25)
	if stats := r.Stats(); stats.Thinking.Ticked != 64 || stats.Thinking.MaxWait != 19 || stats.Census[GoingToDoor] != 1280 {
		t.Fatalf("%+v, with %d walking", stats.Thinking, stats.Census[GoingToDoor])
	}
	r.run(6 * StepsPerSecond)
	for a := range r.Agents() {
		if !r.touches(a, doorB) {
			t.Fatalf("%v ended at %v", a, r.PositionOf(a))
		}
	}
}
