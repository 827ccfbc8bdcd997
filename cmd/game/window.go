//go:build !js

package main

import (
	"cmp"
	"errors"
	"os/signal"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/progress"
	"github.com/porta/porta/cmd/game/internal/scene"
)

func playCommand() *cobra.Command {
	var window windowFlags
	var level, puzzle string
	var saved crowdFlags
	cmd := &cobra.Command{
		Use:   "game",
		Short: "Porta: haunt a house whose keepers think with behaviour trees",
		Long: "Porta: haunt a house whose keepers think with behaviour trees.\n" +
			"With no command, it opens the game's window.",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if saved.Saved.Path != "" {
				return window.open(cmd, scene.Crowd(saved.Crowd))
			}
			if cmd.Flags().Changed("level") {
				return window.open(cmd, scene.Level(level))
			}
			if cmd.Flags().Changed("puzzle") {
				return window.open(cmd, scene.Puzzle(puzzle))
			}
			return window.open(cmd, scene.Menu())
		},
	}
	cmd.Flags().StringVar(&level, "level", "", "start the level `NAME` directly, as in lodge")
	cmd.Flags().StringVar(&puzzle, "puzzle", "", "open the puzzle `NAME` directly, as in 1 or plan-b")
	saved.loadFlag(cmd)
	recordFlag(cmd.Flags(), &window.record)
	for _, other := range []string{"level", "load", "record"} {
		cmd.MarkFlagsMutuallyExclusive("puzzle", other)
	}
	window.register(cmd.Flags())
	return cmd
}

func crowdCommand() *cobra.Command {
	var window windowFlags
	var crowd crowdFlags
	cmd := &cobra.Command{
		Use:   "crowd",
		Short: "Open a window on a crowd of any size",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := crowd.check(); err != nil {
				return err
			}
			return window.open(cmd, scene.Crowd(crowd.Crowd))
		},
	}
	crowd.register(cmd.Flags())
	crowd.loadFlag(cmd)
	recordFlag(cmd.Flags(), &window.record)
	window.register(cmd.Flags())
	return cmd
}

// windowFlags are what every command that opens the window takes.
type windowFlags struct {
	mods                        []string
	screenshot, profile, record string
	frames                      int
}

func (f *windowFlags) register(flags *pflag.FlagSet) {
	modFlag(flags, &f.mods)
	f.registerPictures(flags)
}

func (f *windowFlags) registerPictures(flags *pflag.FlagSet) {
	flags.StringVar(&f.screenshot, "screenshot", "", "take --frames steps, save the picture as `FILE.png` and exit")
	flags.IntVar(&f.frames, "frames", 1, "the steps to take before --screenshot")
	flags.StringVar(&f.profile, "profile", "",
		"the `DIR` that the window's export key writes to (default a new folder each time)")
}

func (f *windowFlags) check(cmd *cobra.Command) error {
	if cmd.Flags().Changed("frames") && f.screenshot == "" {
		return errors.New(`--frames goes with --screenshot; to take steps with no window, use "game sim"`)
	}
	return cmp.Or(inRange("frames", f.frames, 0, maxFrames), checkFiles(cmd))
}

func (f *windowFlags) open(cmd *cobra.Command, first scene.Opener) error {
	if err := f.check(cmd); err != nil {
		return err
	}
	assets, err := mod.Open(f.mods...)
	if err != nil {
		return err
	}
	var interrupt <-chan struct{}
	if f.record != "" { // So that Ctrl-C does not lose the recording.
		ctx, stop := signal.NotifyContext(cmd.Context(), endingSignals()...)
		defer stop()
		interrupt = ctx.Done()
	}
	return scene.Run(scene.Options{
		Assets: assets, Store: progress.UserStore(), PuzzleStore: progress.PuzzleStore(),
		ProfileDir: f.profile, Record: f.record, Screenshot: f.screenshot, Frames: f.frames, Interrupt: interrupt,
	}, first)
}
