package puzzle_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs/overlay"
	"github.com/porta/porta/ecs/puzzle"
)

const shed = `title: The Shed
palette: Selector Sequence MyDoorIsOpen ApproachMyDoor OpenMyDoor
start: 1-the-door.xml
ghost: ghosts.xml Slammer
dawn: 10
patience: 2
par: open 90 nodes 5 calls 1500
keeper k: Player minds A
map:
###########
#.k.A.==.@#
#...#.....#
###########
`

func load(text string) (*puzzle.Puzzle, error) {
	const broken = `<root BTCPP_format="4"><BehaviorTree ID="G"><Sequence><DriftToDoor door="{d}"/>
		<PickDoor letters="A" door="{d}"/></Sequence></BehaviorTree></root>`
	mod := fstest.MapFS{"puzzles/shed.txt": {Data: []byte(text)}, "puzzles/a broken ghost.xml": {Data: []byte(broken)}}
	return puzzle.Load(overlay.FS(mod, assets.FS()), "puzzles/shed.txt", nil)
}

func TestReadsAsEditorsSave(t *testing.T) {
	const text = shed
	want := must(must(load(text)).Try(reference("1-the-door")))
	if !want.Solved() || want.Score.Calls <= 2*600 { // While the door is open, a step is two calls.
		t.Fatalf("the ghost should slam the door, and the keeper open it: %+v", want)
	}
	for name, variant := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16":       must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
		"tabs":         strings.ReplaceAll(text, " ", "\t"),
		"capitals":     strings.Replace(text, "par: open 90 nodes 5", "Par: Nodes 5, Open 90,", 1),
	} {
		p := must(load(variant))
		if got := must(p.Try(reference("1-the-door"))); got != want || p.Par != (puzzle.Score{Open: 90, Nodes: 5, Calls: 1500}) {
			t.Errorf("%s: %+v, par %v", name, got, p.Par)
		}
	}
}

func TestFaultsHaveAPlaceACauseAndACure(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"Sequence", "Sequense", `shed.txt:2:19: unknown node "Sequense"; did you mean "Sequence"?`},
		{" ApproachMyDoor", "", "1-the-door.xml:7:9: ApproachMyDoor is not in this puzzle's palette"},
		{"1-the-door.xml", "nowhere.xml", "shed.txt:3:8: cannot read puzzles/nowhere.xml"},
		{"1-the-door.xml", "../trees/classic.xml", "shed.txt:3:8: \"../trees/classic.xml\" is not the name of a tree file"},
		{"Slammer", "Slamer", `did you mean "Slammer"?`},
		{"Slammer", "Sprinter", "shed.txt:4:8: this ghost picks a door of B (puzzles/ghosts.xml:"},
		{"patience: 2\n", "", `shed.txt:1:1: the puzzle has no limit on how long a door may stay shut; add a line such as`},
		{"patience", "patiense", `shed.txt:6:1: unknown setting "patiense"; did you mean "patience"?`},
		{"patience: 2", "patience: 10", "make patience less than dawn"},
		{"dawn: 10", "dawn: 301", "more than 300 seconds"},
		{"dawn: 10", "seeds: 21", "shed.txt:5:8: seeds must be a whole number from 1 to 20"},
		{"dawn: 10", "subtrees: GoAndOpen", "shed.txt:5:11: the starting tree cannot call GoAndOpen"},
		{"1500", "1,500", "shed.txt:7:6: write par as"},
		{"Player", "Keeper", "shed.txt:8:11: a puzzle's keepers run the player's tree"},
		{"minds A", "count 1001", "the limit is 1000"},
	} {
		if _, err := load(strings.Replace(shed, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %s", c.new, err, c.want)
		}
	}
}

func TestAFaultOfTheGhostIsNotBlamedOnThePlayer(t *testing.T) {
	p := must(load(strings.Replace(shed, "ghosts.xml Slammer", "a broken ghost.xml", 1)))
	if failure := must(p.Try(p.Starting)).Failure; failure == nil || !strings.Contains(failure.Message, "not your tree") {
		t.Error(failure)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(shed)
	f.Add(string(must(fs.ReadFile(assets.FS(), puzzle.Path("9-two-of-a-mind")))))
	f.Fuzz(func(t *testing.T, text string) {
		p, err := load(text)
		if err != nil {
			if !errors.As(err, &diag.Problems{}) {
				t.Fatal("a fault with no place:", err)
			}
			return
		}
		run := start(t, p, p.Starting, 1)
		for range 200 {
			_ = run.Step() // The starting tree may have faults.
		}
		if open := run.Verdict().Score.Open; open < 0 || open > 100 {
			t.Fatal(open)
		}
	})
}
