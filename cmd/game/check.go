package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/treecmd"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
)

func checkCommand() *cobra.Command {
	var modDir string
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Report every fault of tree files, and of level files (.txt)",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return errors.New(`name the files to check, as in "game check mymod/trees/keeper.xml"`)
			}
			var problems diag.Problems
			for _, path := range paths {
				err := checkFile(path, modDir)
				if problems.Merge(err); err == nil {
					fmt.Fprintln(cmd.OutOrStdout(), path+": ok")
				}
			}
			return problems.Err()
		},
	}
	cmd.Flags().StringVar(&modDir, "mod", "", "the mod `DIR` whose trees a level may use (default the mod that the level is in)")
	return cmd
}

func checkFile(path, modDir string) error {
	if !strings.EqualFold(filepath.Ext(path), level.Extension) {
		return treecmd.CheckFile[ecs.Agent](path, assets.FS(), ecs.NewWorld(ecs.Config{Workers: 1}).Leaves()...)
	}
	folder := filepath.Dir(path)
	if whole, err := filepath.Abs(folder); modDir == "" && err == nil && filepath.Base(whole) == level.Dir {
		modDir = filepath.Join(folder, "..")
	}
	data, err := mod.Open(modDir)
	if err != nil {
		return err
	}
	defer data.Close()
	var problems diag.Problems
	checkTree := func(string) error { return nil } // If the trees are broken, the level's other faults still show.
	world, err := data.NewWorld(ecs.Config{Workers: 1})
	if problems.Merge(err); err == nil {
		checkTree = world.CheckTree
	}
	_, err = level.LoadAs(os.DirFS(folder), filepath.Base(path), path, checkTree)
	problems.Merge(err)
	return problems.Err()
}
