//go:build !js

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/progress"
)

// The files in testdata/e5025fe were written by that release, and are never rewritten. The mod is
// what its "game mod" makes, with the keeper and the levels of its manual.
const releasedMod, releasedProgress = "testdata/e5025fe/mod", "testdata/e5025fe/progress.json"

func TestAReleasedModIsReadWhole(t *testing.T) {
	if report := succeed(t, "check", "--strict", releasedMod); report != releasedMod+": ok\n" {
		t.Error(report)
	}
	for name := range strings.FieldsSeq("1 2 3 4 5 6 7 shed pantry") {
		succeed(t, "sim", "--mod", releasedMod, "--level", name, "--frames", "10")
	}
	report := simulate(t, "--mod", releasedMod, "--tree", "Lazy", "--tree", "Keeper")
	if report.Trees["Lazy"].DoorsOpened == 0 {
		t.Errorf("%+v", report.Trees)
	}
}

func TestSimHasEveryReleasedKey(t *testing.T) {
	var keys map[string]json.RawMessage
	report := succeed(t, "sim", "--json", "--agents", "10", "--frames", "1", "--profile", t.TempDir())
	must(t, json.Unmarshal([]byte(report), &keys))
	const released = `agents doors frames seed workers budget_ms interrupted agent_ticks doors_opened state_hash
		ai_ms step_ms allocs_per_frame max_wait_frames activity min_going_to_door faulty_frames costliest_nodes`
	for key := range strings.FieldsSeq(released) {
		if keys[key] == nil {
			t.Errorf("no key %s", key)
		}
	}
}

func TestReleasedProgressKeepsItsTimes(t *testing.T) {
	home := t.TempDir()
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, home)
	}
	config, err := os.UserConfigDir()
	must(t, err)
	write(t, read(t, releasedProgress), filepath.Join(config, "porta", "progress.json"))
	p, err := progress.Open(progress.UserStore())
	must(t, err)
	_, err = p.Record("", "2-under-lock", time.Minute) // Which rewrites the file.
	must(t, err)
	p, err = progress.Open(progress.UserStore())
	must(t, err)

	for _, c := range []struct {
		dir, level string
		want       time.Duration
	}{{"", "1-lodge", 25383 * time.Millisecond}, {releasedMod, "8-shed", 11233 * time.Millisecond}} {
		assets, err := mod.Open(c.dir)
		must(t, err)
		if best, _ := p.Best(assets.Name(), c.level); best != c.want {
			t.Errorf("the best time of %s is %v, want %v", c.level, best, c.want)
		}
	}
}
