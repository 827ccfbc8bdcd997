//go:build !js

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/signal"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// runFlags are what sim and compare share.
type runFlags struct {
	crowdFlags
	mods                         []string
	frames                       int
	json                         bool
	profile, cpuFile, memoryFile string
}

func (f *runFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	f.crowdFlags.register(flags)
	modFlag(flags, &f.mods)
	flags.StringVar(&f.Level, "level", "",
		"run the keepers of the level `NAME` instead of a crowd; any --tree replaces theirs")
	flags.IntVar(&f.frames, "frames", 600, "how many steps to take")
	flags.BoolVar(&f.json, "json", false, "print one JSON object instead of the report")
	flags.StringVar(&f.profile, "profile", "", "write frames.csv, nodes.csv and tree.pprof into `DIR`")
	flags.StringVar(&f.cpuFile, "cpuprofile", "", "write a Go CPU profile to `FILE`")
	flags.StringVar(&f.memoryFile, "memprofile", "", "write a Go heap profile to `FILE`")
}

func (f *runFlags) check(cmd *cobra.Command, mostFrames int) error {
	switch changed := cmd.Flags().Changed; {
	case changed("level") && changed("agents"):
		return errors.New("--level has keepers of its own, so it cannot take --agents")
	case changed("level") && f.Level == "":
		return errors.New("--level needs a level's name or number")
	}
	return cmp.Or(f.crowdFlags.check(), inRange("frames", f.frames, 1, mostFrames))
}

// run calls work, which ends early if its context does, under any Go profiles that
// were asked for. It prints the result once all files are in place.
func (f *runFlags) run(cmd *cobra.Command, work func(context.Context) (result printable, err error)) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), endingSignals()...)
	defer stop()
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the program at once.

	if f.profile != "" { // First, since Go's profiles may be meant to go in it.
		_ = os.MkdirAll(f.profile, 0o777) // Opening the files in it reports a failure.
	}
	profiles, err := startGoProfiles(f.cpuFile, f.memoryFile)
	defer profiles.discard()
	if err != nil {
		return err
	}
	result, err := work(ctx)
	if result != nil {
		err = errors.Join(err, profiles.finish(), f.print(cmd.OutOrStdout(), result))
	}
	if ctx.Err() != nil && (err == nil || errors.Is(err, context.Canceled)) {
		return errInterrupted{}
	}
	return err
}

type printable interface{ Write(io.Writer) error }

func (f *runFlags) print(out io.Writer, result printable) error {
	if f.json {
		return json.NewEncoder(out).Encode(result)
	}
	return result.Write(out)
}

func newBar(cmd *cobra.Command, steps int) *progressbar.ProgressBar {
	file, isFile := cmd.ErrOrStderr().(*os.File)
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(cmd.ErrOrStderr()),
		progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionShowCount(), progressbar.OptionSetDescription("frames"), progressbar.OptionClearOnFinish())
}
