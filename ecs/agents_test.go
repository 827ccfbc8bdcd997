package ecs

import (
	"fmt"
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

const doorA, doorB = 1, 2

func TestAShutDoorInTheWayIsOpenedFirst(t *testing.T) {
	r := house(t, "keeper k: Keeper minds B"+threeRooms, "", false)
	r.do(SlamAll{})
	w := newWitness(r)
	for r.isShut(r.door(doorB)) && r.Now() < 600 {
		r.must(w.watchStep())
	}
	if a, b := r.Doors.Get(r.door(doorA)), r.Doors.Get(r.door(doorB)); !a.IsOpen || !b.IsOpen || a.Since >= b.Since {
		t.Errorf("A is %+v and B is %+v", *a, *b)
	}
}

func TestADoorSlammedInAnAgentsFaceIsReopened(t *testing.T) {
	r := house(t, "keeper k: Keeper minds B"+threeRooms, "", false)
	r.do(SlamDoor(r.door(doorB)))
	r.until(5, "in A's doorway", func() bool {
		return r.Building.Wings[0].Plan.CellAt(r.mind().Position) == floor.Doorway
	})
	r.do(SlamDoor(r.door(doorA)))
	w := newWitness(r)
	for !r.allOpen() && r.Now() < 900 {
		r.must(w.watchStep())
	}
	if opened := r.Stats().DoorsOpened; opened != 2 {
		t.Errorf("%d doors were opened", opened)
	}
}

func TestManyAtOneDoorOpenItOnce(t *testing.T) {
	r := house(t, "keeper k: Test minds A count 30"+threeRooms,
		`<Sequence><FindShutDoor door="{d}"/><WalkToDoor door="{d}"/>`+
			`<OpenDoor door="{d}" msec="4000"/></Sequence>`, false)
	r.do(SlamDoor(r.door(doorA)))
	r.until(4, "several at the door", func() bool { return r.Stats().Census[Opening] >= 6 })
	r.run(5 * StepsPerSecond)
	if r.Stats().DoorsOpened != 1 {
		t.Errorf("opened %d times", r.Stats().DoorsOpened)
	}
}

func TestHaltingTheOldWalkLeavesTheNewOne(t *testing.T) {
	r := house(t, "keeper k: Keeper minds B"+threeRooms, "", false)
	r.untilDoing(1, Strolling)
	r.do(SlamDoor(r.door(doorB)))
	r.run(1)
	if r.mind().Motion.Doing != GoingToDoor || !r.mind().Motion.Walking() {
		t.Errorf("one step after the slam: %+v", r.mind().Motion)
	}
}

func TestOfTwoErrandsAtOnceTheEarlierFailsAndTheLaterFinishes(t *testing.T) {
	r := house(t, "keeper k: Test"+threeRooms,
		`<Sequence><Parallel success_count="1" failure_count="2"><Stroll/><Wait msec="200"/></Parallel>`+
			`<Wait doing="hiding"/></Sequence>`, false)
	r.untilDoing(1, Hiding)
}

func TestARemovedDoorIsNotMistakenForWhatReusesItsEntity(t *testing.T) {
	r := house(t, "keeper k: Test minds B"+threeRooms,
		`<Sequence><FindShutDoor door="{d}"/>`+
			`<Fallback><SubTree ID="GoAndOpen" door="{d}"/><Wait doing="searching"/></Fallback></Sequence>`, false)
	r.do(SlamDoor(r.door(doorB)))
	r.untilDoing(1, GoingToDoor)
	name := r.door(doorB)
	old, _ := r.Doors.Entity(name)
	r.do(RemoveDoor(name))
	impostor := r.Arche().NewEntity(id[Position](r), id[Door](r))
	*get[Door](r, impostor) = name
	if impostor.ID() != old.ID() {
		t.Fatal("arche did not reuse the entity, so this tests nothing")
	}
	r.untilDoing(1, Searching)
	if r.Doors.Exists(name) || r.Stats().Doors != 1 {
		t.Error("the new entity was taken for the door")
	}
}

func TestOneKeyGoesToOneOfABlock(t *testing.T) {
	r := house(t, "keeper k: Test count 64\nmap:\n######\n#k*+@#\n######",
		`<Sequence><FindKey/><TakeKey/><Wait doing="unlocking"/></Sequence>`, false)
	for _, e := range r.entities() {
		*get[Position](r, e) = floor.Centre(2, 1)
	}
	r.run(10)
	if holders := r.Stats().Census[Unlocking]; holders != 1 {
		t.Fatalf("%d agents think they have the key", holders)
	}
	for key := range r.Haunt.Keys {
		if key.Holder != r.entities()[0] {
			t.Errorf("the key went to %v, not the lowest entity", key.Holder)
		}
	}
	r.do(RemoveAgent(r.entities()[0]))
	r.run(2)
	r.untilDoing(1, Unlocking)
}

func TestUnderABudgetAgentsKeepWalkingAndStopAtTheirGoal(t *testing.T) {
	const tree = `<Sequence><FindShutDoor door="{d}"/><WalkToDoor door="{d}"/></Sequence>`
	blocks := sized(20, 5)
	r := house(t, fmt.Sprint("keeper k: Test minds A count ", 64*blocks)+threeRooms, tree, false)
	r.do(SlamDoor(r.door(doorA)), SetBudget(1)) // So short that each step has time for one block.
	r.run(25)
	stats := r.Stats()
	if stats.Thinking.Ticked != 64 || stats.Thinking.MaxWait != blocks-1 || stats.Census[GoingToDoor] < 60*blocks {
		t.Fatalf("%+v, with %d walking", stats.Thinking, stats.Census[GoingToDoor])
	}
	passed := map[Entity]bool{}
	r.until(60, "all have come to the door", func() bool {
		for a := range r.Agents() {
			if r.PositionOf(a).X > r.Doors.Place(r.door(doorA)).X {
				t.Fatalf("%v has gone past it", a)
			}
			if r.context.Touches(a, r.door(doorA)) {
				passed[a.Entity] = true
			}
		}
		return len(passed) == 64*blocks
	})
}
