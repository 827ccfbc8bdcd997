//go:build !js

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/porta/porta/ai/btxml"
)

func TestModCopiesEverythingCleanAndOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	succeed(t, "mod", dir)
	files, _ := filepath.Glob(filepath.Join(dir, "*", "*"))
	report := succeed(t, append([]string{"check"}, files...)...)
	if strings.Count(report, ": ok\n") != len(files) || len(files) < 12 {
		t.Errorf("of %d files:\n%s", len(files), report)
	}
	write(t, "mine", dir, "trees", "keeper.xml")
	succeed(t, "mod", dir)
	if read(t, dir, "trees", "keeper.xml") != "mine" {
		t.Error("an edited file was overwritten")
	}
}

const statue = `<root BTCPP_format="4"><BehaviorTree ID="Statue"><Wait doing="hiding"/></BehaviorTree></root>`

func TestCheckKnowsAModsTreesAndPlacesALevelsFaults(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "levels", "mine.txt")
	write(t, "keeper s: Statue\nmap:\n#########\n#s+@#.+.#\n#########\n", path)
	_, stderr, status := game("check", path)
	if status != 1 || !strings.Contains(stderr, path+":1:11: ") ||
		!strings.Contains(stderr, path+":4:7: this door is unreachable") {
		t.Errorf("status %d:\n%s", status, stderr)
	}
	write(t, statue, dir, "trees", "statue.xml")
	_, stderr, _ = game("check", path)
	if strings.Count(stderr, "\n") != 1 {
		t.Errorf("with the tree there:\n%s", stderr)
	}
}

func TestCheckSeesWhatAFileDoesToItsMod(t *testing.T) {
	dir := t.TempDir()
	succeed(t, "mod", dir)
	write(t, "<root", dir, "trees", "unfinished.xml")
	succeed(t, "check", filepath.Join(dir, "trees", "keeper.xml"))
	if _, stderr, _ := game("check", dir); !strings.Contains(stderr, "unfinished.xml:1:") {
		t.Errorf("checking the folder: %s", stderr)
	}

	for want, file := range map[string][2]string{
		"already defined": {"copy.xml", strings.Replace(statue, "Statue", "Keeper", 1)},
		"unknown tree":    {"shared.xml", statue},
		`did you mean "msec"?`: {"typo.xml",
			`<root><include path="shared.xml"/><BehaviorTree><SubTree ID="Panic" mesc="1"/></BehaviorTree></root>`},
	} {
		path := filepath.Join(t.TempDir(), "trees", file[0])
		write(t, file[1], path)
		if _, stderr, status := game("check", path); status != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d: %s", file[0], status, stderr)
		}
	}
}

func TestAModWhoseTreesWouldNotBeReadIsRefused(t *testing.T) {
	for _, name := range []string{"a.xml", "tree/a.xml", "inner/trees/a.xml", "trees/a.xml.txt", "trees/sub/a.xml"} {
		dir := t.TempDir()
		write(t, statue, dir, name)
		_, stderr, status := game("sim", "--frames", "1", "--mod", dir)
		if status != 1 || !strings.Contains(stderr, "would not be read") {
			t.Errorf("%s: status %d: %s", name, status, stderr)
		}
	}
}

const shed = "title: Shed\nmap:\n#########\n#@....+.#\n#########\n"

func TestEveryFileOfAModIsReadOrNamed(t *testing.T) {
	t.Chdir("testdata")
	for dir, want := range map[string]struct {
		status int
		text   string
	}{
		"groot2-saved":                      {0, ": ok"},
		"groot2-project":                    {0, ": ok"},
		"groot2-project/trees/house.btproj": {0, ": ok"},
		"groot2-project/trees/mine.xml":     {0, ": ok"},
		"two-overrides":                     {0, ": ok"},
		"model-beside-levels":               {0, "models.xml: not read"},
		"ignored/double-extension":          {0, "lazy.xml.txt:1:1: warning: not read"},
		"ignored/subfolder":                 {0, "lazy.xml:1:1: warning: not read"},
		"ignored/capitals":                  {1, "8-shed.TXT:2:1: the map has no ghost"},
		"ignored/too-deep":                  {1, "8-shed.txt would not be read"},
		"override-unused":                   {0, "mine.xml:3:3: warning: this replaces MindDoors only"},
		"unused-port":                       {0, `hasty.xml:6:45: warning: pace="8" does nothing`},
	} {
		stdout, stderr, status := game("check", dir)
		if status != want.status || !strings.Contains(stdout+stderr, want.text) {
			t.Errorf("%s: status %d:\n%s%s", dir, status, stdout, stderr)
		}
		if _, _, strict := game("check", "--strict", dir); strings.Contains(want.text, "warning") && strict != 1 {
			t.Errorf("%s: a warning passed --strict", dir)
		}
	}
}

func TestWhatEditorsLeaveIsNamedAndCapitalsAreRead(t *testing.T) {
	dir := t.TempDir()
	write(t, shed, dir, "Levels", "8-shed.txt")
	write(t, "junk", dir, "Levels", "~$8-shed.txt")
	write(t, shed, dir, "9-top.txt")
	write(t, "\x00\x05junk", dir, "trees", "._x.xml")
	write(t, strings.Replace(statue, "Statue", "Keeper", 1), dir, "trees", "Keeper.xml")
	report := succeed(t, "check", dir)
	for _, name := range []string{"~$8-shed.txt", "9-top.txt", "._x.xml"} {
		if !strings.Contains(report, name) || strings.Count(report, "not read") != 3 {
			t.Errorf("%s should be one of three that are not read:\n%s", name, report)
		}
	}
	must(t, os.Remove(filepath.Join(dir, "9-top.txt")))
	if r := simulate(t, "--mod", dir); r.Activity["hiding"] != 1 {
		t.Error("Keeper.xml did not replace keeper.xml")
	}
	succeed(t, "sim", "--mod", dir, "--level", "shed", "--frames", "1")
}

func TestLevelsComeInTheOrderOfTheirNumbers(t *testing.T) {
	_, stderr, _ := game("sim", "--mod", "testdata/level-order", "--level", "none")
	if !strings.Contains(stderr, "8 shed, 9_attic, 10_roof, 11-end") {
		t.Error(stderr)
	}
}

func TestAReplacementIsTheSameWhateverItsFileIsCalled(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/override-leaks")))
	before := simulate(t, "--mod", dir, "--tree", "Base")
	must(t, os.Rename(filepath.Join(dir, "trees", "a.xml"), filepath.Join(dir, "trees", "c.xml")))
	after := simulate(t, "--mod", dir, "--tree", "Base")
	if after.StateHash != before.StateHash || after.DoorsOpened == 0 {
		t.Errorf("%d doors were opened, then %d", before.DoorsOpened, after.DoorsOpened)
	}
	if r := simulate(t, "--mod", dir, "--tree", "A"); r.DoorsOpened != 0 {
		t.Errorf("the replacing file's own tree opened %d doors", r.DoorsOpened)
	}
}

func TestTraceAndSimAgreeOnAReplacement(t *testing.T) {
	trace, _, _ := game("trace", "testdata/override-unused/trees/mine.xml", "--tree", "Keeper", "--stub", "IsScared=F",
		"--stub", "*=S")
	report, warning, _ := game("sim", "--json", "--agents", "800", "--frames", "200", "--mod",
		"testdata/override-unused")
	if !strings.Contains(trace, "FindShutDoor") || !strings.Contains(report, simulate(t).StateHash) {
		t.Errorf("Keeper should be unchanged in both:\n%s\n%s", trace, report)
	}
	if !strings.Contains(warning, "Keeper is unchanged") {
		t.Errorf("sim said %q", warning)
	}
}

func TestModsApplyInOrder(t *testing.T) {
	a, b := t.TempDir(), t.TempDir()
	write(t, statue, a, "trees", "statue.xml")
	write(t, strings.Replace(statue, "Statue", "Other", 1), a, "trees", "other.xml")
	write(t, strings.NewReplacer("Statue", "Other", "hiding", "waiting").Replace(statue), b, "trees", "other.xml")
	r := simulate(t, "--mod", a, "--mod", b, "--tree", "Statue", "--tree", "Other")
	if r.Activity["hiding"] != 0.5 || r.Activity["waiting"] != 0.5 {
		t.Error(r.Activity)
	}
}

func TestTheLimitOnFilesBlamesNoBuiltInOne(t *testing.T) {
	dir := t.TempDir()
	add := func(from, to int) {
		for i := from; i < to; i++ {
			write(t, strings.Replace(statue, "Statue", fmt.Sprint("T", i), 1), dir, "trees", fmt.Sprint("t", i, ".xml"))
		}
	}
	add(0, 256)
	succeed(t, "check", dir)
	add(256, btxml.MaxFiles)
	_, stderr, status := game("check", dir)
	if status != 1 || !strings.Contains(stderr, fmt.Sprint(btxml.MaxFiles)) || strings.Contains(stderr, "warden") {
		t.Errorf("status %d: %.300s", status, stderr)
	}
}

func TestAModThatHasANewerKeepersNameStillLoads(t *testing.T) {
	dir := t.TempDir()
	write(t, strings.Replace(statue, "Statue", "Hothead", 1), dir, "trees", "mine.xml")
	if report := succeed(t, "check", dir); !strings.Contains(report, "trees/hothead.xml is left out") {
		t.Errorf("got %s", report)
	}
	if report, _, _ := game("sim", "--mod", dir, "--tree", "Hothead", "--agents", "10",
		"--json"); !strings.Contains(report, `"hiding":1`) {
		t.Errorf("got %s", report)
	}
}
