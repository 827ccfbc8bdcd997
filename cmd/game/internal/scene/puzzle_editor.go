package scene

import (
	"errors"
	"io/fs"
	"path"
	"slices"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/edit/document"
	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/ai/panel"
	"github.com/porta/porta/ecs/puzzle"
)

// This file sets the editor up for a puzzle.

const solutionFile = "your-tree.xml"

// openEditor starts on a draft, or if that is nil on the puzzle's own tree.
func (s *solving) openEditor(draft []byte) {
	if draft == nil {
		draft = s.puzzle.Starting.XML
	}
	check := func(fsys fs.FS) error {
		data, err := fs.ReadFile(fsys, solutionFile)
		if err != nil {
			return err
		}
		return s.puzzle.Check(puzzle.Solution{Name: solutionFile, XML: data})
	}
	s.files = edit.InMemory(map[string][]byte{solutionFile: draft})
	s.editor = panel.NewEditor(edit.New(edit.Funcs(s.puzzle.Leaves(), check), edit.Options{
		Files: s.files, File: solutionFile, OnEdit: func(_ string, data []byte, _ bool) { s.keepDraft(data) },
	}))
	s.editor.Pinned, s.editor.Waits, s.editor.Share = true, true, 1
	s.fitEditor()
}

// fitEditor gives the editor the puzzle's palette and subtrees, and checks the tree against them.
func (s *solving) fitEditor() {
	palette := s.puzzle.Palette
	s.editor.Palette, s.editor.AllowsPort = slices.Concat(palette.Nodes, palette.Subtrees), palette.AllowsPort
	s.copyIncludes(".", s.puzzle.Starting.XML, map[string]bool{solutionFile: true})
	_ = s.editor.Reload() // The editor shows the faults.
}

// copyIncludes shows the editor what a file includes, and not the trees of ghosts and of other puzzles.
func (s *solving) copyIncludes(dir string, file []byte, seen map[string]bool) {
	doc, err := document.Parse(dir, file)
	if err != nil {
		return // Loading the puzzle has reported any such fault.
	}
	for _, e := range doc.Root.Children {
		name := path.Join(dir, document.Value(e, "path"))
		if e.Tag != "include" || seen[name] {
			continue
		}
		seen[name] = true
		data, err := files.Read(s.puzzle.Folder, name, puzzle.MaxBytes)
		if errors.Join(err, s.files.Write(name, data)) == nil {
			s.copyIncludes(path.Dir(name), data, seen)
		}
	}
}

func (s *solving) solution() puzzle.Solution {
	return puzzle.Solution{Name: solutionFile, XML: s.editor.Bytes(solutionFile)}
}

func (s *solving) canRun() bool { return len(s.editor.Faults()) == 0 }
