package btxml_test

import (
	"errors"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
)

type faultCase struct {
	name, text string
	want       []string
}

func fault(name, text string, want ...string) faultCase { return faultCase{name, text, want} }

func faultCases() []faultCase {
	const ok = `<IsOpen/>`
	return []faultCase{
		fault("unknown node", inTree(`<Sequnce><IsOpen/></Sequnce>`), `a.xml:2:1: unknown node "Sequnce"; did you mean "Sequence"?`),
		fault("unknown port", inTree(`<Sleep msecs="5"/>`), `a.xml:2:8: Sleep has no port "msecs"; did you mean "msec"?`),
		fault("columns count characters", inTree(`<Sleep name="é" msec="x"/>`), `a.xml:2:17: bad value "x"`),
		fault("attribute on its own line", inTree("<Sleep name='a=\"b\"'\r\n  msec='-1'/>"), `a.xml:3:3: bad value "-1"`),
		fault("repeated attribute", inTree(`<Sleep msec="1" msec="2"/>`), `a.xml:2:17: the attribute msec is repeated`),
		fault("missing port", inTree(`<Sleep/>`), `2:1: Sleep needs the port msec`),
		fault("child counts", inTree(`<Sequence><Inverter/><IsOpen><IsOpen/></IsOpen><Fallback/><IfThenElse><IsOpen/></IfThenElse></Sequence>`),
			`Inverter takes exactly one child`, `IsOpen is a leaf`, `Fallback needs at least one`, `IfThenElse takes 2 or 3`),
		fault("two tops", inTree(ok+ok), `1:24: BehaviorTree takes exactly one child, and has 2`),
		fault("zero threshold", inTree(`<Parallel success_count="0"><IsOpen/></Parallel>`), `2:11: bad value "0"`),
		fault("threshold too high", inTree(`<ParallelAll max_failures="2"><IsOpen/></ParallelAll>`), `2:14: bad value "2"`),
		fault("never written", inTree(`<Sequence><SetBlackboard output_key="word" value="a"/><Say text="{wrod}"/></Sequence>`),
			`key {wrod} is read by Say but never written; did you mean "word"?`),
		fault("type clash", inTree(`<Sequence><SetBlackboard output_key="k" value="1"/><Say text="{k}"/><Sleep msec="{k}"/></Sequence>`), `type clash…(a.xml:2:57)`),
		fault("computed key", inTree(`<SetBlackboard output_key="{k}" value="1"/>`), `computed key names`),
		fault("all at once", inTree("<Sequence>\n<Nope><Sleep msec='x'/></Nope>\n<IsOpen _skipIf='a'/>oops</Sequence>"),
			`3:1: unknown node "Nope"`, `3:14: bad value`, `4:18: key {a} is read`, `4:22: stray text "oops"`),
		fault("unused tree", `<root main_tree_to_execute="A">`+tree("A", ok)+tree("B", `<Nope/>`)+`</root>`, `unknown node "Nope"`),

		fault("a broken script spares its readers", inTree(`<Sequence><Script code="a := 1 +"/><Say text="{a}"/></Sequence>`), `2:33: in code: expected a number`),
		fault("a place past entities and lines", inTree("<Script code='a := 1 &lt; 2 &&\r\n  &#10; b + \"x\"; b := 1'/>"), `3:13: in code: "+" needs a number, and 'x' is text`),
		fault("= needs a key", inTree(`<Script code="n = 1"/>`), `2:15: key {n} is read by Script but never written; create it with :=`),
		fault("a misspelt script", inTree(`<IsOpen _skipif="true"/>`), `2:9: there is no attribute _skipif; did you mean "_skipIf"`),
		fault("a lost quote", inTree("<Sequence><Say text=\"a/>\n<Say text=\"b\"/></Sequence>"), `2:16: the value of text lacks its closing quote`),
		fault("a sum is for a script", inTree(`<SetBlackboard output_key="n" value="{n}+1"/>`), `use a Script`),
		fault("forgotten braces", inTree(`<Sequence><SetBlackboard output_key="ms" value="3"/><Sleep msec="ms"/></Sequence>`), `write {ms}`),
		fault("lacking built-in", inTree(`<ManualSelector><IsOpen/></ManualSelector>`), `ManualSelector is a BehaviorTree.CPP built-in that is not supported`),
		fault("v3 node", inTree(`<SequenceStar><IsOpen/></SequenceStar>`), `SequenceStar is a BehaviorTree.CPP v3 name; use SequenceWithMemory`),
		fault("v3 port", inTree(`<Parallel success_threshold="1"><IsOpen/></Parallel>`), `v3 name; use success_count`),
		fault("v3 format", `<root BTCPP_format="3">`+tree("A", ok)+`</root>`, `1:7: BTCPP_format="3" is not supported`),
		fault("ros_pkg", inRoot(`<include ros_pkg="x" path="b.xml"/>`+tree("A", ok)), `2:10: ros_pkg needs ROS`),

		fault("subtree cycle", `<root main_tree_to_execute="A">`+tree("A", `<SubTree ID="B"/>`)+tree("B", `<SubTree ID="A"/>`)+`</root>`, `subtree cycle: A -> B -> A`),
		fault("unknown tree", inTree(`<SubTree ID="Mian"/>`), `2:10: unknown tree "Mian"…did you mean "Main"?`),
		fault("tree as a tag", `<root main_tree_to_execute="A">`+tree("A", `<B/>`)+tree("B", ok)+`</root>`, `B is a tree, not a node; call it with <SubTree ID="B"/>`),
		fault("tree named as a node", inRoot(tree("Sleep", ok)), `the tree Sleep has the name of a node`),
		fault("tree defined twice", `<root main_tree_to_execute="A">`+tree("A", ok)+tree("A", ok)+`</root>`, `already defined at a.xml:1:32`),
		fault("none chosen", inRoot(tree("B", ok)+tree("A", ok)), `none of the trees is chosen: A, B`),
		fault("unknown main", `<root main_tree_to_execute="Mian">`+tree("Main", ok)+`</root>`, `1:7: …did you mean "Main"?`),
		fault("misspelt root attribute", `<root main_tree_to_exeucte="A">`+tree("A", ok)+`</root>`, `did you mean "main_tree_to_execute"?`),
		fault("faulty calls", `<root main_tree_to_execute="A">`+tree("B", ok)+
			tree("A", `<Sequence><SubTree ID="B" name="x" _autoRemap="true"/><SubTree ID="B" name="x"><IsOpen/></SubTree><SubTree/></Sequence>`)+`</root>`,
			`did you mean "_autoremap"?`, `SubTree takes no children`, `two SubTrees of this tree are named "x"`, `SubTree needs a tree`),
		fault("model's port not given", `<root main_tree_to_execute="A">`+tree("A", `<SubTree ID="B"/>`)+tree("B", ok)+
			`<TreeNodesModel><SubTree ID="B"><input_port name="p"/></SubTree></TreeNodesModel></root>`, `SubTree B needs the port p`),
		fault("missing include", inRoot(`<include path="b.xml"/>`+tree("A", `<SubTree ID="B"/>`)), `2:10: cannot read b.xml: there is no such file`),
		fault("escaping includes", inRoot(`<include path="../b.xml"/><include path="/b.xml"/><include path="C:\b.xml"/>`+tree("A", ok)),
			`outside the folder`, `outside the folder`, `outside the folder`),

		fault("empty", " \n", `a.xml:1:1: the file is empty`),
		fault("no tree", `<root/>`, `the file has no tree`),
		fault("not a tree file", `<svg/>`, `the outermost element is <svg>`),
		fault("cut between tags", "<root>\n<BehaviorTree>", `ends before the <BehaviorTree> of line 2 is closed`),
		fault("cut within a tag", "<root>\n<Behav", `2:1: the file ends in the middle`),
		fault("unclosed node", inTree(`<IsOpen>`), `3:1: </BehaviorTree> does not close the <IsOpen> of line 2`),
		fault("second root", inTree(ok)+`<root/>`, `comes after the end of <root>`),
		fault("undeclared encoding", inTree("<Say text='caf\xe9'/>"), `a.xml:2:…not UTF-8`),
		fault("unknown encoding", `<?xml version="1.0" encoding="klingon"?>`+inTree(ok), `klingon…save the file as UTF-8`),
	}
}

func TestFaults(t *testing.T) {
	for _, c := range faultCases() {
		t.Run(c.name, func(t *testing.T) {
			tree, err := btxml.Load[speaker](files{"a.xml": c.text}.fs(), "a.xml", "", leaves()...)
			wantFaults(t, err, c.want...)
			if _, ok := errors.AsType[diag.Problems](err); !ok || tree != nil {
				t.Errorf("got %v and a %T, want no tree and diag.Problems", tree, err)
			}
		})
	}
}

func TestIncludeCycleShowsItsChain(t *testing.T) {
	fsys := files{
		"a.xml":     inRoot(`<include path="sub/b.xml"/>` + tree("A", `<IsOpen/>`)),
		"sub/b.xml": inRoot(`<include path="../a.xml"/>`),
	}.fs()
	named := btxml.WithNames(fsys, func(path string) string { return "mod/" + path })
	wantFaults(t, btxml.Check[speaker](named, "a.xml", leaves()...), `mod/sub/b.xml:2:10: include cycle: mod/a.xml -> mod/sub/b.xml -> mod/a.xml`)
}

func TestOwnNodeMayNotShadowABuiltin(t *testing.T) {
	own := ai.Condition("Sleep", func(*speaker) bool { return true })
	wantFaults(t, btxml.Check[speaker](files{"a.xml": inTree(`<AlwaysSuccess/>`)}.fs(), "a.xml", own), `two nodes have the ID "Sleep"`)
}
