package ecs

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/overlay"
)

const corridor = `
map:
#######################
#...#.....#.....#.....#
#.k.A..@..B..h..C.....#
#...#.....#.....#.....#
#######################
`

func TestABellringerCallsAndAnotherComes(t *testing.T) {
	for tree, helped := range map[string]bool{"Bellringer": true, "Keeper": false} {
		r := house(t, "keeper k: Bellringer minds A B\nkeeper h: "+tree+" minds C"+corridor, "", false)
		caller, helper := r.entities()[0], r.entities()[1]
		r.do(SlamDoor(r.door(1)), SlamDoor(r.door(2)))
		r.run(3)
		if r.Showing(caller) != "Help!" || (r.Showing(helper) == "Coming!") != helped {
			t.Errorf("with a %s, they show %q and %q", tree, r.Showing(caller), r.Showing(helper))
		}
		r.run(2 * StepsPerSecond)
		if r.isShut(r.door(2)) == helped {
			t.Errorf("with a %s, the far door is shut after two seconds: %v", tree, !helped)
		}
		r.until(10, "all is calm", func() bool { return r.allOpen() && r.Showing(caller)+r.Showing(helper) == "" })
	}
}

func TestAHotheadRunsAfterThreeSlamsAndCalmsDown(t *testing.T) {
	r := house(t, "keeper k: Hothead minds A\nkeeper h: Hothead minds C patience=5"+corridor, "", false)
	quick, patient := r.entities()[0], r.entities()[1]
	r.run(1)
	var fastest [3]float64
	for slam := range fastest {
		r.do(SlamAll{})
		r.until(6, "both have opened their doors", func() bool {
			seen, _ := r.Inspect(quick)
			if speed := seen.Motion.Velocity().Distance(Position{}).Tiles() * StepsPerSecond; seen.Motion.Walking() {
				fastest[slam] = max(fastest[slam], speed)
			}
			return r.Stats().OpenDoors == 2
		})
		if angry := r.Showing(quick) == "Angry!"; angry != (slam == 2) || r.Showing(patient) != "" {
			t.Errorf("after slam %d they show %q and %q", slam+1, r.Showing(quick), r.Showing(patient))
		}
		r.run(3 * StepsPerSecond)
	}
	if fastest[1] > 2.6 || fastest[2] < 4 {
		t.Errorf("his speeds were %v", fastest)
	}
	r.until(8, "he is calm", func() bool { return r.Showing(quick) == "" })
}

// docsMod enters the corridor with the trees that the manual shows.
func docsMod(t *testing.T, keepers string) rig {
	r := newRig(t, Config{Workers: 1})
	r.must(r.LoadTrees(overlay.FS(os.DirFS("../docs/example-mod"), assets.FS())))
	l, err := level.Load(fstest.MapFS{"l.txt": {Data: []byte(keepers + corridor)}}, "l.txt", r.Trees.Check)
	r.must(err)
	r.do(Enter{Level: l})
	return r
}

func TestAPorterStandsAtTheMostSlammedDoor(t *testing.T) {
	r := docsMod(t, "keeper k: Keeper minds A\nkeeper h: Porter minds all post=B")
	porter := r.Trees.Entities("Porter")[0]
	standsAt := func(number int) func() bool {
		return func() bool { return r.allOpen() && r.context.Touches(r.Population.Get(porter), r.door(number)) }
	}
	r.until(5, "he is at his post", standsAt(2))
	for _, number := range []int{1, 1, 3} {
		r.do(SlamDoor(r.door(number)))
		r.until(12, "it is open", r.allOpen)
	}
	r.until(12, "he is back at the first door", standsAt(1))
}

func TestAnImpShutsDoors(t *testing.T) {
	r := docsMod(t, "keeper k: Imp minds A\nkeeper h: Imp minds B C")
	r.until(15, "all are shut", func() bool { return r.Stats().OpenDoors == 0 })
}

func TestALevelsKeysAreCheckedAgainstTheTree(t *testing.T) {
	for keys, want := range map[string]string{
		"site=2":    `l.txt:1:18: for Warden, the tree has no key "site"; its keys are pace, post, sight`,
		"pace=20":   "from 1 to 8",
		"sight=200": "0 to 100 tiles",
	} {
		r := newRig(t, Config{Workers: 1})
		l, err := level.Load(fstest.MapFS{"l.txt": {Data: []byte("keeper k: Warden " + keys + threeRooms)}}, "l.txt",
			r.Trees.Check)
		r.must(err)
		r.wantError(r.Do(Enter{Level: l}), want)
	}
}

func TestTwoOfOneTreeDifferInSight(t *testing.T) {
	r := house(t, "keeper k: Timid sight=1\nkeeper h: Timid sight=7.5\n"+
		"map:\n#########\n#k..@..h#\n####+####\n#.......#\n#########\n", "", true)
	r.run(2)
	for i, want := range []bool{false, true} {
		seen, _ := r.Inspect(r.entities()[i])
		if (seen.Motion.Doing == Fleeing || seen.Motion.Doing == Hiding) != want {
			t.Errorf("keeper %d is %v", i, seen.Motion.Doing)
		}
	}
}

func TestKeysCanBeGivenAtSpawnAndAScriptCanSetAPace(t *testing.T) {
	r := newRig(t, Config{Workers: 1}, ai.Key("zeal", 1))
	r.must(r.LoadTrees(withTree(`<Sequence><Script code="pace := zeal * 1.5"/><Stroll pace="{pace}"/></Sequence>`)))
	r.wantError(r.Do(Spawn{Count: 1, Keys: map[string]any{"zeal": 0.5}}), "whole number")
	r.do(Spawn{Count: 70, Trees: []string{"Test"}, Keys: map[string]any{"zeal": 4}})
	r.run(2)
	for _, e := range r.entities() {
		if pace, _ := r.Trees.KeyOf[float64](e, "pace"); pace != 6 {
			t.Fatalf("%v has a pace of %v", e, pace)
		}
	}
	r.must(r.Trees.Groups()[0].Crowd.(*ai.Crowd[Agent]).Reset(0))
	r.must(r.Trees.SetKey(r.entities()[0], "zeal", 9))
	r.wantError(r.Step(), "the port pace cannot be 13.5: it must be a number of tiles a second")
}
