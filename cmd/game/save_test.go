//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASavedRunGoesOnAsIfUnbroken(t *testing.T) {
	file := filepath.Join(t.TempDir(), "world.porta")
	mixed := []string{"--tree", "Keeper", "--tree", "Bellringer", "--seed", "4"}
	simulate(t, append(mixed, "--frames", "333", "--workers", "1", "--save", file)...)
	got, want := simulate(t, "--frames", "367", "--workers", "3", "--load", file), simulate(t,
		append(mixed, "--frames", "700")...)
	if got.StateHash != want.StateHash || got.Seed != 4 ||
		got.DoorsOpened != got.Trees["Keeper"].DoorsOpened+got.Trees["Bellringer"].DoorsOpened {
		t.Errorf("got %+v\nwant %+v", got, want)
	}

	data, err := os.ReadFile(file)
	must(t, err)
	cut := filepath.Join(t.TempDir(), "cut.porta")
	must(t, os.WriteFile(cut, data[:len(data)/2], 0o666))
	for want, args := range map[string][]string{
		"cut.porta: it is cut short":             {"sim", "--load", cut},
		"not saved with that --agents":           {"sim", "--load", file, "--agents", "5"},
		"saved world, and not a saved recording": {"replay", file, "--verify"},
		"would write over the save":              {"sim", "--load", file, "--record", file},
		"--save needs":                           {"sim", "--save", ""},
		"give each a file of its own":            {"sim", "--save", file, "--record", file},
		"not a file that Porta has saved":        {"sim", "--load", "save_test.go"},
	} {
		var stdout, stderr strings.Builder
		if status := run(args, &stdout, &stderr); status != 1 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%v: status %d, %s", args, status, &stderr)
		}
	}
}

func TestABudgetedRecordingIsVerified(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.porta")
	report := simulate(t, "--budget", "20us", "--no-sleep", "--record", file)
	out := succeed(t, "replay", file, "--verify", "--workers", "3")
	if !strings.Contains(out, "state_hash "+report.StateHash) {
		t.Errorf("got %s, want %s", out, report.StateHash)
	}
}
