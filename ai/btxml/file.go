package btxml

import (
	"path"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

const (
	treeTag    = "BehaviorTree"
	includeTag = "include"
	modelTag   = "TreeNodesModel"
	mainAttr   = "main_tree_to_execute"
	formatAttr = "BTCPP_format"
)

// A file is what one XML file defines.
type file struct {
	path     string
	pos      diag.Pos // Of <root>.
	broken   bool     // It or an include could not be read, so trees may be missing.
	main     ai.Attr
	trees    []*definition
	includes []ai.Attr
	nodes    []description        // In its model.
	ports    map[string][]ai.Attr // By tree: the ports that the model declares, with their defaults.

	reaches    map[*file]bool // Its includes, and theirs.
	wasRead    bool
	isTop      bool // It was asked for, or is in the folder or a project.
	isIncluded bool
}

// A definition is a <BehaviorTree>.
type definition struct {
	*element
	id   string
	file *file

	replaces bool // A file that its own includes has a tree of this ID.
	isCalled bool
	callees  []string // Nil until calls is asked.
}

// calls lists the IDs of the tree's SubTrees.
func (d *definition) calls() []string {
	if d.callees == nil {
		d.callees = d.appendCalls([]string{})
	}
	return d.callees
}

func (e *element) appendCalls(ids []string) []string {
	if e.tag == string(ai.SubTreeNode) {
		ids = append(ids, e.attr("ID").Value)
	}
	for _, child := range e.children {
		ids = child.appendCalls(ids)
	}
	return ids
}

// isProject is true of a Groot2 project: a list of files whose trees can all call each other.
func (f *file) isProject() bool { return strings.EqualFold(path.Ext(f.path), projectExtension) }

func (f *file) baseName() string { return strings.TrimSuffix(path.Base(f.path), path.Ext(f.path)) }

// mainID is the tree that the file runs unless another is chosen, or "".
func (f *file) mainID() string {
	if f.main.Value == "" && len(f.trees) == 1 {
		return f.trees[0].id
	}
	return f.main.Value
}

// fill takes in the file's outermost element.
func (f *file) fill(root *element, problems *diag.Problems) {
	if root.tag != "root" {
		problems.Add(root.pos, `the outermost element is <%s>; it must be <root BTCPP_format="4">`, root.tag)
		return
	}
	f.pos, f.main, f.broken = root.pos, root.attr(mainAttr), false
	checkAttributes(root, problems, formatAttr, mainAttr, "project_name", "BTCPP_version")
	if format := root.attr(formatAttr); format.Value != "" && format.Value != "4" {
		problems.Add(format.Pos, "%s=%q is not supported; convert the file to format 4", formatAttr, format.Value)
	}
	for _, e := range root.children {
		switch e.tag {
		case treeTag:
			f.addTree(e, problems)
		case includeTag:
			f.addInclude(e, problems)
		case modelTag:
			f.addModel(e)
		default:
			problems.Add(e.pos, "<root> holds only <%s>, <%s> and <%s>, not <%s>%s", treeTag, includeTag, modelTag,
				e.tag, problems.Suggest(e.tag, []string{treeTag, includeTag, modelTag}))
		}
	}
	f.nameTrees(problems)
}

func (f *file) addTree(e *element, problems *diag.Problems) {
	checkAttributes(e, problems, "ID", "name")
	f.trees = append(f.trees, &definition{element: e, id: e.attr("ID").Value, file: f})
	if len(e.children) == 0 {
		problems.Add(e.pos, "%s takes exactly one child, and has 0; give it a node", treeTag)
	} else if len(e.children) > 1 {
		problems.Add(e.pos, "%s takes exactly one child, and has %d; wrap them in a Sequence", treeTag, len(e.children))
	}
}

// nameTrees gives a lone tree with no ID the file's name.
func (f *file) nameTrees(problems *diag.Problems) {
	if len(f.trees) == 1 && f.trees[0].id == "" {
		f.trees[0].id = f.baseName()
	}
	f.trees = slices.DeleteFunc(f.trees, func(d *definition) bool {
		if d.id == "" {
			problems.Add(d.pos, `a tree needs an ID when its file has several: add ID="..."`)
		}
		return d.id == ""
	})
}

func (f *file) addInclude(e *element, problems *diag.Problems) {
	checkAttributes(e, problems, "path", "ros_pkg")
	if len(e.children) > 0 {
		problems.Add(e.pos, "include takes no children; end it with />")
	}
	switch target, ros := e.attr("path"), e.attr("ros_pkg"); {
	case ros.Value != "":
		problems.Add(ros.Pos, "ros_pkg needs ROS and is not supported; copy the file here and give only its path")
		f.broken = true
	case target.Value == "":
		problems.Add(e.pos, `include needs a file: add path="..."`)
		f.broken = true
	default:
		f.includes = append(f.includes, target)
	}
}

func byPort(a, b ai.Attr) int { return strings.Compare(a.Port, b.Port) }

// checkAttributes is for elements that are not nodes.
func checkAttributes(e *element, problems *diag.Problems, known ...string) {
	for _, a := range e.attrs {
		isSchema := a.Port == "xmlns" || strings.Contains(a.Port, ":")
		if scriptAttribute(a.Port) != "" && a.Value != "" {
			problems.Add(a.Pos, "%s does nothing on <%s>; put it on a node", a.Port, e.tag)
		} else if !slices.Contains(known, a.Port) && !isNote(a.Port) && !isSchema {
			problems.Add(a.Pos, "<%s> has no attribute %q%s",
				e.tag, a.Port, problems.SuggestOrList(a.Port, known, "it takes"))
		}
	}
}
