package panel

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/ai/panel/ui"
)

func (e *Editor) save() {
	if len(e.Faults()) == 0 {
		e.write(e.Save)
		return
	}
	const help = "The game cannot load the trees until the faults are mended."
	e.open(&sheet{title: "Save with faults?", help: help, list: fixed(
		choice{label: "Go on editing", do: func() {}},
		choice{label: "Save them as they are", do: func() { e.write(e.Save) }},
	)})
}

func (e *Editor) write(save func() error) {
	var places []string
	for _, file := range e.Unsaved() {
		places = append(places, e.Store.Locate(file))
	}
	err := save()
	e.refresh()
	conflict, isConflict := errors.AsType[edit.Conflict](err)
	if !isConflict {
		e.tell("Saved to "+strings.Join(places, " and "), err)
		return
	}
	help := conflict.Error() + " since your edits began. Nothing has been saved."
	takeTheirs := func() { e.did(e.Revert(conflict...)) }
	e.open(&sheet{title: "Changed outside", help: help, list: fixed(
		choice{label: "Decide later", doc: "Keeps both as they are.", do: func() {}},
		choice{label: "Take theirs", doc: "Drops your edits. Undo brings them back.", do: takeTheirs},
		choice{label: "Overwrite with mine", doc: "The outside change is lost.", do: func() { e.write(e.Overwrite) }},
	)})
}

func (e *Editor) showFiles() {
	var choices []choice
	if e.IsUnsaved() {
		drop := func() { e.did(e.Revert(e.Unsaved()...)) }
		unsaved := strings.Join(e.Unsaved(), ", ")
		choices = append(choices,
			choice{label: "Save", doc: unsaved, do: e.save},
			choice{label: "Drop the unsaved edits", doc: "Undo brings them back.", do: drop},
		)
	}
	var downloads []choice
	for _, file := range e.Paths() {
		name, original := path.Base(file), e.original(file)
		isChanged := !bytes.Equal(original, e.Bytes(file))
		download := choice{label: "Download " + name, do: func() { ui.Download(name, e.Bytes(file)) }}
		if ui.InBrowser && isChanged {
			choices = append(choices, download)
		} else if ui.InBrowser {
			downloads = append(downloads, download)
		}
		if original != nil && isChanged {
			restore := func() { e.did(e.Put(file, original)) }
			choices = append(choices, choice{label: "Restore " + name, doc: "Goes back to the built-in file.", do: restore})
		}
	}
	choices = append(append(choices, downloads...), choice{label: "Back", do: func() {}})
	help := "Edits are saved in " + e.Store.Locate(e.Dir) + "."
	if e.device != ui.Finger {
		help += " To bring in a tree file, drop it on the window."
	}
	e.open(&sheet{title: "Files", help: help, list: fixed(choices...)})
}

// original is a file as the game ships it, or nil.
func (e *Editor) original(file string) []byte {
	if e.BuiltIn == nil {
		return nil
	}
	data, _ := fs.ReadFile(e.BuiltIn, file) // A mod's own file has none.
	return data
}

// takeDropped takes in files as edits, so that nothing is overwritten until they are saved.
func (e *Editor) takeDropped(dropped fs.FS) {
	e.Show("")
	names, err := files.List(dropped, ".", ".xml")
	if err == nil && len(names) == 0 {
		err = errors.New("only tree files can be dropped here, and their names end in .xml")
	}
	for _, name := range names {
		err = errors.Join(err, e.takeFile(dropped, name))
	}
	e.did(nil)
	e.tell("Took in "+strings.Join(names, ", ")+". Save keeps it, and Undo takes it back.", err)
}

func (e *Editor) takeFile(from fs.FS, name string) error {
	data, err := files.Read(from, name, btxml.MaxBytes+1)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", name, err)
	}
	if len(data) > btxml.MaxBytes {
		return fmt.Errorf("%s is larger than the %d MiB that a game can load", name, btxml.MaxBytes>>20)
	}
	return e.Put(path.Join(e.Dir, name), data)
}
