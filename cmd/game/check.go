//go:build !js

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/treecmd"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
)

func checkCommand() *cobra.Command {
	var strict bool
	var modelPaths []string
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Report every fault of tree files, Groot2 projects, levels and puzzles (.txt) or whole mod folders",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return errors.New(`name the files to check, as in "game check mymod/trees/keeper.xml"`)
			}
			model, err := readModels(modelPaths)
			if err != nil {
				return err
			}
			var problems diag.Problems
			for _, path := range paths {
				var f findings
				if model != nil {
					f.checkAgainst(model, path)
				} else {
					f.check(path)
				}
				if strict {
					f.faults, f.warnings = append(f.faults, f.warnings...), nil
				}
				f.print(cmd.OutOrStdout(), path)
				problems = append(problems, f.faults...)
			}
			return problems.Err()
		},
	}
	cmd.Flags().BoolVar(&strict, "strict", false, "count warnings as faults")
	cmd.Flags().StringArrayVar(&modelPaths, "model", nil,
		"check trees against the TreeNodesModel in `FILE`, of another game; repeat it for several")
	return cmd
}

// findings are what a check of one path has found.
type findings struct {
	faults, warnings diag.Problems
	unread           []string
}

// print leaves the faults for the command's error.
func (f *findings) print(out io.Writer, path string) {
	for _, line := range f.unread {
		fmt.Fprintln(out, line)
	}
	if len(f.warnings) > 0 {
		fmt.Fprintln(out, f.warnings.AsWarnings())
	}
	switch {
	case len(f.faults) > 0:
	case len(f.warnings) > 0:
		fmt.Fprintf(out, "%s: loads, with %s\n", path, english.Plural(len(f.warnings), "warning", ""))
	default:
		fmt.Fprintln(out, path+": ok")
	}
}

func (f *findings) check(path string) {
	info, err := os.Stat(path)
	extension := strings.ToLower(filepath.Ext(path))
	levelsMod, _, inLevels := mod.Of(path, level.Dir)
	switch {
	case err == nil && info.IsDir():
		f.checkMod(path)
	case inPuzzles(path):
		f.checkPuzzle(path)
	case extension == level.Extension:
		_, world := f.openMod(levelsMod)
		_, err := mod.LoadLevel(os.DirFS(filepath.Dir(path)), filepath.Base(path), path, world)
		f.faults.Merge(err)
	case inLevels && extension != ".xml" && extension != ".btproj":
		f.faults.Add(diag.Pos{}, "%s: a level's name has to end in %s", path, level.Extension)
	default:
		f.checkTrees(path)
	}
}

// openMod notes the faults of a mod's trees, and then returns no world. An empty dir is no mod.
func (f *findings) openMod(dir string) (assets *mod.Assets, world *ecs.World) {
	assets, err := mod.Open(dir)
	if err == nil {
		world, err = assets.NewWorld(ecs.Config{Workers: 1})
	}
	f.faults.Merge(err)
	return assets, world
}

func (f *findings) checkMod(dir string) {
	whole, _ := filepath.Abs(dir) // It fails only if there is no working folder, which opening the mod reports.
	if mod.IsAssetFolder(filepath.Base(whole)) {
		dir = filepath.Join(dir, "..")
	}
	assets, world := f.openMod(dir)
	if assets == nil {
		return
	}
	names, err := level.Names(assets.FS)
	if err != nil {
		f.faults.Add(diag.Pos{}, "cannot read the folder %s: %v", assets.Locate(level.Dir), files.Cause(err))
	}
	for _, name := range names {
		_, err := assets.LoadLevel(level.Path(name), world)
		f.faults.Merge(err)
	}
	_, err = assets.Puzzles()
	f.faults.Merge(err)
	if world != nil {
		unread, _ := assets.Unread(world.Trees.Library().Files) // The load has passed the same test.
		f.warnings, f.unread = assets.Warnings, unread.Others
	}
}

// checkTrees checks a tree file, and then its mod, where it may clash with another file
// or break a built-in one. The faults that the mod's other files have of their own are not its concern.
func (f *findings) checkTrees(path string) {
	source, err := treecmd.Source(path)
	if err == nil {
		f.warnings, err = btxml.Review[ecs.Agent](source, gameLeaves()...)
	}
	f.faults.Merge(err)
	dir, _, inMod := mod.Of(path, ecs.TreeDir)
	if err != nil || !inMod {
		return
	}
	var whole findings
	assets, _ := whole.openMod(dir)
	if assets == nil {
		return
	}
	own := assets.Locate(source.Path)
	for _, problem := range whole.faults {
		_, missing := os.Stat(problem.Pos.File) // If so, it is built in.
		if missing != nil && problem.Pos.File != "" || strings.Contains(problem.Error(), own) {
			f.faults = append(f.faults, problem)
		}
	}
	for _, warning := range assets.Warnings {
		if warning.Pos == diag.Start(own) { // It is not read.
			f.warnings = append(f.warnings, warning)
		}
	}
}
