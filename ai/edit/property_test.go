package edit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/porta/porta/ai"
)

// A shape is a plain model of a tree, on which each edit is made too.
type shape struct {
	id       string
	name     string
	children []*shape
}

func shapesOf(o *Outline) (shapes []*shape) {
	for _, n := range o.Nodes {
		s := &shape{id: n.Kind.ID, name: n.Name}
		if shapes = append(shapes, s); n.Parent != nil {
			shapes[n.Parent.Index].children = append(shapes[n.Parent.Index].children, s)
		}
	}
	return shapes
}

func (s *shape) String() string { return fmt.Sprintf("%s%q%v", s.id, s.name, s.children) }

func (s *shape) swap(at, count int, others ...*shape) {
	s.children = slices.Replace(slices.Clone(s.children), at, at+count, others...)
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// editAtRandom returns what the tree should now be. No tree is ever called twice, so an edit shows in one place.
func editAtRandom(w *Workspace, random *rand.Rand) (want string, err error) {
	outline := w.Outline("Guard")
	model := shapesOf(outline)
	n, other := pick(random, outline.Nodes...), pick(random, outline.Nodes...)
	to, kind := Place{other, random.IntN(len(other.Children) + 1)}, w.Kind(pick(random, "Sequence", "Fallback", "Inverter", "Walk"))
	if n.Parent == nil {
		model[other.Index].swap(to.Index, 0, &shape{id: kind.ID})
		return model[0].String(), w.Add(to, kind)
	}
	own, parent, target := model[n.Index], model[n.Parent.Index], model[other.Index]
	switch random.IntN(10) {
	case 0, 1:
		target.swap(to.Index, 0, &shape{id: kind.ID})
		err = w.Add(to, kind)
	case 2:
		parent.swap(n.Place(), 1)
		err = w.Delete(n)
	case 3, 4:
		moved := *own
		target.swap(to.Index, 0, &moved)
		parent.swap(slices.Index(parent.children, own), 1)
		err = w.Move(n, to)
	case 5:
		parent.swap(n.Place(), 1, &shape{id: kind.ID, children: []*shape{own}})
		err = w.Wrap(n, kind)
	case 6:
		if own.id = kind.ID; n.Kind.Category == ai.SubTreeNode {
			own.children = nil
		}
		err = w.Replace(n, kind)
	case 7:
		own.name = pick(random, "", "a < b && 'c'", `"é" >=`, "two\nlines")
		err = w.Set(n, "name", own.name)
	case 8:
		id := fmt.Sprint("Part", random.Uint32())
		parent.swap(n.Place(), 1, &shape{id: id, children: []*shape{own}})
		err = w.Extract(n, id)
	default:
		if branch, _ := w.Copy(n); random.IntN(2) == 0 && !strings.Contains(strings.Join(branch, ""), "SubTree") {
			target.swap(to.Index, 0, shapesOf(outline)[n.Index])
			err = w.Paste(to, branch)
		} else {
			parent.swap(n.Place(), 1, own.children...)
			err = w.Unwrap(n)
		}
	}
	if err != nil {
		return "", err
	}
	return model[0].String(), nil
}

func TestRandomEditsSaveAsTheyRunAndUndoToTheSameBytes(t *testing.T) {
	loadable := 0
	for seed := range uint64(20) {
		random, store := rand.New(rand.NewPCG(seed, 0)), startingFiles()
		w, g := open(t, Options{Store: store})
		shown := func(w *Workspace) string { return shapesOf(w.Outline("Guard"))[0].String() }
		for step := range 30 {
			before, ran := shown(w), g.listing(t)
			want, err := editAtRandom(w, random)
			if err != nil {
				want = before
			}
			must(t, w.Save())
			again := &game{}
			reopened := New(again, Options{Store: store})
			if shown(w) != want || shown(reopened) != want {
				t.Fatalf("seed %d, edit %d (%v):\n got %s\nwant %s\n%s", seed, step, err, shown(w), want, w.Bytes("guard.xml"))
			}
			if loadErr := reopened.Reload(); (loadErr == nil) != (w.Faults() == nil) {
				t.Fatalf("seed %d, edit %d: the faults are %v, and after loading %v", seed, step, w.Faults(), loadErr)
			} else if loadErr == nil {
				ran = again.listing(t)
				loadable++
			}
			if g.listing(t) != ran {
				t.Fatalf("seed %d, edit %d: the game runs\n%s, not\n%s", seed, step, g.listing(t), ran)
			}
			if w.Faults() != nil && random.IntN(3) > 0 { // Or most trees would stay unfinished.
				w.Undo()
			}
		}
		for w.CanRedo() {
			w.Redo()
		}
		last := string(w.Bytes("guard.xml")) + string(w.Bytes("lib.xml"))
		for w.CanUndo() {
			w.Undo()
		}
		must(t, w.Save())
		if contents(t, store, "guard.xml") != guardFile || contents(t, store, "lib.xml") != libFile {
			t.Fatalf("seed %d: undoing all gave\n%s%s", seed, w.Bytes("guard.xml"), w.Bytes("lib.xml"))
		}
		for w.CanRedo() {
			w.Redo()
		}
		if string(w.Bytes("guard.xml"))+string(w.Bytes("lib.xml")) != last {
			t.Fatalf("seed %d: redoing all gave other bytes", seed)
		}
	}
	if loadable < 150 {
		t.Errorf("only %d of the trees loaded, which tests too little", loadable)
	}
}
