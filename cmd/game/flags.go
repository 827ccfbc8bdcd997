//go:build !js

package main

import (
	"fmt"
	"math"
	"path/filepath"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const (
	maxWorkers = 256
	// Components keep steps in 32 bits, and add times to them.
	maxFrames = math.MaxInt32 / 2
)

func workersFlag(flags *pflag.FlagSet, workers *int) {
	flags.IntVar(workers, "workers", 0, "goroutines that share a step (default one for each core)")
}

// checkFiles refuses what would lose a file, or quietly write none.
func checkFiles(cmd *cobra.Command) error {
	path := func(flag string) string {
		value, _ := cmd.Flags().GetString(flag) // A command without the flag has no such file.
		return value
	}
	for _, flag := range []string{"save", "load", "record", "dump"} {
		if cmd.Flags().Changed(flag) && path(flag) == "" {
			return fmt.Errorf("--%s needs a file's name", flag)
		}
	}
	for _, flag := range []string{"record", "dump"} {
		if path(flag) != "" && filepath.Clean(path(flag)) == filepath.Clean(path("load")) {
			return fmt.Errorf("--%s would write over the save %s; give it a file of its own", flag, path("load"))
		}
	}
	return nil
}

func recordFlag(flags *pflag.FlagSet, path *string) {
	flags.StringVar(path, "record", "", "record the run in `FILE`, for \"game replay\"")
}

func inRange(flag string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("--%s must be from %d to %s, not %d", flag, least, humanize.Comma(int64(most)), value)
	}
	return nil
}

func modFlag(flags *pflag.FlagSet, dirs *[]string) {
	flags.StringArrayVar(dirs, "mod", nil,
		"lay the folder `DIR` over the built-in trees and levels, and reload it when it is saved; "+
			"repeat it to lay one over another")
}
