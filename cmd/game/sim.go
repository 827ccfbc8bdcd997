//go:build !js

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/session"
	"github.com/porta/porta/cmd/game/internal/sim"
	"github.com/porta/porta/ecs"
)

type simFlags struct {
	runFlags
	dump, save, record string
	sweep              string // The ceiling, or a bool's text.
}

func simCommand() *cobra.Command {
	var f simFlags
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Run a crowd or a level with no display, and report its cost and outcomes",
		Example: `  game sim --agents 1000000
  game sim --tree Keeper --tree Warden --profile out
  game sim --level night-watch
  game sim --sweep 200000`,
		RunE: f.runSim,
	}
	f.register(cmd)
	cmd.Flags().StringVar(&f.sweep, "sweep", "",
		"try ever larger crowds, up to `N` if that is given, to find the largest that holds 60 steps a second")
	cmd.Flags().StringVar(&f.dump, "dump", "", "write each agent's final id, x, y, tree and activity to `FILE.csv`")
	cmd.Flags().StringVar(&f.save, "save", "", "save the world at the end, in `FILE`")
	f.loadFlag(cmd)
	recordFlag(cmd.Flags(), &f.record)
	cmd.Flags().Lookup("sweep").NoOptDefVal = strconv.Itoa(ecs.MaxAgents)
	return cmd
}

// ceiling is the largest crowd that a sweep may try, or zero for no sweep.
func (f *simFlags) ceiling(cmd *cobra.Command, args []string) (int, error) {
	if f.sweep != "" && len(args) == 1 { // A flag whose value is optional leaves "--sweep N" as an argument.
		f.sweep, args = args[0], nil
	}
	if err := cobra.NoArgs(cmd, args); err != nil || f.sweep == "" || f.sweep == "false" {
		return 0, err
	}
	for _, flag := range []string{"agents", "frames", "profile", "level", "dump", "save", "load", "record"} {
		if cmd.Flags().Changed(flag) {
			return 0, fmt.Errorf("--sweep makes many runs of its own choosing, so it cannot take --%s; "+
				"give it a ceiling with --sweep N", flag)
		}
	}
	if f.sweep == "true" {
		return ecs.MaxAgents, nil
	}
	ceiling, err := strconv.Atoi(f.sweep)
	if err != nil {
		return 0, fmt.Errorf("--sweep takes the largest crowd to try, and %q is not a whole number", f.sweep)
	}
	return ceiling, inRange("sweep", ceiling, 1, ecs.MaxAgents)
}

func (f *simFlags) runSim(cmd *cobra.Command, args []string) error {
	ceiling, err := f.ceiling(cmd, args)
	err = errors.Join(err, f.check(cmd, maxFrames), checkFiles(cmd))
	if err != nil {
		return err
	}
	if ceiling > 0 {
		f.Agents = 0
	}
	assets, err := mod.Open(f.mods...)
	if err != nil {
		return err
	}
	s, err := sim.New(sim.Options{Assets: assets, Crowd: f.Crowd}, &sim.Notices{Out: cmd.ErrOrStderr()})
	if err != nil {
		return err
	}
	defer s.World.Close()
	err = f.run(cmd, func(ctx context.Context) (printable, error) {
		if ceiling > 0 {
			return f.runSweep(ctx, cmd.OutOrStdout(), s, ceiling)
		}
		return f.runOnce(ctx, cmd, s)
	})
	if err != nil {
		return err
	}
	return s.Faults()
}

func (f *simFlags) runOnce(ctx context.Context, cmd *cobra.Command, s *sim.Sim) (_ printable, err error) {
	var folder *profile.Folder
	if f.profile != "" {
		folder, err = profile.CreateFolder(f.profile, session.Stages())
		if err != nil {
			return nil, err
		}
		defer folder.Discard()
	}
	atEnd, err := f.createFiles(s)
	defer atEnd.discard()
	if err != nil {
		return nil, err
	}
	if folder != nil || !f.json {
		s.Profile()
	}
	bar := newBar(cmd, f.frames)
	showProgress := func(done int) { _ = bar.Set(done) } // A bar that cannot be drawn is no loss.
	report := s.Run(ctx, f.frames, folder, showProgress)
	_ = bar.Finish()
	if folder != nil {
		err = folder.Finish(s.Profiles...)
	}
	return report, errors.Join(err, atEnd.finish())
}

func (f *simFlags) runSweep(ctx context.Context, table io.Writer, s *sim.Sim, ceiling int) (printable, error) {
	if f.json {
		table = io.Discard
	}
	sweep, err := s.Sweep(ctx, ceiling, table)
	if err != nil {
		return nil, err
	}
	return sweep, nil
}
