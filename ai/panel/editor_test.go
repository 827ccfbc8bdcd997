package panel

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
)

type miner struct{ Gold int }

// A lesson is a host that keeps the editor on one file of its own, with a small palette.
type lesson struct {
	*Panel
	crowd *ai.Crowd[miner]
	valid []string // The file, after each valid edit.
}

func newLesson(t *testing.T) *lesson {
	files := edit.InMemory(map[string][]byte{
		"miner.xml": []byte(`<root><BehaviorTree ID="Miner"><Sequence><Dig/></Sequence></BehaviorTree></root>`),
		"lib.xml":   []byte(`<root><BehaviorTree ID="Nap"><Sleep msec="9"/></BehaviorTree></root>`),
	})
	l, dig := &lesson{}, ai.Action("Dig", func(m *miner) ai.Status { m.Gold++; return ai.Success })
	load := func(fsys fs.FS) error {
		library, err := btxml.LoadDir[miner](fsys, ".", dig)
		if err != nil {
			return err
		}
		tree, err := library.Tree("Miner")
		if err == nil && l.crowd == nil {
			l.crowd = ai.NewCrowd(tree, ai.Options{})
		} else if err == nil {
			err = l.crowd.Reload(tree)
		}
		return err
	}
	onEdit := func(_ string, data []byte, valid bool) {
		if valid {
			l.valid = append(l.valid, string(data))
		}
	}
	work := edit.New(edit.Funcs([]ai.Node{dig}, load), edit.Options{Files: files, File: "miner.xml", OnEdit: onEdit})
	if err := work.Reload(); err != nil {
		t.Fatal(err)
	}
	l.crowd.Agents = make([]miner, 3)
	l.Panel = New(debug.Crowd("Miner", l.crowd))
	l.Editor = NewEditor(work)
	l.Editor.Pinned, l.Editor.Palette = true, []string{"Dig", "Repeat", "Nap"}
	return l
}

func (l *lesson) run(t *testing.T, frames int) {
	screen := ebiten.NewImage(paint.DesignWidth, paint.DesignHeight)
	for range frames {
		l.Draw(screen)
		if err := l.Update(l.crowd.Tick); err != nil {
			t.Fatal(err)
		}
	}
}

func (l *lesson) labels() (labels []string) {
	for _, row := range l.Editor.sheet.rows() {
		labels = append(labels, row.label)
	}
	return labels
}

func TestAHostPinsTheEditorToItsOwnFileAndPalette(t *testing.T) {
	l := newLesson(t)
	e := l.Editor
	l.run(t, 2)
	if l.Close() || !l.IsEditing() || l.Takes(ebiten.KeyEscape) || !l.Takes(ebiten.KeyA) || l.Takes(ebiten.KeySpace) {
		t.Error("a pinned editor should stay, and take letters but neither Esc nor Space")
	}
	e.showAdd()
	l.run(t, 1)
	if !slices.Equal(l.labels(), e.Palette) || !l.Takes(ebiten.KeySpace) {
		t.Errorf("the palette is %v", l.labels())
	}

	e.showWrap()
	e.sheet.rows()[0].do()
	l.run(t, 3)
	l.Paused = true // So that the figures are up to date.
	l.run(t, 1)
	if e.sheet.title != "Repeat: num_cycles" || l.valid != nil ||
		!strings.HasPrefix(e.look(l.Panel, 1).Fault, "needs the port") {
		t.Errorf("an unfinished node looks like %+v, under %q", e.look(l.Panel, 1), e.sheet.title)
	}
	if dig := e.look(l.Panel, 3); dig.Line != "3 ticks, none fail" {
		t.Errorf("while the tree is unfinished, Dig says %q", dig.Line)
	}
	e.sheet.field.Insert("2")
	if err := e.Reload(); err != nil {
		t.Fatal(err)
	}
	l.run(t, 1) // A reload that changes nothing does not interrupt the typing.
	e.sheet.rows()[0].do()
	if len(l.valid) != 1 || !strings.Contains(l.valid[0], `<Repeat num_cycles="2">`) ||
		l.crowd.Nodes()[0].ID != "Repeat" {
		t.Errorf("the host was told %q", l.valid)
	}
}

func TestSearchPutsTheBestNameFirstAndReadsDescriptions(t *testing.T) {
	choices := []choice{
		{label: "Sleep", doc: "Waits."}, {label: "AwaitDoor"}, {label: "WaitLong"}, {label: "Wait"}, {label: "Dig"},
	}
	var got []string
	for _, c := range search(choices, " WAIT") {
		got = append(got, c.label)
	}
	if !slices.Equal(got, []string{"Wait", "WaitLong", "AwaitDoor", "Sleep"}) {
		t.Error(got)
	}
}
