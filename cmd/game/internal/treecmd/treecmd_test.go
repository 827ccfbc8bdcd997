package treecmd_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spf13/cobra"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/cmd/game/internal/treecmd"
	"github.com/porta/porta/ecs"
)

// inFolder makes a folder of these files the working directory.
func inFolder(t *testing.T, files map[string]string) {
	fsys := fstest.MapFS{}
	for path, text := range files {
		fsys[path] = &fstest.MapFile{Data: []byte(text)}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fsys); err != nil {
		t.Fatal(err)
	}
}

func file(id, node string, includes ...string) string {
	text := "<root>"
	for _, path := range includes {
		text += `<include path="` + path + `"/>`
	}
	return text + `<BehaviorTree ID="` + id + `">` + node + `</BehaviorTree></root>`
}

func run(cmd *cobra.Command, args string) (stdout, stderr string, err error) {
	var out, errOut strings.Builder
	cmd.SilenceUsage, cmd.SilenceErrors = true, true
	cmd.SetArgs(strings.Fields(args))
	cmd.SetOut(&out)
	cmd.SetErr(&errOut)
	err = cmd.Execute()
	return out.String(), errOut.String(), err
}

// mentions is true if text has want in it, or both are empty.
func mentions(text, want string) bool {
	return strings.Contains(text, filepath.FromSlash(want)) && (want != "" || text == "")
}

func message(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

func TestTrace(t *testing.T) {
	inFolder(t, map[string]string{
		"a.xml": file("A",
			`<ReactiveSequence><Ok/><Timeout msec="20"><Walk to="{anywhere}"/></Timeout></ReactiveSequence>`, "b.xml"),
		"b.xml":       file("B", `<Sequence><Pick out="{n}"/><Sleep msec="{n}"/></Sequence>`),
		"keyed.xml":   file("K", `<AlwaysSuccess _skipIf="n < 2"/>`),
		"control.xml": file("A", `<Rate><Walk/></Rate>`),
		"empty.xml":   file("A", `<Control ID="Rate"/>`),
		"lacking.xml": file("A", `<ManualSelector><Ok/></ManualSelector>`),
		"tag.xml":     file("A", `<B/>`, "b.xml"),
	})
	for _, c := range []struct{ args, stdout, stderr, err string }{
		{args: "a.xml --ticks 3 --stub Ok=S --stub Walk=R",
			stdout: "Ok=S Walk=R -> R\nOk=S Walk=R -> R\nOk=S halt:Walk -> F\n"},
		{args: "a.xml --ticks 3 --stub Ok=SF --stub *=R",
			stdout: "Ok=S Walk=R -> R\nOk=F halt:Walk -> F\nOk=S Walk=R -> R\n"},
		{args: "a.xml --ticks 1 --stub *=F --stub Wlak=S", stdout: "Ok=F -> F\n", stderr: `did you mean "Walk"?`},
		{args: "a.xml --ticks 1 --tree B --stub *=S", stdout: "Pick=S -> F\n", stderr: "b.xml:1:55: Sleep failed"},
		{args: "./a.xml --stub Ok=S", err: `./a.xml:1:`},
		{args: "a.xml --stub *=S --tree C", err: `there is no tree "C"`},
		{args: "a.xml --stub Ok=SXS", err: "the letters S, F and R"},
		{args: "a.xml --stub Ok=S --stub Ok=F", err: "has a stub already"},
		{args: "a.xml --stub Timeout=S", err: "is built in"},
		{args: "a.xml --ticks -1", err: "0 or more"},
		{args: "none.xml", err: "none.xml: there is no such file"},
		{args: "control.xml --stub Walk=S", err: "only a leaf can be stubbed"},
		{args: "control.xml --ticks 1 --stub *=F", stdout: "Walk=F -> F\n",
			stderr: "control.xml:1:28: assumed: Rate is unknown"},
		{args: "empty.xml --stub *=S", err: "needs at least one child"},
		{args: "keyed.xml", err: "never written"},
		{args: "keyed.xml --ticks 1 --set n=1", stdout: "-> K\n"},
		{args: "keyed.xml --ticks 1 --set n=2 --set m=1", stdout: "-> S\n",
			stderr: `--set m: the tree's root has no such key`},
		{args: "keyed.xml --set n", err: "write a name and a value"},
		{args: "lacking.xml --stub *=S", err: "built-in that is not supported"},
		{args: "tag.xml --stub *=S", err: "B is a tree, not a node"},
	} {
		stdout, stderr, err := run(treecmd.Trace(), c.args)
		if stdout != c.stdout || !mentions(stderr, c.stderr) || !mentions(filepath.FromSlash(message(err)), c.err) {
			t.Errorf("got %q, %q and %v; want %+v", stdout, stderr, err, c)
		}
	}
}

func TestWhatAFileCanReach(t *testing.T) {
	const ok = "<AlwaysSuccess/>"
	const twoTrees = `<root><BehaviorTree ID="A">` + ok + `</BehaviorTree>` +
		`<BehaviorTree ID="B">` + ok + `</BehaviorTree></root>`
	inFolder(t, map[string]string{
		"outside.xml":           file("Outside", ok),
		"loose/up.xml":          file("A", ok, "../outside.xml"),
		"loose/shared_user.xml": file("A", ok, "trees/shared.xml"),
		"loose/two.xml":         twoTrees,
		"mod/trees/two.xml":     twoTrees,
		"mod/parts/bad.xml":     file("Bad", "<Nope/>"),
		"mod/trees/sub/a.xml":   file("A", `<SubTree ID="Potter"/>`, "../shared.xml"),
		"mod/trees/bad.xml":     file("A", ok, "../parts/bad.xml"),
		"mod/trees/up.xml":      file("A", ok, "../../outside.xml"),
		"mod/trees/linked.xml":  file("A", ok, "link.xml"),
	})
	wants := map[string]string{
		"mod/trees/sub/a.xml":   "",
		"mod/trees/two.xml":     "",
		"loose/two.xml":         "loose/two.xml:1:1: none of the trees is chosen: A, B",
		"mod/trees/shared.xml":  "no such file",
		"mod/trees/bad.xml":     `mod/parts/bad.xml:1:30: unknown node "Nope"`,
		"mod/trees/up.xml":      "outside the folder",
		"mod/trees/sub":         "not a plain file",
		"loose/up.xml":          "outside the folder",
		"loose/shared_user.xml": "cannot read loose/trees/shared.xml",
	}
	if os.Symlink("../../outside.xml", "mod/trees/link.xml") == nil { // Windows may not allow it.
		wants["mod/trees/linked.xml"] = "cannot read mod/trees/link.xml: path escapes"
	}
	leaves := ecs.NewWorld(ecs.Config{Workers: 1}).Trees.Leaves()
	for path, want := range wants {
		source, err := treecmd.Source(filepath.FromSlash(path))
		if err == nil {
			_, err = btxml.Review[ecs.Agent](source, leaves...)
		}
		if !mentions(message(err), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func TestNodes(t *testing.T) {
	own := []ai.Node{ai.Condition("AtDoor", func(*int) bool { return true }).Described("Is it there?")}
	for args, wants := range map[string][]string{
		"":      {"AtDoor (Condition)\n  Is it there?", "SubTree", "success_count  input int  default -1"},
		"--xml": {"<TreeNodesModel>", `<Condition ID="AtDoor">`},
	} {
		stdout, _, err := run(treecmd.Nodes(own), args)
		for _, want := range wants {
			if err != nil || !strings.Contains(stdout, want) {
				t.Errorf("nodes %s: no %q in %s (%v)", args, want, stdout, err)
			}
		}
	}
}
