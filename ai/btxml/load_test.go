package btxml_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
)

func TestLoad(t *testing.T) {
	say := func(text string) string { return `<Say text="` + text + `"/>` }
	const model = `<TreeNodesModel><SubTree ID="B"><input_port name="p" default="usual">Doc.</input_port></SubTree></TreeNodesModel>`
	for _, c := range []struct {
		name, id, want string
		files          files
	}{
		{"chosen by ID", "B", "b", files{"a.xml": inRoot(tree("A", say("a")) + tree("B", say("b")))}},
		{"own lone tree beside includes, each relative to its includer", "", "c", files{
			"a.xml":     inRoot(`<include path="sub\b.xml"/><include path="sub/c.xml"/>` + tree("A", `<SubTree ID="B"/>`)),
			"sub/b.xml": inRoot(`<include path="c.xml"/>` + tree("B", `<SubTree ID="C"/>`)),
			"sub/c.xml": inRoot(tree("C", say("c"))),
		}},
		{"includer replaces a tree", "", "mine", files{
			"a.xml": `<root main_tree_to_execute="B"><include path="b.xml"/>` + tree("C", say("mine")) + `</root>`,
			"b.xml": inRoot(tree("B", `<SubTree ID="C"/>`) + tree("C", say("theirs"))),
		}},
		{"model defaults", "A", "usual given shared", files{"a.xml": inRoot(model + tree("B", say("{p}")) + tree("A",
			`<Sequence><SetBlackboard output_key="p" value="shared"/><SubTree ID="B"/><SubTree ID="B" p="given"/><SubTree ID="B" _autoremap="true"/></Sequence>`))}},
		{"a raw < or &, and dashes in a comment", "", "a < b & c &copy <", files{"a.xml": inTree(`<!--- a -- b ---><Say text="a < b & c &copy &lt;"/>`)}},
		{"scripts as people write them", "", "it's 1", files{"a.xml": inTree(
			`<Sequence><Script code='n := 1; s := "it&apos;s " .. n'/><Say text="{s}" _skipIf="n<1 && n>0"/></Sequence>`)}},
		{"JSON is text", "", `{"hp": 3}`, files{"a.xml": inTree(`<Say text='{"hp": 3}'/>`)}},
		{"an autoremapped port that the caller lacks takes its default", "A", "usual", files{"a.xml": inRoot(
			model + tree("B", say("{p}")) + tree("A", `<SubTree ID="B" _autoremap="true"/>`))}},
		{"a root takes the model's defaults", "B", "usual", files{"a.xml": inRoot(model + tree("B", say("{p}")))}},
		{"editors' notes", "", "a", files{"a.xml": inTree(`<Control ID="Selector" _collapsed="true" _uid="3"><!-- hm --><Action ID="Say" text="a" _description="x"/></Control>`)}},
		{"ports saved empty", "", "a", files{"a.xml": inTree(`<Parallel success_count="" failure_count="">` + say("a") + `</Parallel>`)}},
	} {
		t.Run(c.name, func(t *testing.T) {
			tree, err := btxml.Load[speaker](c.files.fs(), "a.xml", c.id, leaves()...)
			if got := says(t, tree, err); got != c.want {
				t.Errorf("said %q, want %q", got, c.want)
			}
		})
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, c := range []struct {
		name, declared, newline string
		encoding                encoding.Encoding
	}{
		{"BOM", "UTF-8", "\n", unicode.UTF8BOM},
		{"CRLF and blanks", "UTF-8", " \t\r\n", unicode.UTF8},
		{"CR", "UTF-8", "\r", unicode.UTF8},
		{"UTF-16LE", "UTF-16", "\r\n", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		{"UTF-16BE, stale declaration", "ISO-8859-1", "\n", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
		{"UTF-8, stale declaration", "UTF-16", "\n", unicode.UTF8},
		{"legacy", "windows-1252", "\n", charmap.Windows1252},
	} {
		t.Run(c.name, func(t *testing.T) {
			saved := func(node string) files {
				text := `<?xml version="1.0" encoding="` + c.declared + `"?>` + inTree(node)
				text, err := c.encoding.NewEncoder().String(strings.ReplaceAll(text, "\n", c.newline))
				if err != nil {
					t.Fatal(err)
				}
				return files{"a.xml": text}
			}
			tree, err := btxml.Load[speaker](saved(`<Say text="café"/>`).fs(), "a.xml", "", leaves()...)
			if got := says(t, tree, err); got != "café" {
				t.Errorf("said %q", got)
			}
			wantFaults(t, btxml.Check[speaker](saved(`<Say text="café" x=""/>`).fs(), "a.xml", leaves()...), `a.xml:2:18: Say has no port "x"`)
		})
	}
}

func TestHalfWrittenFileNeverLoads(t *testing.T) {
	whole := inTree(`<Sequence><!-- é --><Say text="a &amp; b"/></Sequence>`)
	for cut := range len(whole) {
		if _, err := btxml.LoadDir[speaker](files{"a.xml": whole[:cut]}.fs(), ".", leaves()...); err == nil {
			t.Errorf("loaded %q", whole[:cut])
		}
	}
}

func TestModel(t *testing.T) {
	var out strings.Builder
	if err := btxml.WriteModel(&out, leaves()...); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`<Condition ID="IsOpen">`, `<Decorator ID="Cooldown">`, `<input_port name="text" type="std::string">What to say &amp; how.</input_port>`} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %s in:\n%s", want, &out)
		}
	}
	if strings.Contains(out.String(), `"Sequence"`) {
		t.Error("the model redefines a node that Groot2 has")
	}
	// A model saved among the trees does no harm.
	if _, err := btxml.LoadDir[speaker](files{"model.xml": out.String()}.fs(), "."); err != nil {
		t.Error(err)
	}
}

func TestALoneFileHasToChooseItsTree(t *testing.T) {
	two := files{"a.xml": inRoot(tree("A", `<Say text="a"/>`) + tree("B", `<Say text="b"/>`))}.fs()
	if err := btxml.Check[speaker](two, "a.xml", leaves()...); err != nil {
		t.Error(err)
	}
	wantFaults(t, btxml.CheckAlone[speaker](two, "a.xml", leaves()...), "main_tree_to_execute")
}

func TestLoadStubbedAsksForEachUnknownLeaf(t *testing.T) {
	var asked []string
	unknown := files{"a.xml": inTree(`<Sequence><Dig/><AlwaysSuccess/><Rest/></Sequence>`)}.fs()
	_, err := btxml.LoadStubbed[speaker](unknown, "a.xml", "", func(id string) (ai.Node, error) {
		asked = append(asked, id)
		return ai.Condition(id, func(*speaker) bool { return true }), nil
	})
	if got := strings.Join(asked, " "); err != nil || got != "Dig Rest" {
		t.Errorf("asked for %q, with error %v", got, err)
	}
}

func TestYourNodeWinsOverOneThatIsNotReserved(t *testing.T) {
	mine := append(leaves(), ai.Condition("Cooldown", func(*speaker) bool { return true }))
	tree, err := btxml.Load[speaker](files{"a.xml": inTree(`<Sequence><Cooldown/><Say text="mine"/></Sequence>`)}.fs(), "a.xml", "", mine...)
	if got := says(t, tree, err); got != "mine" {
		t.Errorf("said %q", got)
	}
}

func TestTreesMustAgreeOnASharedKey(t *testing.T) {
	_, err := btxml.LoadDir[speaker](files{"a.xml": inRoot(tree("A", `<Script code="$k := 1"/>`) + tree("B", `<Say text="{$k}"/>`))}.fs(), ".", leaves()...)
	wantFaults(t, err, `type clash: the shared key $k is string here, and float64 at a.xml`)
}

func TestATreeThatOnlyCopiesASharedKeyTakesAnothersType(t *testing.T) {
	library, err := btxml.LoadDir[speaker](files{"a.xml": inRoot(
		tree("A", `<SetBlackboard output_key="$alarm" value="0" _post="mine := $mood"/>`) +
			tree("B", `<Script code="$alarm += 1; $mood := 'calm'"/>`))}.fs(), ".")
	if err != nil {
		t.Fatal(err)
	}
	a, _ := library.Tree("A")
	if keys := a.SharedKeys(); keys[0].Type != "float64" || keys[1].Type != "string" {
		t.Errorf("got %+v", keys)
	}
}
