package level_test

import (
	"errors"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/step"
)

const clean = `format: 1
title: Città vecchia
hint: One.
hint: Two.
dawn: 45
abilities: slam, boo
keeper k: Keeper
keeper w: Night Owl minds B patrols 2 1 count 3
map:
#########
#@.#k1#w#
#..+..B.#
#*.#.2#.#
#########
`

func load(text string) (*level.Level, error) {
	return level.Load(fstest.MapFS{"l.txt": {Data: []byte(text)}}, "l.txt", func(id string) error {
		if id != "Keeper" && id != "Night Owl" {
			return errors.New("no tree " + id)
		}
		return nil
	})
}

func TestReadsEverySetting(t *testing.T) {
	got, err := load(clean)
	if err != nil {
		t.Fatal(err)
	}
	want := &level.Level{
		Name: "l", Title: "Città vecchia", Hints: []string{"One.", "Two."}, Dawn: 45 * time.Second,
		Abilities: level.Slam | level.Boo,
		Plan:      got.Plan, Ghost: floor.Centre(1, 1), Keys: []floor.Point{floor.Centre(1, 3)},
		Lettered: [26][]int{1: {1}},
		Keepers: []level.Keeper{
			{At: floor.Centre(4, 1), Tree: "Keeper", Count: 1, Doors: []int{0, 1}},
			{At: floor.Centre(7, 1), Tree: "Night Owl", Count: 3, Doors: []int{1},
				Patrol: []floor.Point{floor.Centre(5, 3), floor.Centre(5, 1)}},
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestParIsInStepsAndMayBeAtDawn(t *testing.T) {
	if got, err := load("par: 45\n" + clean); err != nil || got.Par != 45*step.PerSecond {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAFaultyDawnIsNotBlamedOnPar(t *testing.T) {
	_, err := load(strings.Replace(clean, "dawn: 45", "dawn: soon\npar: 20", 1))
	if problems, _ := errors.AsType[diag.Problems](err); len(problems) != 1 {
		t.Errorf("got:\n%v", err)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want, _ := load(clean)
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		return text
	}
	for name, text := range map[string]string{
		"BOM":                 "\ufeff" + clean,
		"CRLF":                strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE":            utf16(unicode.LittleEndian),
		"UTF-16BE":            utf16(unicode.BigEndian),
		"trailing spaces":     strings.ReplaceAll(clean, "\n", "  \t\n"),
		"blank lines":         "\n" + strings.ReplaceAll(clean, "\n", "\n\n"),
		"no final newline":    strings.TrimSpace(clean),
		"tabs in settings":    strings.ReplaceAll(clean, ": ", ":\t"),
		"capitals, a comment": "// Mine.\n" + strings.NewReplacer("map:", "Map :", "dawn", "Dawn").Replace(clean),
		"declared Latin-1":    "encoding: ISO-8859-1\n" + strings.ReplaceAll(clean, "à", "\xe0"),
		"indented":            "\t" + strings.ReplaceAll(clean, "\n", "\n\t"),
	} {
		if got, err := load(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestFaultsHaveAPlaceAndACause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"format: 1", "format: 2", "l.txt:1:9: this is format \"2\""},
		{"à", "\xe0", "l.txt:2:12: this is not UTF-8"},
		{"format: 1", "encoding: klingon", `l.txt:1:11: unknown encoding "klingon"`},
		{"dawn: 45", "dwan: 45", `l.txt:5:1: unknown setting "dwan"; did you mean "dawn"?`},
		{"dawn: 45", "dawn: 1.5", "l.txt:5:7: dawn, in seconds, must be a whole number"},
		{"hint: Two.", "par: 46", "l.txt:4:6: a par of 46 seconds is after dawn, at 45"},
		{"dawn: 45", "par: 91", "l.txt:5:6: a par of 91 seconds is after dawn, at 90"},
		{"hint: Two.", "par: 0", "l.txt:4:6: par, in seconds, must be a whole number"},
		{"hint: Two.", "par: 0:20", "l.txt:4:6: par, in seconds, must be a whole number"},
		{"hint: Two.", "dawn: 9", "l.txt:5:1: dawn is set twice"},
		{"slam, boo", "slam bo", `l.txt:6:17: unknown ability "bo"; did you mean "boo"?`},
		{"k: Keeper", "k: Kipper", "l.txt:7:11: no tree Kipper"},
		{"keeper k:", "keeper K:", "l.txt:7:1: a keeper needs one small letter"},
		{"minds B", "minds C", `l.txt:8:27: "C" is not on the map as a door`},
		{"minds B", "mind B", `l.txt:8:21: unknown word "mind"; did you mean "minds"?`},
		{"count 3", "count 3 Count 4", `l.txt:8:49: "count" is given twice`},
		{"count 3", "count 3 sight= 4", `l.txt:8:49: write a key and its value with no space`},
		{"count 3", "count 3 a=1 a=2", `l.txt:8:53: "a" is given twice`},
		{"minds B", "minds", `l.txt:8:21: nothing follows "minds"`},
		{"patrols 2", "patrols 7", `l.txt:8:37: "7" is not on the map as a post`},
		{"count 3", "count 20000", "more than 20000 keepers"},
		{"#@.#", "#..#", "l.txt:9:1: the map has no ghost"},
		{"#*.#", "#@.#", "l.txt:13:2: @ is on the map twice"},
		{"#*.#", "#z.#", "l.txt:13:2: nothing says who z is"},
		{"#*.#", "#?.#", `l.txt:13:2: '?' means nothing on a map`},
		{"#*.#", "#\t#", "l.txt:13:2: a tab has no fixed width"},
		{"#*.#", "#+.#", "l.txt:13:2: a door needs floor"},
		{"#..+", "#..#", "l.txt:12:7: this door is unreachable"},
		{"#k1", "#.1", "l.txt:7:8: keeper k is not on the map"},
		{"map:\n", "", "l.txt:1:1: the file has no map"},
		{"#########\n#@", strings.Repeat("#", level.MaxSide+1) + "\n#@", "l.txt:10:1: the map is larger than"},
		{"One.", strings.Repeat("x", level.MaxBytes), "l.txt:1:1: the file is larger than"},
	} {
		_, err := load(strings.Replace(clean, c.old, c.new, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %.30q: got %.300v\nwant %s", c.new, err, c.want)
		}
	}
}

func TestEveryFaultIsReportedAtOnce(t *testing.T) {
	_, err := load(strings.NewReplacer("45", "x", "k: Keeper", "k: Nobody", "#..+", "#..#").Replace(clean))
	if problems, _ := errors.AsType[diag.Problems](err); len(problems) < 3 {
		t.Errorf("got only:\n%v", err)
	}
}

func TestNamesAreInPlayingOrder(t *testing.T) {
	files := fstest.MapFS{"levels/10-c.txt": {}, "levels/2-b.txt": {}, "levels/0-a.txt": {}, "levels/mine.txt": {},
		"levels/.#2-b.txt": {}, "levels/2-b.txt~": {}}
	if names, err := level.Names(files); err != nil || !slices.Equal(names, []string{"0-a", "2-b", "10-c", "mine"}) {
		t.Errorf("got %v, %v", names, err)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(clean)
	files, _ := fs.Glob(assets.FS(), "levels/[15]*")
	for _, file := range files {
		data, _ := fs.ReadFile(assets.FS(), file)
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := load(text)
		if err != nil {
			problems, _ := errors.AsType[diag.Problems](err)
			if len(problems) == 0 ||
				slices.ContainsFunc(problems, func(p diag.Problem) bool { return p.Pos.Line < 1 || p.Pos.Column < 1 }) {
				t.Fatalf("an error without a place: %v", err)
			}
			return
		}
		for _, k := range l.Keepers {
			if !l.Plan.CellAt(k.At).Walkable() || len(k.Doors) == 0 || !l.Plan.ReachesDoor(k.At, k.Doors[0]) {
				t.Fatalf("an unplayable keeper was let through: %+v", k)
			}
		}
	})
}
