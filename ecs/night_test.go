package ecs

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

func (r rig) ghost() *Ghost {
	ghost, _ := r.Haunt.Ghost()
	return ghost
}

func (r rig) ghostAt() *Position {
	_, at := r.Haunt.Ghost()
	return at
}

func (r rig) heldKeys() (count int) {
	for key := range r.Haunt.Keys {
		if !key.Holder.IsZero() {
			count++
		}
	}
	return count
}

// replay gives commands, one a line: an ability, or a direction and a number of steps.
func (r rig) replay(recording string) {
	abilities := map[string]level.Ability{"slam": level.Slam, "lock": level.Lock, "boo": level.Boo}
	for line := range strings.Lines(recording) {
		what, count, _ := strings.Cut(strings.TrimSpace(line), " ")
		if ability, ok := abilities[what]; ok {
			r.do(Use(ability))
			continue
		}
		steps, err := strconv.Atoi(count)
		r.must(err)
		r.do(Steer{X: strings.Count(what, "right") - strings.Count(what, "left"),
			Y: strings.Count(what, "down") - strings.Count(what, "up")})
		r.run(steps)
	}
}

func TestEachLevelIsWonByItsRecordingAndLostByDoingNothing(t *testing.T) {
	for _, name := range playedLevels(t) {
		t.Run(name, func(t *testing.T) {
			start := func(mode ai.SleepMode) rig {
				r := newRig(t, Config{Workers: 1, Sleep: mode})
				r.do(Enter{loadLevel(t, name), true})
				return r
			}
			player, idler := start(ai.MaySleep), start(ai.MaySleep)
			recording, err := os.ReadFile("testdata/wins/" + name + ".txt")
			player.must(err)
			player.replay(string(recording))
			for _, mode := range []ai.SleepMode{ai.NeverSleep, ai.CheckSleep} {
				other := start(mode)
				other.replay(string(recording))
				if other.Hash() != player.Hash() {
					t.Errorf("sleep mode %d gave another world", mode)
				}
			}
			if night := player.Haunt.Night(); night.Elapsed > night.Level.Par {
				t.Errorf("it took %d steps, and par is %d", night.Elapsed, night.Level.Par)
			}
			idler.run(idler.Haunt.Night().Dawn)
			if player.Haunt.Night().Outcome != haunt.Won || idler.Haunt.Night().Outcome != haunt.Lost {
				t.Errorf("playing gave outcome %d, and doing nothing %d", player.Haunt.Night().Outcome,
					idler.Haunt.Night().Outcome)
			}
		})
	}
}

func TestParIsInNoSaveOrHash(t *testing.T) {
	const text = "keeper k: Keeper" + hall
	with, without := house(t, "par: 20\n"+text, "", true), house(t, text, "", true)
	var file bytes.Buffer
	with.must(with.Save(&file))
	changes, err := without.Load(&file)
	without.must(err)
	if with.Hash() != without.Hash() || without.Haunt.Night().Level.Par != 0 || !changes.IsEmpty() {
		t.Error("a par would make the saves and recordings of a level from before it had one differ")
	}
}

const hall = `
map:
###################
#....#............#
#.*..A@..k........#
#....#............#
###+###############
#....#
######
`

func TestALockHoldsForItsTimeAndCostsEnergy(t *testing.T) {
	r := house(t, "keeper k: Keeper minds A"+hall, "", true)
	r.replay("lock")
	r.untilDoing(3, Rattling)
	r.until(12, "reopened", r.allOpen)
	if r.Now() < haunt.LockTime {
		t.Errorf("opened at step %d", r.Now())
	}
	r.replay("boo\nboo")
	if err := r.Do(Use(level.Lock)); err == nil || r.ghost().Energy != haunt.MaxEnergy-2*haunt.BooCost {
		t.Errorf("with %d energy, locking gave %v", r.ghost().Energy, err)
	}
}

func TestABooInterruptsOnlyThoseInEarshot(t *testing.T) {
	r := house(t, "keeper k: Keeper minds A\nkeeper j: Keeper minds A"+strings.Replace(hall, "........#\n#....#...",
		".......j#\n#....#...", 1), "", true)
	r.replay("slam\nwait 20\nboo\nwait 1")
	if census := r.Stats().Census; census[Fleeing] != 1 || census[GoingToDoor] != 1 {
		t.Errorf("census %v", census)
	}
}

func TestTheTimidFleeAtSightAndComeBackLate(t *testing.T) {
	r := house(t, "keeper k: Timid minds A"+hall, "", true)
	r.replay("slam")
	r.untilDoing(1, Fleeing)
	r.replay("left 55\nwait 1")
	r.until(20, "reopened", r.allOpen)
	if r.Now() < 7*StepsPerSecond {
		t.Errorf("back by step %d", r.Now())
	}
}

func TestTheLocksmithFetchesTheKeyAndBeatsTheLock(t *testing.T) {
	r := house(t, "keeper k: Locksmith minds A"+strings.NewReplacer("*", ".", "k....", "k...*").Replace(hall), "", true)
	r.replay("lock")
	r.untilDoing(1, FetchingKey)
	r.untilDoing(3, Unlocking)
	r.until(5, "reopened", r.allOpen)
	if r.heldKeys() > 0 {
		t.Error("the key did not go back to its hook")
	}
}

func TestTheWardenChasesSearchesAndGivesUp(t *testing.T) {
	r := house(t, "keeper k: Warden minds A patrols 1"+strings.Replace(hall, "k........", "...k....1", 1), "", true)
	r.untilDoing(1, Chasing)
	r.replay("left 36\ndown 36\nleft 20\nwait 1")
	r.untilDoing(2, Searching)
	*r.ghostAt() = floor.Centre(1, 5) // Round a corner, where it stays hidden.
	r.do(SlamDoor(r.door(doorB)))
	r.untilDoing(8, Patrolling)
}

func TestAWardensTouchBanishesTheGhost(t *testing.T) {
	r := house(t, "keeper k: Warden minds A"+hall, "", true)
	r.replay("right 10\nwait 1")
	r.until(2, "banished", func() bool { return *r.ghostAt() == r.ghost().Start })
	if err := r.Do(Use(level.Slam)); err == nil || r.ghost().Energy > 1 {
		t.Errorf("just after, with %d energy, slamming gave %v", r.ghost().Energy, err)
	}
}

func TestTheGhostPassesDoorsButNotWalls(t *testing.T) {
	r := house(t, "keeper k: Keeper"+hall, "", true)
	r.replay("lock\nup 8\nleft 200") // Off the doorway's line, so it has to slip in.
	if x, _ := r.ghostAt().Cell(); x != 1 {
		t.Errorf("ended at %v", *r.ghostAt())
	}
}
