package puzzle

import (
	"strconv"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
)

// Run is one night of a puzzle. Step its World, read [Run.Verdict], and Close it when done.
// All its state is in the World's components, resources and trees, and in Ghost.
type Run struct {
	*ecs.World
	Puzzle *Puzzle
	Seed   uint64
	// Ghost is the ghost's mind: a crowd of one, which is not among World.Trees.
	Ghost *ai.Crowd[haunt.Mind]

	keepers ai.AnyCrowd
	away    ecs.Component[Away]
	minded  []ecs.Door
	// Only the latest step of profile counts, so it holds no state of the run, which can be rewound under it.
	profile *profile.Profile
}

// Start makes the run of a solution on a seed. The error is as for [Puzzle.Check].
func (p *Puzzle) Start(s Solution, seed uint64) (*Run, error) {
	// No keeper sleeps, so that her calls are the same whoever is watching her.
	r := &Run{World: p.newWorld(ecs.Config{Seed: seed, Workers: 1, Sleep: ai.NeverSleep}), Puzzle: p, Seed: seed}
	if err := r.enter(s); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// newWorld declares the keys that the puzzle gives its keepers, so that any solution can read them, and none has to.
func (p *Puzzle) newWorld(config ecs.Config) *ecs.World {
	world := ecs.NewWorld(config)
	for _, k := range p.Keepers {
		for _, setting := range k.Settings {
			if _, err := strconv.ParseFloat(setting.Value, 64); err == nil {
				world.AddLeaves(ai.Key(setting.Key, 0.0))
			} else {
				world.AddLeaves(ai.Key(setting.Key, ""))
			}
		}
	}
	return world
}

func (r *Run) enter(s Solution) error {
	p := r.Puzzle
	tree, err := p.compile(s, r.Trees.Leaves())
	folder := btxml.WithNames(p.Folder, p.locate)
	ghost, ghostErr := btxml.Load[haunt.Mind](folder, p.ghostFile, p.ghostID, r.Haunt.MindLeaves(p.Level)...)
	var problems diag.Problems
	problems.Merge(err)
	problems.Merge(ghostErr)
	if err := problems.Err(); err != nil {
		return err
	}
	r.away = ecs.AddComponent[Away](r.World)
	if err := r.Trees.Set(PlayerTree, tree); err != nil {
		return err
	}
	if err := r.Do(ecs.Enter{Level: p.Level, Haunted: true}); err != nil {
		return err
	}
	r.Haunt.Night().Level = nil // The night would otherwise end as soon as every door was shut.
	arche.AddResource(r.Arche(), &Tally{CallsByNode: make([]int64, len(tree.Nodes()))})

	r.Ghost = ai.NewCrowd(ghost, ai.Options{
		Seed: r.Seed<<1 | 1, StepsPerSecond: ecs.StepsPerSecond, Sleep: ai.NeverSleep,
	})
	r.Ghost.Agents = []haunt.Mind{{}}
	group, _, _ := r.Trees.Find(r.Trees.Entities(PlayerTree)[0])
	r.keepers = group.Crowd
	r.profile = profile.Of(PlayerTree, group.Crowd)
	r.minded = r.mindedDoors()
	r.tally().Delays = make([]Delay, len(r.minded))
	r.AddSystem(r.judge)
	r.AddSystem(r.haunt)
	return nil
}

// mindedDoors lists, in reading order, those that any keeper minds.
func (r *Run) mindedDoors() (doors []ecs.Door) {
	minded := make([]bool, len(r.Puzzle.Plan.Doors))
	for _, k := range r.Puzzle.Keepers {
		for _, index := range k.Doors {
			minded[index] = true
		}
	}
	for index, isMinded := range minded {
		if isMinded {
			doors = append(doors, r.Doors.In(r.Building.Wings[0].Doorway(index)))
		}
	}
	return doors
}

// haunt plays the ghost at the end of a step, which is when a player's commands come.
func (r *Run) haunt() {
	tally := r.tally()
	if tally.Outcome != Playing {
		_ = r.Haunt.Steer(haunt.Heading{}) // It fails only if there is no ghost to stop.
	} else if err := r.Haunt.Think(r.Ghost); err != nil {
		tally.fail(Breach{Cause: GhostFault, Detail: err.Error()})
	}
}
