package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"runtime"
	"runtime/pprof"
	"syscall"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/record"
	"github.com/porta/porta/cmd/game/internal/sim"
	"github.com/porta/porta/ecs"
)

type simFlags struct {
	crowdFlags
	frames                            int
	json, sweep                       bool
	mod, profile, cpuFile, memoryFile string
}

func simCommand() *cobra.Command {
	var f simFlags
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Run a crowd with no display and report what it cost",
		Example: `  game sim --agents 1000000
  game sim --tree Keeper --tree Warden --profile out
  game sim --sweep`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	f.register(flags)
	modFlag(flags, &f.mod)
	flags.IntVar(&f.frames, "frames", 600, "how many steps to take")
	flags.BoolVar(&f.json, "json", false, "print one JSON object instead of the report")
	flags.BoolVar(&f.sweep, "sweep", false, "try ever larger crowds, to find the largest that holds 60 steps a second")
	flags.StringVar(&f.profile, "profile", "", "write frames.csv, nodes.csv and tree.pprof into `DIR`")
	flags.StringVar(&f.cpuFile, "cpuprofile", "", "write a Go CPU profile to `FILE`")
	flags.StringVar(&f.memoryFile, "memprofile", "", "write a Go heap profile to `FILE`")
	return cmd
}

func (f *simFlags) run(cmd *cobra.Command) (err error) {
	if err := cmp.Or(f.check(), inRange("frames", f.frames, 1, math.MaxInt32/2)); err != nil {
		return err
	}
	for _, flag := range []string{"agents", "frames", "profile"} {
		if f.sweep && cmd.Flags().Changed(flag) {
			return fmt.Errorf("--sweep makes many runs of its own choosing, so it cannot take --%s", flag)
		}
	}
	if f.sweep {
		f.Agents = 0
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the program at once.

	assets, err := mod.OpenLive(f.mod)
	if err != nil {
		return err
	}
	defer assets.Close()
	s, err := sim.New(sim.Options{Assets: assets, Crowd: f.Crowd}, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	defer s.World().Close()
	var folder *record.Folder
	if f.profile != "" {
		if folder, err = record.Create(f.profile); err != nil {
			return err
		}
	}
	finish, err := startGoProfiles(f.cpuFile, f.memoryFile)
	if err != nil {
		return err
	}
	if f.sweep {
		err = f.runSweep(ctx, cmd.OutOrStdout(), s)
	} else {
		err = f.runOnce(ctx, cmd, s, folder)
	}
	if err = errors.Join(err, finish()); err == nil && ctx.Err() != nil {
		return errInterrupted{}
	}
	return err
}

func (f *simFlags) runOnce(ctx context.Context, cmd *cobra.Command, s *sim.Sim, folder *record.Folder) (err error) {
	if folder != nil || !f.json {
		s.World().Watch(&ecs.Watch{})
	}
	bar := progressbar.NewOptions(f.frames, progressbar.OptionSetWriter(cmd.ErrOrStderr()), progressbar.OptionSetVisibility(isTerminal(cmd.ErrOrStderr())),
		progressbar.OptionShowCount(), progressbar.OptionSetDescription("frames"), progressbar.OptionClearOnFinish())
	report := s.Run(ctx, f.frames, folder, func(done int) { _ = bar.Set(done) }) // A bar that cannot be drawn is no loss.
	_ = bar.Finish()
	if folder != nil {
		err = folder.Close(s.World().Profiles())
	}
	if f.json {
		return errors.Join(err, json.NewEncoder(cmd.OutOrStdout()).Encode(report))
	}
	return errors.Join(err, report.Write(cmd.OutOrStdout()))
}

func (f *simFlags) runSweep(ctx context.Context, out io.Writer, s *sim.Sim) error {
	if !f.json {
		_, err := s.Sweep(ctx, out)
		return err
	}
	sweep, err := s.Sweep(ctx, io.Discard)
	if err != nil {
		return err
	}
	return json.NewEncoder(out).Encode(sweep)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// startGoProfiles opens the files that have names, and returns what finishes them.
func startGoProfiles(cpuPath, memoryPath string) (finish func() error, err error) {
	var cpu, memory *os.File
	if memoryPath != "" {
		if memory, err = os.Create(memoryPath); err != nil {
			return nil, fmt.Errorf("cannot write --memprofile: %w", err)
		}
	}
	if cpuPath != "" {
		if cpu, err = os.Create(cpuPath); err == nil {
			err = pprof.StartCPUProfile(cpu)
		}
		if err != nil {
			memory.Close()
			return nil, fmt.Errorf("cannot write --cpuprofile: %w", err)
		}
	}
	return func() (err error) {
		if cpu != nil {
			pprof.StopCPUProfile()
			err = cpu.Close()
		}
		if memory != nil {
			runtime.GC() // The heap profile is as of the last collection.
			err = errors.Join(err, pprof.WriteHeapProfile(memory), memory.Close())
		}
		return err
	}, nil
}
