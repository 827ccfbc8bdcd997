//go:build !js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/scene"
	"github.com/porta/porta/ecs/classic"
)

func classicCommand() *cobra.Command {
	var (
		options  classic.Options
		language string
		inWindow bool
		window   windowFlags
	)
	cmd := &cobra.Command{
		Use:   "classic",
		Short: "Run the article's example: one agent, one door, narrated",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			options.Language, err = classic.ParseLanguage(language)
			if err := cmp.Or(err, inRange("steps", options.Steps, 0, classic.MaxSteps), window.check(cmd)); err != nil {
				return err
			}
			if inWindow || window.screenshot != "" {
				return window.open(cmd, scene.Classic(options))
			}
			if window.profile != "" {
				return errors.New("--profile goes with --window")
			}
			return narrate(cmd.OutOrStdout(), window.mods, options)
		},
	}
	cmd.Flags().IntVar(&options.Steps, "steps", classic.DefaultSteps, "how far the agent starts from the door")
	cmd.Flags().BoolVar(&options.Open, "open", false, "start with the door open")
	cmd.Flags().StringVar(&language, "lang", "en", "the language of the narration: en or it")
	cmd.Flags().BoolVar(&inWindow, "window", false, "show it on screen, a tick at a time")
	window.register(cmd.Flags())
	return cmd
}

func narrate(out io.Writer, mods []string, options classic.Options) error {
	assets, err := mod.Open(mods...)
	if err != nil {
		return err
	}
	story, err := classic.New(assets.FS, options)
	if err != nil {
		return err
	}
	const patience = 10 * classic.MaxSteps // A modded tree may never succeed.
	for range patience {
		tick, err := story.Tick()
		for _, line := range tick.Lines {
			fmt.Fprintln(out, line.Text)
		}
		if tick.Done || err != nil {
			return err
		}
		fmt.Fprintln(out, "---")
	}
	return fmt.Errorf("the tree has not succeeded in %d ticks", patience)
}
