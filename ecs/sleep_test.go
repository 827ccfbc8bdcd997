package ecs

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/overlay"
	"github.com/porta/porta/ecs/step"
)

// manor has more doors than a short list, and two keys.
const manor = `
keeper a: Keeper minds all count 3
keeper b: Bellringer minds all
keeper c: Locksmith minds all count 2
keeper d: Hothead minds all
keeper e: Warden minds A
keeper f: Timid
keeper g: Porter minds all post=A
keeper h: Imp
keeper i: Test minds all
map:
#####################
#.a.+.b.+.*.+.d.+.e.#
#...#...#...#...#...#
##A###A###A###A###A##
#...#...#...#...#...#
#.f.+.@.+.g.+.c.+.*.#
#.h.#...#.i.#...#...#
#####################
`

// Every leaf of the game is here. The check finds a promise that is wrong in what it says of the world.
func TestEveryLeafKeepsItsPromiseWhateverTheGhostDoes(t *testing.T) {
	for seed := range sized[uint64](4, 1) {
		r, random := enterManor(t, ai.CheckSleep), rand.New(rand.NewPCG(seed, 1))
		slept := 0
		for range 250 {
			r.do(Steer{X: random.IntN(3) - 1, Y: random.IntN(3) - 1})
			_ = r.Do(Use(level.Ability(1 << random.IntN(3)))) // It may be refused.
			r.ghost().Energy += 100
			if random.IntN(40) == 0 {
				arche.GetResource[step.Clock](r.Arche()).Now += 50
			}
			r.run(1 + random.IntN(25))
			slept += r.Stats().Thinking.Asleep
		}
		if slept < 500 {
			t.Errorf("seed %d: only %d slept, which shows little", seed, slept)
		}
	}
}

func enterManor(t *testing.T, mode ai.SleepMode) rig {
	r := newRig(t, Config{Workers: 1, Sleep: mode})
	r.must(r.LoadTrees(overlay.FS(os.DirFS("../docs/example-mod"), withTree(`<ReactiveSequence>
		<ForceSuccess><FindOpenDoor door="{a}"/></ForceSuccess> <ForceSuccess><FindLockedDoor door="{b}"/></ForceSuccess>
		<ForceSuccess><MyDoorIsOpen/></ForceSuccess> <ForceSuccess><HasKey/></ForceSuccess> <Wait msec="5000"/></ReactiveSequence>`))))
	l, err := level.Load(fstest.MapFS{"l.txt": {Data: []byte("dawn: 3600" + manor)}}, "l.txt", r.Trees.Check)
	r.must(err)
	r.do(Enter{l, true})
	return r
}

func TestAWorldInWhichNothingHappensSleeps(t *testing.T) {
	r := newRig(t, Config{Workers: 1})
	r.must(r.LoadTrees(withTree(`<ReactiveFallback><SubTree ID="Panic"/><SubTree ID="MindDoors"/>` +
		`<Wait msec="600000"/></ReactiveFallback>`)))
	r.do(Spawn{Count: 640, Trees: []string{"Test"}})
	r.until(30, "all sleep", func() bool { return r.Stats().Thinking.Asleep == 640 && r.allOpen() })
	r.do(SlamDoor(r.door(1)))
	r.run(1)
	if r.Stats().Thinking.Asleep < 640-32 || r.Stats().Thinking.Asleep == 640 {
		t.Errorf("one slam left %d asleep", r.Stats().Thinking.Asleep)
	}
}

func TestALongListOfDoorsGivesTheNearestThatIsNotLocked(t *testing.T) {
	r := house(t, "keeper k: Test minds all\nmap:\n"+strings.Repeat("#", 26)+"\n#@"+strings.Repeat("+.",
		5)+"+k"+strings.Repeat("+.", 6)+"\n",
		`<ReactiveSequence><CountShutDoors count="{n}" farthest="{far}"/>`+
			`<FindShutDoor door="{near}"/></ReactiveSequence>`, false)
	r.do(SlamDoor(r.door(1)), SlamDoor(r.door(4)), SlamDoor(r.door(11)))
	r.lock(7)
	r.run(1)
	key := func(name string) Door {
		d, _ := r.Trees.KeyOf[Door](r.entities()[0], name)
		return d
	}
	if count, _ := r.Trees.KeyOf[int](r.entities()[0], "n"); count != 4 || key("near") != r.door(4) ||
		key("far") != r.door(1) {
		t.Errorf("%d are shut, the nearest is %v and the farthest %v", count, key("near"), key("far"))
	}
}
