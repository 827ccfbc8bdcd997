//go:build !js

package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/scene"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/replay"
)

type replayFlags struct {
	window       windowFlags
	verify, json bool
	workers      int
}

func replayCommand() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Show a run that --record wrote, or check that it still goes the same way",
		Example: `  game sim --record run.porta
  game replay run.porta
  game replay run.porta --verify`,
		Args: cobra.ExactArgs(1),
		RunE: f.run,
	}
	cmd.Flags().BoolVar(&f.verify, "verify", false,
		"use no display; print the final state_hash, or exit 1 with the first step that differs")
	cmd.Flags().BoolVar(&f.json, "json", false, "with --verify, print one JSON object")
	workersFlag(cmd.Flags(), &f.workers)
	f.window.registerPictures(cmd.Flags())
	return cmd
}

func (f *replayFlags) run(cmd *cobra.Command, args []string) error {
	if f.json && !f.verify {
		return errors.New("--json goes with --verify")
	}
	if err := inRange("workers", f.workers, 0, maxWorkers); err != nil {
		return err
	}
	recording, err := mod.ReadRecording(args[0])
	if err != nil {
		return err
	}
	if !f.verify {
		return f.window.open(cmd, scene.Replay(recording, f.workers))
	}
	if err := f.check(cmd, recording); err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	return nil
}

func (f *replayFlags) check(cmd *cobra.Command, recording *replay.Recording) error {
	world := ecs.NewWorld(ecs.Config{Workers: f.workers})
	defer world.Close()
	player, err := recording.Start(world)
	if err != nil {
		return err
	}
	player.Verify = true
	if err := player.Finish(); err != nil {
		return err
	}
	result := struct {
		Frames    int    `json:"frames"`
		StateHash string `json:"state_hash"`
	}{recording.Last - recording.First, world.Hash()}
	if f.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	}
	const format = "All %d steps are as recorded.\nstate_hash %s\n"
	_, err = fmt.Fprintf(cmd.OutOrStdout(), format, result.Frames, result.StateHash)
	return err
}
