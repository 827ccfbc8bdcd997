package edit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/edit/document"
)

// Extract makes a branch a subtree, which shares the keys of the tree that it was in and so does what it did.
func (w *Workspace) Extract(n *Node, id string) error {
	if err := document.CheckName(id); err != nil {
		return err
	}
	if slices.Contains(w.Trees(), id) || btxml.IsReserved(id) {
		return fmt.Errorf("the name %s is taken; choose another", id)
	}
	for _, key := range keysIn(n) {
		if strings.HasPrefix(key.Name, "_") {
			return fmt.Errorf("a subtree cannot share the key %s, since it starts with _; rename it first", key.Name)
		}
	}
	return w.editBranch(n, func(d *document.Document) (*document.Document, error) {
		d, err := w.nameLoneTree(n.File, d)
		if err != nil {
			return nil, err
		}
		return d.Extract(n.path, id, ai.Attr{Port: autoremap, Value: "true"})
	})
}

// nameLoneTree writes down what goes without saying while a file has one tree: its ID, and that it is the main one.
func (w *Workspace) nameLoneTree(file string, d *document.Document) (*document.Document, error) {
	if len(d.Trees()) != 1 {
		return d, nil
	}
	var err error
	id := w.treeOf(file, d)
	if document.Value(d.At(d.Trees()[0]), "ID") == "" {
		d, err = d.Set(d.Trees()[0], "ID", id)
	}
	if err != nil || w.index.IsCalled(id) {
		return d, err
	}
	return d.Set(nil, mainAttr, id)
}
