package mod

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
)

const shed = "map:\n#########\n#@....+.#\n#########\n"

func statue(id string) string {
	return `<root BTCPP_format="4"><BehaviorTree ID="` + id + `"><Wait doing="hiding"/></BehaviorTree></root>`
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// openWith opens a mod that has some files, by their paths.
func openWith(t *testing.T, files map[string]string) (*Assets, *ecs.World) {
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(text), 0o666))
	}
	a, err := Open(dir)
	must(t, err)
	world, err := a.NewWorld(ecs.Config{Workers: 1})
	must(t, err)
	t.Cleanup(world.Close)
	return a, world
}

// playThrough follows Next from the first level, and lists the game's levels by number and the mod's by name.
func playThrough(t *testing.T, a *Assets, world *ecs.World) string {
	var played, shown []string
	for name := "1-lodge"; name != ""; {
		_, next, err := a.FindLevel(name, world)
		must(t, err)
		played, name = append(played, name), next
	}
	if listed, _ := a.LevelNames(); !slices.Equal(listed, played) {
		t.Errorf("%v are listed, and %v played", listed, played)
	}
	for _, name := range played {
		if _, err := fs.Stat(assets.FS(), level.Path(name)); err == nil {
			name = fmt.Sprint(level.Number(name))
		}
		shown = append(shown, name)
	}
	return strings.Join(shown, " ")
}

func TestAModsLevelsKeepTheirPlacesNumbersAndNames(t *testing.T) {
	for _, c := range []struct{ levels, order, wanted, found string }{
		{"8-shed", "1 2 3 4 5 6 7 8-shed 8 9 10 11 12 13", "8", "8-shed"},
		{"8-shed", "1 2 3 4 5 6 7 8-shed 8 9 10 11 12 13", "9", "9-ring-for-service"},
		{"8-shed", "1 2 3 4 5 6 7 8-shed 8 9 10 11 12 13", "force-of-habit", "8-force-of-habit"},
		{"13-z 14-z mine", "1 2 3 4 5 6 7 13-z 14-z mine 8 9 10 11 12 13", "13", "13-z"},
		{"3-annex 3-cellar", "1 2 3-annex 3 3-cellar 4 5 6 7 8 9 10 11 12 13", "3", "3-annex"},
		{"20-short-fuse", "1 2 3 4 5 6 7 8 9 10 11 12 13 20-short-fuse", "short-fuse", "20-short-fuse"},
	} {
		files := map[string]string{}
		for name := range strings.FieldsSeq(c.levels) {
			files[level.Path(name)] = shed
		}
		a, world := openWith(t, files)
		found, _, err := a.FindLevel(c.wanted, world)
		must(t, err)
		if order := playThrough(t, a, world); order != c.order || found.Name != c.found || a.Warnings != nil {
			t.Errorf("with %s, the order is %s, and %q finds %s: %v", c.levels, order, c.wanted, found.Name, a.Warnings)
		}
	}
}

func TestOnlyWhatDoesNotFitAModIsLeftOut(t *testing.T) {
	porter, err := fs.ReadFile(assets.FS(), "trees/porter.xml")
	must(t, err)
	for _, c := range []struct{ file, text, order, warning string }{
		{"mine.xml", statue("Hothead"), "8 9 11 12", "trees/hothead.xml is left out"},
		{"mine.xml", statue("RunToShutDoor"), "8 9 11 12", "levels/10-short-fuse.txt is left out"},
		{"mine.xml", statue("Bellringer"), "8 10 11 12 13", "the mod's only shares the name"},
		{"mine.xml", statue("Porter"), "9", "trees/porter.xml is left out"},
		{"Porter.xml", statue("Doorman"), "9", `there is no tree "Porter"`},
		{"porter.xml", statue("Porter"), "9", `the tree has no key "post"`},
		{"porter.xml", string(porter), "8 9 10 11 12 13", ""},
	} {
		a, world := openWith(t, map[string]string{"trees/" + c.file: c.text})
		order, warnings := playThrough(t, a, world), a.Warnings.Error()
		isWarnedRight := strings.Contains(warnings, c.warning) && (warnings == "") == (c.warning == "")
		if order != "1 2 3 4 5 6 7 "+c.order || !isWarnedRight {
			t.Errorf("with %s as %.50s, the levels are %s:\n%s", c.file, c.text, order, warnings)
		}
	}
}

func TestALevelComesBackOnceTheModIsMended(t *testing.T) {
	a, world := openWith(t, map[string]string{"trees/mine.xml": statue("Porter")})
	must(t, os.WriteFile(a.Locate("trees/mine.xml"), []byte(statue("Doorman")), 0o666))
	must(t, a.LoadTrees(world))
	if order := playThrough(t, a, world); order != "1 2 3 4 5 6 7 8 9 10 11 12 13" || a.Warnings != nil {
		t.Errorf("the levels are %s: %v", order, a.Warnings)
	}
}

func TestOptionalTreesTakeNoneOfAModsRoom(t *testing.T) {
	builtIn, err := fs.Glob(assets.FS(), "trees/*")
	must(t, err)
	room, files := btxml.MaxFiles-len(builtIn)+len(optionalFiles(ecs.TreeDir)), map[string]string{}
	for i := range room {
		files[fmt.Sprint("trees/t", i, ".xml")] = statue(fmt.Sprint("T", i))
	}
	_, world := openWith(t, files)
	must(t, world.Trees.Check(fmt.Sprint("T", room-1)))
}

func TestAFaultInAModsOwnFileIsReportedFromInsideTheMod(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("trees", 0o777))
	must(t, os.WriteFile("trees/porter.xml", []byte(strings.Replace(statue("Porter"), "Wait", "Wiat", 1)), 0o666))
	a, err := Open(".")
	must(t, err)
	if _, err := a.NewWorld(ecs.Config{Workers: 1}); err == nil || !strings.Contains(err.Error(), "Wiat") {
		t.Errorf("got %v, with the warnings %v", err, a.Warnings)
	}
}
