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
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "Report every fault of tree files, level files (.txt) or whole mod folders",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return errors.New(`name the files to check, as in "game check mymod/trees/keeper.xml"`)
			}
			var problems diag.Problems
			for _, path := range paths {
				err := check(path)
				if problems.Merge(err); err == nil {
					fmt.Fprintln(cmd.OutOrStdout(), path+": ok")
				}
			}
			return problems.Err()
		},
	}
}

func check(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return checkMod(path)
	}
	modDir := modAbove(path, level.Dir)
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case extension == level.Extension:
		return inMod(modDir, func(_ *mod.Assets, checkTree level.TreeCheck) error {
			_, err := level.LoadAs(os.DirFS(filepath.Dir(path)), filepath.Base(path), path, checkTree)
			return err
		})
	case modDir != "" && extension != ".xml":
		return fmt.Errorf("%s: a level's name has to end in %s", path, level.Extension)
	}
	return checkTrees(path)
}

// modAbove is the mod that a file is part of, if it is in the mod's folder of that name.
func modAbove(path, folder string) string {
	if whole, err := filepath.Abs(filepath.Dir(path)); err != nil || filepath.Base(whole) != folder {
		return ""
	}
	return filepath.Join(filepath.Dir(path), "..")
}

// inMod reports the faults of a mod's trees, and those that another check finds.
func inMod(dir string, also func(*mod.Assets, level.TreeCheck) error) error {
	data, err := mod.Open(dir)
	if err != nil {
		return err
	}
	defer data.Close()
	var problems diag.Problems
	checkTree := func(string) error { return nil } // If the trees are broken, a level's other faults still show.
	world, err := data.NewWorld(ecs.Config{Workers: 1})
	if problems.Merge(err); err == nil {
		checkTree = world.CheckTree
	}
	problems.Merge(also(data, checkTree))
	return problems.Err()
}

func checkMod(dir string) error {
	if filepath.Base(dir) == ecs.TreeDir || filepath.Base(dir) == level.Dir {
		dir = filepath.Join(dir, "..")
	}
	return inMod(dir, func(data *mod.Assets, checkTree level.TreeCheck) error {
		var problems diag.Problems
		names, err := level.Names(data.FS)
		problems.Merge(err)
		for _, name := range names {
			_, err := level.LoadAs(data.FS, level.Path(name), data.Locate(level.Path(name)), checkTree)
			problems.Merge(err)
		}
		return problems.Err()
	})
}

// checkTrees checks a tree file by itself, and then as part of its mod, where it
// may clash with another file or break a built-in one. The faults that the mod's
// other files have of their own are not its concern.
func checkTrees(path string) error {
	err := treecmd.CheckFile[ecs.Agent](path, assets.FS(), ecs.NewWorld(ecs.Config{Workers: 1}).Leaves()...)
	dir := modAbove(path, ecs.TreeDir)
	if err != nil || dir == "" {
		return err
	}
	all, _ := errors.AsType[diag.Problems](inMod(dir, func(*mod.Assets, level.TreeCheck) error { return nil }))
	var caused diag.Problems
	for _, problem := range all {
		_, missing := os.Stat(problem.Pos.File) // If so, it is built in.
		if missing != nil || strings.Contains(problem.Error(), filepath.Clean(path)+":") {
			caused = append(caused, problem)
		}
	}
	return caused.Err()
}
