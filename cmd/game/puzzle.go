//go:build !js

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/ecs/puzzle"
)

type puzzleFlags struct {
	list, start bool
	solution    string
	hints       int
	mods        []string
}

func puzzleCommand() *cobra.Command {
	var f puzzleFlags
	cmd := &cobra.Command{
		Use:     "puzzle [NAME]",
		Short:   "List the puzzles, read one, or try a solution to it",
		Example: "  game puzzle --list\n  game puzzle 1 --start > mine.xml\n  game puzzle 1 --solution mine.xml",
		Args:    cobra.MaximumNArgs(1),
		RunE:    f.run,
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.list, "list", false, "print a line for each puzzle, its name first")
	flags.StringVar(&f.solution, "solution", "",
		"try the main tree of `FILE`, print its score, and exit 1 unless it solves the puzzle")
	flags.BoolVar(&f.start, "start", false, "print the starting tree")
	flags.IntVar(&f.hints, "hints", 0, "print the story with the first `N` hints")
	modFlag(flags, &f.mods)
	cmd.MarkFlagsMutuallyExclusive("list", "solution", "start", "hints")
	return cmd
}

func (f *puzzleFlags) run(cmd *cobra.Command, names []string) error {
	if f.list == (len(names) > 0) {
		return errors.New(`either name a puzzle, as in "game puzzle 1", or ask for "game puzzle --list"`)
	}
	assets, err := mod.Open(f.mods...)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	if f.list {
		return listPuzzles(out, assets)
	}
	p, err := assets.FindPuzzle(names[0])
	switch {
	case err != nil:
	case cmd.Flags().Changed("solution"):
		err = trySolution(out, p, f.solution)
	case f.start:
		_, err = out.Write(p.Starting.XML)
	case f.hints < 0:
		err = fmt.Errorf("--hints cannot be negative, and is %d", f.hints)
	default:
		describePuzzle(out, p, f.hints)
	}
	return err
}

func listPuzzles(out io.Writer, assets *mod.Assets) error {
	puzzles, err := assets.Puzzles()
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, p := range puzzles {
		fmt.Fprintf(table, "%s\t%s\t%s\tpar: %v\n", p.Name, p.Title, p.Idea, p.Par)
	}
	return errors.Join(err, table.Flush())
}

func describePuzzle(out io.Writer, p *puzzle.Puzzle, hints int) {
	fmt.Fprintf(out, "%s\n\n", p.Title)
	for _, paragraph := range p.Story {
		fmt.Fprintf(out, "%s\n\n", paragraph)
	}
	fmt.Fprintf(out, "Goal: %s\nPar: %v\n", strings.Join(p.Goal(), " "), p.Par)
	fmt.Fprintln(out, "Nodes:", strings.Join(p.Palette.Nodes, ", "))
	if len(p.Palette.Subtrees) > 0 {
		fmt.Fprintln(out, "Subtrees:", strings.Join(p.Palette.Subtrees, ", "))
	}
	for i, hint := range p.Hints[:min(hints, len(p.Hints))] {
		fmt.Fprintf(out, "Hint %d of %d: %s\n", i+1, len(p.Hints), hint)
	}
}

func trySolution(out io.Writer, p *puzzle.Puzzle, path string) error {
	data, err := files.Read(os.DirFS(filepath.Dir(path)), filepath.Base(path), puzzle.MaxBytes+1)
	if err != nil {
		return fmt.Errorf("cannot read the solution %q: %w", path, files.Cause(err))
	}
	result, err := p.Try(puzzle.Solution{Name: path, XML: data})
	if err != nil {
		return err
	}
	switch {
	case !result.Solved():
		fmt.Fprintf(out, "%s: not solved\n%v\nThe score up to then:\n", p.Name, result.Failure)
	case result.Score.Meets(p.Par):
		fmt.Fprintf(out, "%s: solved on every seed, and par is met\n", p.Name)
	default:
		fmt.Fprintf(out, "%s: solved on every seed, but short of par\n", p.Name)
	}
	printScore(out, result.Score, p.Par)
	if result.Fault != nil {
		fmt.Fprintln(out, "A node went wrong on the way, and so failed:", result.Fault)
	}
	if !result.Solved() {
		return fmt.Errorf(`%s does not solve the puzzle; "--hints 1" gives a hint`, path)
	}
	return nil
}

func printScore(out io.Writer, score, par puzzle.Score) {
	const row = "  %-16s %9s   par %s\n"
	fmt.Fprintf(out, row, "doors kept open", fmt.Sprint(score.Open, "%"), fmt.Sprint(par.Open, "%"))
	fmt.Fprintf(out, row, "nodes used", fmt.Sprint(score.Nodes), fmt.Sprint(par.Nodes))
	fmt.Fprintf(out, row, "node calls", humanize.Comma(int64(score.Calls)), humanize.Comma(int64(par.Calls)))
}
