//go:build !js

package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestPuzzleListsAndTries(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(succeed(t, "puzzle", "--list")), "\n")
	if len(lines) < 10 {
		t.Fatal(lines)
	}
	dir := t.TempDir()
	for _, line := range lines {
		name := strings.Fields(line)[0]
		out := succeed(t, "puzzle", name, "--solution",
			filepath.Join("../../ecs/puzzle/testdata/solutions", name+".xml"))
		if !strings.Contains(out, "par is met") || !strings.Contains(out, "node calls") {
			t.Error(out)
		}
		write(t, succeed(t, "puzzle", name, "--start"), dir, "mine.xml")
		out, _, status := game("puzzle", name, "--solution", filepath.Join(dir, "mine.xml"))
		if status != 1 || !strings.Contains(out, "Seed ") {
			t.Errorf("the starting tree of %s: status %d: %s", name, status, out)
		}
	}
	if out := succeed(t, "puzzle", "plan-b", "--hints", "1"); !strings.Contains(out, "Hint 1 of 3") ||
		strings.Contains(out, "Hint 2") {
		t.Error(out)
	}
}

func TestPuzzleExplainsMisuse(t *testing.T) {
	for args, want := range map[string]string{
		"puzzle":                        "--list",
		"puzzle attic":                  `there is no puzzle "attic"; the puzzles are 1-the-door,`,
		"puzzle 1 --solution none.xml":  `cannot read the solution "none.xml"`,
		"puzzle 1 --hints -1":           "cannot be negative",
		"puzzle 1 --solution puzzle.go": "puzzle.go:",
	} {
		if _, errs, status := game(strings.Fields(args)...); status != 1 || !strings.Contains(errs, want) {
			t.Errorf("%s: status %d: %s", args, status, errs)
		}
	}
}

func TestAModAddsAndChecksPuzzles(t *testing.T) {
	dir, text := t.TempDir(), read(t, "../../assets/puzzles/1-the-door.txt")
	file := filepath.Join(dir, "puzzles", "12-mine.txt")
	write(t, text, file)
	if out := succeed(t, "puzzle", "--list", "--mod", dir); !strings.Contains(out, "\n12-mine ") {
		t.Error(out)
	}
	for _, path := range []string{dir, filepath.Dir(file), file} {
		write(t, text, file)
		if out := succeed(t, "check", "--strict", path); out != path+": ok\n" {
			t.Error(out)
		}
		write(t, strings.Replace(text, "patience: 3", "patience: soon", 1), file)
		if _, errs, status := game("check", path); status != 1 || !strings.HasPrefix(errs, file+":") {
			t.Errorf("%s: status %d: %s", path, status, errs)
		}
	}
}
