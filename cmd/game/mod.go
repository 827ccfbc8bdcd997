//go:build !js

package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/porta/porta/cmd/game/internal/mod"
)

func modCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "mod DIR",
		Short: "Copy the built-in trees, levels and puzzles into a folder, overwriting nothing",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New(`name one folder, as in "game mod mymod"`)
			}
			out := cmd.OutOrStdout()
			written, kept, err := mod.Copy(args[0])
			for _, path := range written {
				fmt.Fprintln(out, "wrote", path)
			}
			for _, path := range kept {
				fmt.Fprintln(out, "kept ", path)
			}
			if err == nil {
				fmt.Fprintln(out, "Run the game with --mod and this folder, then edit and save any of these files.")
			}
			return err
		},
	}
}
