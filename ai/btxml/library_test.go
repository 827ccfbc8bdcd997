package btxml_test

import (
	"slices"
	"testing"

	"github.com/porta/porta/ai/btxml"
)

func TestLibrary(t *testing.T) {
	library, err := btxml.LoadDir[speaker](files{
		"trees/main.xml":      inRoot(`<include path="shared.xml"/><include path="sub/deep.xml"/>` + tree("Main", `<SubTree ID="Greet" word="hi"/>`)),
		"trees/shared.xml":    inRoot(tree("Greet", `<Say text="{word}"/>`) + tree("Idle", `<IsOpen/>`)),
		"trees/sub/deep.xml":  inRoot(tree("Deep", `<IsOpen/>`)),
		"trees/Nameless.XML":  inRoot(`<BehaviorTree><IsOpen/></BehaviorTree>`),
		"trees/declared.xml":  inRoot(tree("Declared", `<Say text="{p}"/>`) + `<TreeNodesModel><SubTree ID="Declared"><input_port name="p"/></SubTree></TreeNodesModel>`),
		"trees/.#main.xml":    "junk",
		"trees/#main.xml":     "junk",
		"trees/main.xml~":     "junk",
		"trees/sub/other.xml": "junk",
	}.fs(), "trees", leaves()...)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := library.IDs(), []string{"Deep", "Idle", "Main", "Nameless"}; !slices.Equal(got, want) {
		t.Errorf("IDs are %v, want %v", got, want)
	}
	main, err := library.Tree("Main")
	if got := says(t, main, err); got != "hi" {
		t.Errorf("said %q", got)
	}
	_, err = library.Tree("Greet")
	wantFaults(t, err, `shared.xml:2:1: the tree Greet cannot run by itself`, `key {word} is read`)
	_, err = library.Tree("main")
	wantFaults(t, err, `did you mean "Main"?`)
	_, err = library.Tree("Something else")
	wantFaults(t, err, `the trees are Deep, Idle, Main, Nameless`)
}

func TestLibraryFaults(t *testing.T) {
	const ok, reads = `<IsOpen/>`, `<Say text="{k}"/>`
	for want, folder := range map[string]files{
		`b.xml:2:1: the tree A is already defined at a.xml:2:1`: {"a.xml": inRoot(tree("A", ok)), "b.xml": inRoot(tree("A", ok))},
		`a.xml:2:…unknown tree "C": define it, or include its`:  {"a.xml": inRoot(tree("A", `<SubTree ID="C"/>`)), "b.xml": inRoot(tree("B", ok))},
		`a.xml:2:…{k} is read by Say but never written`:         {"a.xml": inRoot(tree("A", reads))},
		`b.xml:2:…{k} is read by Say but never written`: {
			"a.xml": `<root main_tree_to_execute="B"><include path="b.xml"/></root>`, "b.xml": inRoot(tree("B", reads) + tree("C", ok))},
		`sub/b.xml:2:…unknown node "Nope"`: {"a.xml": inRoot(`<include path="sub/b.xml"/>`), "sub/b.xml": inRoot(tree("B", `<Nope/>`))},
		`b.xml:1:1: the file is empty`:     {"a.xml": inRoot(`<include path="b.xml"/>` + tree("A", `<SubTree ID="B"/>`)), "b.xml": ""},
	} {
		_, err := btxml.LoadDir[speaker](folder.fs(), ".", leaves()...)
		wantFaults(t, err, want)
	}
	_, err := btxml.LoadDir[speaker](files{}.fs(), "trees")
	wantFaults(t, err, `cannot read the folder trees`)
}

func TestTreesOfAProjectNeedNotIncludeEachOther(t *testing.T) {
	project := files{
		"house.btproj": `<root BTCPP_format="4" BTCPP_version="4.10" project_name="House" main_tree_to_execute="Main">
			<include path="main.xml"/><include path="sub/greet.xml"/></root>`,
		"main.xml": inRoot(tree("Main", `<SubTree ID="Greet"/>`)),
		"sub/greet.xml": inRoot(tree("Greet", `<Say text="{word}"/>`) +
			`<TreeNodesModel><SubTree ID="Greet"><input_port name="word" default="hi"/></SubTree></TreeNodesModel>`),
	}.fs()
	main, err := btxml.Load[speaker](project, "house.btproj", "", leaves()...)
	if got := says(t, main, err); got != "hi" {
		t.Errorf("said %q", got)
	}
}

func TestAFileReplacesAnIncludedTreeForItsOwnTreesAlone(t *testing.T) {
	replacing := func(id, word string) string {
		return inRoot(`<include path="m.xml"/>` + tree(id, `<SubTree ID="Base"/>`) + tree("Part", `<Say text="`+word+`"/>`))
	}
	for _, names := range [][2]string{{"a.xml", "b.xml"}, {"z.xml", "a.xml"}} {
		library, err := btxml.LoadDir[speaker](files{
			"m.xml":  inRoot(tree("Base", `<SubTree ID="Part"/>`) + tree("Part", `<Say text="base"/>`)),
			names[0]: replacing("One", "one"), names[1]: replacing("Two", "two"),
		}.fs(), ".", leaves()...)
		if err != nil {
			t.Fatal(err)
		}
		for id, want := range map[string]string{"Base": "base", "One": "one", "Two": "two"} {
			if root, err := library.Tree(id); says(t, root, err) != want {
				t.Errorf("with the files %v, %s does not say %s", names, id, want)
			}
		}
	}
}

func TestAReplacementReachesThroughFilesThatAreNotIncluded(t *testing.T) {
	call := func(id string) string { return `<SubTree ID="` + id + `"/>` }
	const include = `<include path="part.xml"/>`
	project := files{
		"part.xml":     inRoot(tree("Part", `<Say text="base"/>`)),
		"base.xml":     inRoot(include + tree("Base", call("Part"))),
		"other.xml":    inRoot(include + tree("Other", call("Part"))),
		"sentry.xml":   inRoot(include + tree("Sentry", call("Other")) + tree("Part", `<Say text="sentry"/>`)),
		"adopter.xml":  `<root main_tree_to_execute="Base"><include path="base.xml"/>` + tree("Part", `<Say text="adopted"/>`) + `</root>`,
		"includer.xml": inRoot(`<include path="base.xml"/>` + tree("Includer", call("Base"))),
		"caller.xml":   inRoot(tree("Caller", call("Base"))),
	}
	library, err := btxml.LoadDir[speaker](project.fs(), ".", leaves()...)
	if err != nil || len(library.Warnings) > 0 {
		t.Fatal(err, library)
	}
	for id, want := range map[string]string{"Other": "base", "Sentry": "sentry", "Base": "adopted", "Includer": "adopted", "Caller": "adopted"} {
		if root, err := library.Tree(id); says(t, root, err) != want {
			t.Errorf("%s does not say %s", id, want)
		}
	}
	project["adopter.xml"] = `<root main_tree_to_execute="Base">` + include + tree("Part", `<Say text="adopted"/>`) + `</root>`
	_, err = btxml.LoadDir[speaker](project.fs(), ".", leaves()...)
	wantFaults(t, err, "to replace parts of Base, include its file, base.xml")
}
