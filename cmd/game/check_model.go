//go:build !js

package main

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/cmd/game/internal/treecmd"
)

// readModels returns the nodes of another game. Of two with one ID, the later file's stands.
func readModels(paths []string) (model []ai.Node, err error) {
	for _, path := range paths {
		source, err := treecmd.LoneSource(path)
		if err != nil {
			return nil, err
		}
		nodes, err := btxml.ReadModel(source)
		if err != nil {
			return nil, err
		}
		model = slices.DeleteFunc(model, func(earlier ai.Node) bool {
			return slices.ContainsFunc(nodes, func(n ai.Node) bool { return n.ID == earlier.ID })
		})
		model = append(model, nodes...)
	}
	return model, nil
}

// checkAgainst checks a file of another game, or a folder of them, which knows nothing of Porta's leaves and trees.
func (f *findings) checkAgainst(model []ai.Node, path string) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		fsys := btxml.WithNames(os.DirFS(path), func(name string) string { return filepath.Join(path, name) })
		library, err := btxml.LoadDir[struct{}](fsys, ".", model...)
		f.faults.Merge(err)
		if err == nil {
			f.warnings = library.Warnings
		}
		if err == nil && len(library.Files) == 0 {
			f.faults.Add(diag.Pos{}, "%s has no tree files straight in it; name the folder that has", path)
		}
		return
	}
	source, err := treecmd.LoneSource(path)
	if err == nil {
		f.warnings, err = btxml.Review[struct{}](source, model...)
	}
	f.faults.Merge(err)
}
