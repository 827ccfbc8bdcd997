// Package haunt is the ghost game, laid over the door world: a [Ghost] who wants
// every door shut before the [Night] ends, and a [Key] or two to undo its locks.
// Nothing in the door world depends on it. Start at [Context].
package haunt

import (
	"errors"
	"fmt"
	"slices"
	"time"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/filter"
	"github.com/mlange-42/arche/generic"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/step"
)

// What agents can ask of this package's systems.
const (
	toUnlock = agent.FirstOtherIntent << iota
	toTakeKey
	toDropKey
	toBanish
)

// What sleeping agents wait on.
const (
	// ghostTopic is that a ghost has come, gone or booed.
	ghostTopic = agent.FirstOtherTopic + iota
	keysTopic
)

// Context is what this package's leaves and systems share. As a system, it notes
// where the ghost and the keys are before agents think.
type Context struct {
	*agent.Context
	world     *arche.World
	night     *Night
	ghosts    *generic.Filter2[Ghost, floor.Point]
	keys      *generic.Filter2[Key, floor.Point]
	placeless arche.Filter // Ghosts and keys with no Position.

	// As of the start of the step, for leaves.
	haunted bool
	ghost   Ghost
	ghostAt floor.Point
	keyring keyring

	gazes gazes
}

// NewContext is for a world that has the Night resource.
func NewContext(world *arche.World, agents *agent.Context) *Context {
	c := &Context{
		Context: agents, world: world, night: arche.GetResource[Night](world),
		keyring: keyring{holders: map[arche.Entity]bool{}},
		ghosts:  generic.NewFilter2[Ghost, floor.Point](), keys: generic.NewFilter2[Key, floor.Point](),
	}
	// A first query registers its components, which arche forbids within another.
	c.ghosts.Filter(world)
	c.keys.Filter(world)
	c.placeless = filter.And(filter.Any(arche.ComponentID[Ghost](world), arche.ComponentID[Key](world)),
		filter.NoneOf(arche.ComponentID[floor.Point](world)))
	return c
}

// Leaves lists the leaves for the ghost and for keys.
func (c *Context) Leaves() []ai.Node {
	return slices.Concat(c.ghostLeaves(), c.keyLeaves(), c.lessonLeaves())
}

// Update copies what leaves may ask about.
func (c *Context) Update() error {
	if c.keyring.update(c) {
		c.Announce(keysTopic)
	}
	ghosts, wasHaunted, booedAt := 0, c.haunted, c.ghost.BooedAt
	query := c.ghosts.Query(c.world)
	for ; query.Next(); ghosts++ {
		if ghost, at := query.Get(); ghosts == 0 {
			c.ghost, c.ghostAt = *ghost, *at
		}
	}
	c.haunted = ghosts > 0
	c.gazes.beginStep(c.haunted)
	if c.haunted != wasHaunted || c.ghost.BooedAt != booedAt {
		c.Announce(ghostTopic)
	}
	if ghosts > 1 {
		return errors.New("a house has room for one Ghost, and only the first counts; remove the others")
	}
	if strays := c.world.Query(c.placeless); strays.Next() {
		defer strays.Close()
		return fmt.Errorf("entity %d is a Key or a Ghost, and does not count until it has a Position",
			strays.Entity().ID())
	}
	return nil
}

// HangKeys makes a level's keys.
func (c *Context) HangKeys(l *level.Level) {
	keys := generic.NewMap2[Key, floor.Point](c.world)
	for _, hook := range l.Keys {
		keys.NewWith(&Key{Hook: hook}, &hook)
	}
}

// Begin makes a level's ghost, and starts the night.
func (c *Context) Begin(l *level.Level) {
	ghosts := generic.NewMap2[Ghost, floor.Point](c.world)
	ghosts.NewWith(&Ghost{Start: l.Ghost, Energy: MaxEnergy, SlammedAt: step.LongAgo, BooedAt: step.LongAgo}, &l.Ghost)
	*c.night = Night{Level: l, Dawn: int(l.Dawn * step.PerSecond / time.Second)}
}
