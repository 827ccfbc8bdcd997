package btxml

import (
	"maps"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// A description is a node's entry in a TreeNodesModel.
type description struct {
	id       string
	category ai.Category
	ports    []ai.Port
}

// addModel keeps the ports of subtrees, which change behaviour, and the descriptions of other nodes.
func (f *file) addModel(model *element) {
	for _, entry := range model.children {
		d := description{id: entry.attr("ID").Value, category: ai.Category(entry.tag)}
		defaults := map[string]ai.Attr{}
		for _, e := range entry.children {
			direction, isPort := strings.CutSuffix(e.tag, "_port")
			name, given := e.attr("name").Value, e.attr("default")
			if _, repeated := defaults[name]; !isPort || name == "" || repeated {
				continue
			}
			given.Port, given.Written = name, ""
			defaults[name] = given
			if direction != string(ai.InputPort) && direction != string(ai.OutputPort) {
				direction = string(ai.InOutPort)
			}
			d.ports = append(d.ports, ai.Port{
				Name: name, Direction: ai.Direction(direction),
				Type: goType(e.attr("type").Value), Default: given.Value,
			})
		}
		switch d.category {
		case ai.SubTreeNode:
			if len(defaults) > 0 {
				f.ports[d.id] = slices.SortedFunc(maps.Values(defaults), byPort)
			}
			fallthrough
		case ai.ActionNode, ai.ConditionNode, ai.ControlNode, ai.DecoratorNode:
			f.nodes = append(f.nodes, d)
		}
	}
}

// matches reports whether a description could be of a node.
func (d description) matches(n ai.Node) bool {
	own := n.Ports()
	isUnknown := func(p ai.Port) bool {
		return !slices.ContainsFunc(own, func(known ai.Port) bool { return known.Name == p.Name })
	}
	return d.category == ai.SubTreeNode || d.category == n.Category() && !slices.ContainsFunc(d.ports, isUnknown)
}

// goType names the type by which the literals of a C++ type are checked.
func goType(cpp string) string {
	switch strings.TrimSuffix(strings.TrimPrefix(cpp, "std::"), "_t") {
	case "int", "long", "short", "int8", "int16", "int32", "int64":
		return "int"
	case "unsigned", "unsigned int", "unsigned long", "unsigned short", "size", "uint8", "uint16", "uint32", "uint64":
		return "uint"
	case "double", "float":
		return "float64"
	}
	return cpp
}

// ReadModel reads the TreeNodesModel of another game. Given to [Review] or [Check], the nodes let that
// game's trees be checked: their names, children, ports and literals. Since a model does not say which
// keys the game sets, one that a tree reads and never writes is then only a warning.
func ReadModel(source Source) ([]ai.Node, error) {
	l := newLoader(source.FS, nil)
	top := l.reader.readTop(source.Path)
	descriptions := map[string]description{}
	for _, f := range l.reader.files {
		for _, d := range f.nodes {
			if builtin, ok := l.nodes[d.id]; d.id != "" && !IsReserved(d.id) && (!ok || !d.matches(builtin)) {
				descriptions[d.id] = d
			}
		}
	}
	if !top.broken && !slices.ContainsFunc(l.reader.files, func(f *file) bool { return f.nodes != nil }) {
		l.problems.Add(diag.Start(top.pos.File), "the file describes no node; it needs a <%s>", modelTag)
	}
	nodes := []ai.Node{ai.AnyKey()}
	for _, id := range slices.Sorted(maps.Keys(descriptions)) {
		nodes = append(nodes, ai.Modelled(id, descriptions[id].category, descriptions[id].ports))
	}
	return nodes, l.problems.Err()
}
