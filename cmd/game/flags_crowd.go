//go:build !js

package main

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/scene"
	"github.com/porta/porta/ecs"
)

// crowdFlags are what sim and crowd share.
type crowdFlags struct{ mod.Crowd }

func (c *crowdFlags) register(flags *pflag.FlagSet) {
	flags.IntVar(&c.Agents, "agents", scene.DefaultCrowd, "how many agents, up to "+humanize.Comma(ecs.MaxAgents))
	flags.StringArrayVar(&c.Trees, "tree", nil,
		"the `ID` of the agents' tree; repeat it for a mixed crowd (default "+ecs.DefaultTree+")")
	flags.DurationVar(&c.Budget, "budget", 0,
		"stop thinking after this long in each step, as in 2ms, and go on in the next; makes a run unrepeatable")
	flags.Uint64Var(&c.World.Seed, "seed", 1, "decides the building and all that happens in it")
	workersFlag(flags, &c.World.Workers)
	flags.Float64Var(&c.World.SlamRate, "slam-rate", ecs.DefaultSlamRate,
		"how often the draught tries each door, in slams a second")
	c.sleepFlag(flags, "no-sleep", ai.NeverSleep, "tick every agent in every step, which changes nothing but speed")
	c.sleepFlag(flags, "check-sleep", ai.CheckSleep,
		"tick every agent, and report any leaf that would wrongly have let one sleep")
}

// loadFlag is for a command that runs one world.
func (c *crowdFlags) loadFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&c.Saved.Path, "load", "", "go on from the world that --save wrote to `FILE`")
	c.Saved.Given, c.Saved.Tell = cmd.Flags().Changed, func(changes string) { cmd.PrintErrln(changes) }
}

func (c *crowdFlags) sleepFlag(flags *pflag.FlagSet, name string, mode ai.SleepMode, usage string) {
	flags.BoolFunc(name, usage, func(text string) error {
		on, err := strconv.ParseBool(text)
		if on {
			c.World.Sleep = max(c.World.Sleep, mode) // Checking ticks everyone too.
		}
		return err
	})
}

func (c *crowdFlags) check() error {
	if c.Budget < 0 {
		return fmt.Errorf("--budget cannot be negative, and is %v", c.Budget)
	}
	if rate := c.World.SlamRate; !(rate >= 0 && rate <= ecs.MaxSlamRate) {
		return fmt.Errorf("--slam-rate must be from 0 to %d, not %v", ecs.MaxSlamRate, rate)
	}
	return cmp.Or(inRange("agents", c.Agents, 0, ecs.MaxAgents), inRange("workers", c.World.Workers, 0, maxWorkers))
}
