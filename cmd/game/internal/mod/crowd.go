package mod

import (
	"slices"
	"time"

	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

// Crowd describes the crowd that a world starts with.
type Crowd struct {
	World  ecs.Config
	Agents int
	Trees  []string
	Budget time.Duration
	// Level, if set, has its keepers in place of Agents. Any Trees replace theirs.
	Level string
	// Saved, if it has a path, is loaded in place of all those.
	Saved Saved
}

// NewCrowd returns a world with a crowd in it, the same for the window and for "game sim".
func (a *Assets) NewCrowd(crowd Crowd) (*ecs.World, error) {
	world, err := a.NewWorld(crowd.World)
	if err != nil {
		return nil, err
	}
	err = world.Do(ecs.SetBudget(crowd.Budget))
	switch {
	case err != nil:
	case crowd.Saved.Path != "":
		err = load(world, crowd)
	case crowd.Level != "":
		err = a.enter(world, crowd)
	default:
		err = world.Do(ecs.Spawn{Count: crowd.Agents, Trees: crowd.Trees})
	}
	if err != nil {
		world.Close()
		return nil, err
	}
	return world, nil
}

// enter starts a level that nobody plays: the ghost stands still, and the night has no end.
func (a *Assets) enter(world *ecs.World, crowd Crowd) error {
	l, _, err := a.FindLevel(crowd.Level, world)
	if err != nil {
		return err
	}
	for i := range l.Keepers {
		if len(crowd.Trees) > 0 {
			k := &l.Keepers[i]
			k.Tree = crowd.Trees[i%len(crowd.Trees)]
			isUnknown := func(s level.Setting) bool { return world.Trees.CheckKey(k.Tree, s.Key, s.Value) != nil }
			k.Settings = slices.DeleteFunc(slices.Clone(k.Settings), isUnknown) // They were meant for another tree.
		}
	}
	if err := world.Do(ecs.Enter{Level: l, Haunted: true}); err != nil {
		return err
	}
	*world.Haunt.Night() = haunt.Night{}
	return nil
}
