package btxml

import (
	"encoding/xml"
	"fmt"
	"io"
	"slices"

	"github.com/porta/porta/ai"
)

type modelFile struct {
	XMLName xml.Name `xml:"root"`
	Format  int      `xml:"BTCPP_format,attr"`
	Model   struct {
		Nodes []modelNode
	} `xml:"TreeNodesModel"`
}

type modelNode struct {
	XMLName xml.Name
	ID      string `xml:",attr"`
	Ports   []modelPort
}

type modelPort struct {
	XMLName xml.Name
	Name    string `xml:"name,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Default string `xml:"default,attr,omitempty"`
	Doc     string `xml:",chardata"`
}

// WriteModel writes the TreeNodesModel that Groot2 imports: the given nodes, and
// the built-in ones that BehaviorTree.CPP lacks.
func WriteModel(w io.Writer, nodes ...ai.Node) error {
	out := modelFile{Format: 4}
	isLeftOut := func(builtin ai.Node) bool {
		return isStandard(builtin) || slices.ContainsFunc(nodes, func(own ai.Node) bool { return own.ID == builtin.ID })
	}
	for _, n := range slices.Concat(slices.DeleteFunc(ai.Builtins(), isLeftOut), nodes) {
		if n.Category() == ai.Declaration {
			continue
		}
		entry := modelNode{XMLName: xml.Name{Local: string(n.Category())}, ID: n.ID}
		for _, p := range n.Ports() {
			entry.Ports = append(
				entry.Ports,
				modelPort{xml.Name{Local: string(p.Direction) + "_port"}, p.Name, cppType(p.Type), p.Default, p.Doc},
			)
		}
		out.Model.Nodes = append(out.Model.Nodes, entry)
	}
	text, err := xml.MarshalIndent(out, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}

func cppType(goType string) string {
	switch goType {
	case "string", "script":
		return "std::string"
	case "float64":
		return "double"
	case "float32":
		return "float"
	}
	return goType
}
