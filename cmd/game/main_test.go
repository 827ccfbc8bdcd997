//go:build !js

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestMain lets the test binary stand in for the game, for tests that need a process.
func TestMain(m *testing.M) {
	if os.Getenv("PORTA_BE_THE_GAME") != "" {
		main()
	}
	os.Exit(m.Run())
}

// process prepares the game with no display, in a folder and with a config of its own.
func process(t testing.TB, args ...string) *exec.Cmd {
	self, err := os.Executable()
	must(t, err)
	cmd, home := exec.CommandContext(t.Context(), self, args...), t.TempDir()
	cmd.Dir, cmd.Env = home, append(os.Environ(), "PORTA_BE_THE_GAME=1", "DISPLAY=", "WAYLAND_DISPLAY=",
		"XDG_CONFIG_HOME="+home)
	return cmd
}

func game(args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	status = run(args, &out, &errs)
	return out.String(), errs.String(), status
}

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, status := game(args...)
	if status != 0 || stderr != "" {
		t.Fatalf("%v: status %d: %s", args, status, stderr)
	}
	return stdout
}

func must(t testing.TB, err error) {
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func write(t *testing.T, text string, path ...string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(path...)), 0o777))
	must(t, os.WriteFile(filepath.Join(path...), []byte(text), 0o666))
}

func TestClassic(t *testing.T) {
	const tooFar = "La Porta è chiusa!\nMi avvicino!\nAncora troppo lontano!\n---\n"
	for args, want := range map[string]string{
		"--lang it":        tooFar + tooFar + "La Porta è chiusa!\nMi avvicino!\nApro la porta!\n",
		"--lang it --open": "La Porta è aperta\n",
		"--steps 0":        "The door is shut!\nI open the door!\n",
		"--steps 1":        "The door is shut!\nI step closer!\nI open the door!\n",
		"--steps 1000": strings.Repeat("The door is shut!\nI step closer!\nStill too far away!\n---\n",
			999) + "The door is shut!\nI step closer!\nI open the door!\n",
	} {
		if got := succeed(t, strings.Fields("classic "+args)...); got != want {
			t.Errorf("%s:\n%.300s", args, got)
		}
	}
}

func TestABadValueGetsOneLineThatNamesIt(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	write(t, "", file)
	for args, want := range map[string]string{
		"sim --agents -1":           "--agents",
		"sim --agents 4000001":      "4,000,000",
		"sim --agents many":         "--agents",
		"sim --frames 0":            "--frames",
		"sim --workers -2":          "--workers",
		"sim --slam-rate NaN":       "--slam-rate",
		"sim --budget -1ms":         "--budget",
		"sim --budget 2":            "--budget",
		"sim --tree Keepr":          `"Keeper"`,
		"sim --tree GoAndOpen":      "GoAndOpen",
		"sim --mod nowhere":         "nowhere",
		"sim --sweep --agents 5":    "--agents",
		"sim --profile FILE/p":      "cannot write the profile",
		"sim --cpuprofile FILE/p":   "--cpuprofile",
		"sim --sweep 0":             "--sweep",
		"sim --sweep lots":          "whole number",
		"sim --level attic":         "1-lodge",
		"sim --level 1 --agents 5":  "--agents",
		"compare Keeper":            "two trees",
		"compare Keeper Keepr":      `"Keeper"`,
		"compare A B --seeds 1":     "--seeds",
		"classic --lang fr":         "en or it",
		"classic --steps -1":        "--steps",
		"crowd --agents 99999999":   "--agents",
		"--level attic":             "1-lodge",
		"--frames 5":                "--screenshot",
		"--screenshot nowhere/a":    "screenshot",
		"check":                     "name the files",
		"mod":                       "name one folder",
		"sim --frames 1 --nonsense": "--nonsense",
	} {
		words := strings.Fields(args)
		words[len(words)-1] = strings.Replace(words[len(words)-1], "FILE", file, 1)
		stdout, stderr, status := game(words...)
		if status != 1 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, stdout %.40q, stderr %q", args, status, stdout, stderr)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	if help := succeed(t, "--help"); !strings.Contains(help, "sim") || !strings.Contains(help, "--level") {
		t.Error(help)
	}
	if version := succeed(t, "--version"); !strings.HasPrefix(version, "game version ") {
		t.Error(version)
	}
}
