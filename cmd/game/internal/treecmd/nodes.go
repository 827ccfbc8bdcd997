package treecmd

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
)

// Nodes returns the command that lists the built-in nodes and the game's own.
func Nodes(gameNodes []ai.Node) *cobra.Command {
	var asXML bool
	cmd := &cobra.Command{
		Use:     "nodes",
		Short:   "List every node that a tree can use, with its ports",
		Example: "  game nodes --xml > models.xml",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if asXML {
				return btxml.WriteModel(cmd.OutOrStdout(), gameNodes...)
			}
			call := ai.SubTree("SubTree", ai.Node{})
			return listNodes(cmd.OutOrStdout(), slices.Concat(ai.Builtins(), []ai.Node{call}, gameNodes))
		},
	}
	cmd.Flags().BoolVar(&asXML, "xml", false, "write the TreeNodesModel that Groot2 imports")
	return cmd
}

func listNodes(w io.Writer, nodes []ai.Node) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, n := range nodes {
		if n.Category() == ai.Declaration {
			continue
		}
		fmt.Fprintf(table, "%s (%s)\n", n.ID, n.Category())
		if n.Doc != "" {
			fmt.Fprintf(table, "  %s\n", n.Doc)
		}
		for _, p := range n.Ports() {
			fmt.Fprintf(table, "    %s\t%s %s\t%s\t%s\n", p.Name, p.Direction, cmp.Or(p.Type, "any"), need(p), p.Doc)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func need(p ai.Port) string {
	switch {
	case p.Required:
		return "required"
	case p.Default != "":
		return "default " + p.Default
	}
	return "optional"
}
