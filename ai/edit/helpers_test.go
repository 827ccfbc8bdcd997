package edit

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
)

type guard struct{ Health int }

type door struct{ Number int }

// A game keeps the trees that last loaded.
type game struct{ library *btxml.Library[guard] }

func (*game) Leaves() []ai.Node {
	succeed := func(*guard, ai.Turn) bool { return true }
	return []ai.Node{
		ai.Action("Walk", func(*guard) ai.Status { return ai.Running }),
		ai.NewCondition("FindDoor", func(s *ai.Setup) func(*guard, ai.Turn) bool {
			ai.Output[door](s, "door", "")
			return succeed
		}),
		ai.NewCondition("IsOpen", func(s *ai.Setup) func(*guard, ai.Turn) bool {
			ai.Input[door](s, "door", "")
			return succeed
		}),
		ai.Field("health", func(g *guard) *int { return &g.Health }),
	}
}

func (g *game) Load(fsys fs.FS, dir string) error {
	library, err := btxml.LoadDir[guard](fsys, dir, g.Leaves()...)
	if err == nil {
		g.library = library
	}
	return err
}

func (g *game) listing(t *testing.T) string {
	t.Helper()
	tree, err := g.library.Tree("Guard")
	must(t, err)
	return tree.String()
}

const guardFile = `<?xml version="1.0"?>
<!-- Keeps watch. -->
<root BTCPP_format="4">
  <include path="lib.xml"/>
  <BehaviorTree ID="Guard">
    <Sequence _collapsed='true'>
      <!-- Look first. -->
      <FindDoor door="{target}"/>
      <Script code="rest := 20;
                    mood := 'calm'"/>
      <Fallback><Action ID="Walk"/><IsOpen door="{target}"/></Fallback>
      <SubTree ID="Rest"/> <!-- Then rest. -->
    </Sequence>
  </BehaviorTree>
</root>
`

const libFile = "\ufeff<root>\r\n\t<BehaviorTree ID='Rest'>\r\n\t\t<Sequence>\r\n\t\t\t<Sleep msec='5'/>\r\n\t\t</Sequence>\r\n" +
	"\t</BehaviorTree>\r\n</root>"

func startingFiles() Memory {
	return InMemory(map[string][]byte{"guard.xml": []byte(guardFile), "lib.xml": []byte(libFile)})
}

func open(t *testing.T, options Options) (*Workspace, *game) {
	t.Helper()
	g := &game{}
	w := New(g, options)
	must(t, w.Reload())
	return w, g
}

// find is the first node of a kind in the guard's tree.
func find(w *Workspace, id string) *Node {
	nodes := w.Outline("Guard").Nodes
	return nodes[slices.IndexFunc(nodes, func(n *Node) bool { return n.Kind.ID == id })]
}

func contents(t *testing.T, fsys fs.FS, path string) string {
	t.Helper()
	data, err := fs.ReadFile(fsys, path)
	must(t, err)
	return string(data)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
