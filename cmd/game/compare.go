//go:build !js

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/sim"
	"github.com/porta/porta/ecs"
)

type compareFlags struct {
	runFlags
	seeds            int
	maxCost, minOpen float64
}

func compareCommand() *cobra.Command {
	var f compareFlags
	cmd := &cobra.Command{
		Use:   "compare A B",
		Short: "Tell whether tree or mod B is better than A, in cost and in outcome",
		Long: `Run two trees, or two mod folders, in turns on the same seeds, and show B against A.
A tree that does nothing is the cheapest, so outcomes stand beside the cost.`,
		Example: `  game compare Keeper Warden
  game compare Keeper Fussy --mod slow
  game compare old new --max-cost 1.1 --min-open 0.98`,
		RunE: f.runCompare,
	}
	f.register(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.seeds, "seeds", 5, "how many seeds to run, from --seed on")
	flags.Float64Var(&f.maxCost, "max-cost", 0, "exit with 1 if B's AI time is more than `R` times A's")
	flags.Float64Var(&f.minOpen, "min-open", 0, "exit with 1 if B keeps less than `R` times as many doors open as A")
	return cmd
}

func (f *compareFlags) runCompare(cmd *cobra.Command, args []string) error {
	if len(args) != 2 {
		return errors.New(`name two trees or two mod folders, as in "game compare Keeper Warden"`)
	}
	const mostSeeds = 1000
	if err := cmp.Or(f.check(cmd, sim.MaxComparedFrames), inRange("seeds", f.seeds, 2, mostSeeds)); err != nil {
		return err
	}
	if !(f.maxCost >= 0 && f.minOpen >= 0) {
		return errors.New("--max-cost and --min-open are ratios, such as 1.1, and cannot be negative")
	}
	contest := sim.Contest{
		Names: [2]string(args), Frames: f.frames, Seeds: f.seeds, Profile: f.profile,
		Notices: &sim.Notices{Out: cmd.ErrOrStderr()},
	}
	if err := f.setSides(&contest); err != nil {
		return err
	}
	var result *sim.Comparison
	err := f.run(cmd, func(ctx context.Context) (_ printable, err error) {
		bar := newBar(cmd, contest.Steps())
		defer bar.Finish()
		contest.Progress = func(steps int) { _ = bar.Add(steps) } // A bar that cannot be drawn is no loss.
		result, err = sim.Compare(ctx, contest)
		if result == nil {
			return nil, err
		}
		return result, err
	})
	if err != nil {
		return err
	}
	return f.gate(cmd, result)
}

// setSides takes each name for a tree's ID, or else for a folder. A folder that is
// set against a tree runs that tree.
func (f *compareFlags) setSides(c *sim.Contest) error {
	shared, err := mod.Open(f.mods...)
	if err != nil {
		return err
	}
	world, err := shared.NewWorld(ecs.Config{Workers: 1})
	if err != nil {
		return err
	}
	var isTree [2]bool
	for i, name := range c.Names {
		info, statErr := os.Stat(name)
		noTree := world.Trees.Check(name)
		isTree[i] = noTree == nil
		if noTree != nil && (statErr != nil || !info.IsDir()) {
			return fmt.Errorf("%s is not a mod folder, and %w", name, noTree)
		}
	}
	if (isTree[0] || isTree[1]) && len(f.Trees) > 0 {
		return errors.New("--tree goes with two mod folders; A and B already name the trees")
	}
	if !isTree[0] && !isTree[1] && len(f.Trees) == 0 && f.Level == "" {
		fmt.Fprintf(c.Notices.Out, "Both mods run the tree %s; choose another with --tree.\n", ecs.DefaultTree)
	}
	for i, name := range c.Names {
		side := sim.Options{Assets: shared, Crowd: f.Crowd}
		if isTree[i] {
			side.Trees = []string{name}
		} else if isTree[1-i] {
			side.Trees = []string{c.Names[1-i]}
		}
		if !isTree[i] {
			side.Assets, err = mod.Open(append(slices.Clone(f.mods), name)...)
			if err != nil {
				return err
			}
		}
		c.Sides[i] = side
	}
	return nil
}

func (f *compareFlags) gate(cmd *cobra.Command, c *sim.Comparison) (err error) {
	cost := c.CostRatio
	if c.Identical { // Any other ratio is noise.
		cost = 1
	}
	if cmd.Flags().Changed("max-cost") && cost > f.maxCost {
		err = fmt.Errorf("the AI time of B is %.3f times that of A, past --max-cost %g", cost, f.maxCost)
	}
	if c.OpenRatio < f.minOpen {
		const format = "the doors are open %.3f times as much with B as with A, short of --min-open %g"
		err = errors.Join(err, fmt.Errorf(format, c.OpenRatio, f.minOpen))
	}
	return err
}
