package btxml_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/porta/porta/ai"
)

// files are texts by path.
type files map[string]string

func (fs files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for path, text := range fs {
		fsys[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

// inRoot and inTree put their text at the start of line 2.
func inRoot(text string) string { return "<root BTCPP_format=\"4\">\n" + text + "\n</root>" }
func inTree(text string) string {
	return "<root BTCPP_format=\"4\"><BehaviorTree ID=\"Main\">\n" + text + "\n</BehaviorTree></root>"
}

func tree(id, text string) string { return `<BehaviorTree ID="` + id + `">` + text + `</BehaviorTree>` }

type speaker struct{ said []string }

func leaves() []ai.Node {
	return []ai.Node{
		ai.Condition("IsOpen", func(*speaker) bool { return true }),
		ai.NewCondition("Say", func(s *ai.Setup) func(*speaker, ai.Turn) bool {
			text := ai.Input[string](s, "text", "What to say & how.")
			return func(a *speaker, t ai.Turn) bool {
				a.said = append(a.said, text.Get(t))
				return true
			}
		}),
	}
}

// says is what an agent says in its first tick of a tree.
func says(t *testing.T, tree *ai.Tree[speaker], err error) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = make([]speaker, 1)
	if err := crowd.Tick(); err != nil {
		t.Fatal(err)
	}
	return strings.Join(crowd.Agents[0].said, " ")
}

// wantFaults checks that err has exactly one line for each pattern, in order.
// In a pattern, … stands for any text.
func wantFaults(t *testing.T, err error, patterns ...string) {
	t.Helper()
	var lines []string
	if err != nil {
		lines = strings.Split(err.Error(), "\n")
	}
	ok := len(lines) == len(patterns)
	for i := 0; ok && i < len(lines); i++ {
		rest := lines[i]
		for part := range strings.SplitSeq(patterns[i], "…") {
			if _, rest, ok = strings.Cut(rest, part); !ok {
				break
			}
		}
	}
	if !ok {
		t.Errorf("got:\n%.3000v\nwant:\n%s", err, strings.Join(patterns, "\n"))
	}
}
