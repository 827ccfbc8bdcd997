package progress

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A document is the JSON that a store holds.
type document interface {
	format() int
	// check says what is wrong with a document of this game's format.
	check() error
}

// readSaved returns what a store holds, or else the zero value, and reports whether writing over
// it would lose nothing. Messages call the document what, and the things in it items.
func readSaved[T document](store Store, what, items string) (_ T, writable bool, err error) {
	var found, none T
	data, err := store.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return none, true, nil
	}
	if err != nil {
		return none, false, fmt.Errorf("%s cannot be read, and will not be saved: %w", what, err)
	}
	data, _, _ = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	err = json.Unmarshal(data, &found)
	if found.format() > formatVersion {
		return none, false, fmt.Errorf("%s was saved by a newer Porta (format %d); "+
			"it is left as it is, and new %s will not be saved",
			what, found.format(), items)
	}
	damage := cmp.Or(inPlainWords(err, data), checkFormat(found), found.check())
	if damage == nil {
		return found, true, nil
	}
	place, err := store.SetAside()
	if err != nil {
		return none, false, fmt.Errorf("%s is damaged (%v) and could not be set aside, so new %s will not be saved: %w",
			what, damage, items, err)
	}
	return none, true, fmt.Errorf("%s was damaged (%v), and has been set aside as %s", what, damage, place)
}

// inPlainWords gives an error of json.Unmarshal its line, and leaves out Go's types.
func inPlainWords(err error, data []byte) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", line(syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %s cannot take this %s", line(wrong.Offset), cmp.Or(wrong.Field, "it"), wrong.Value)
	}
	return err
}

func checkFormat(d document) error {
	if d.format() != formatVersion {
		return fmt.Errorf(`it lacks "format": %d`, formatVersion)
	}
	return nil
}

func writeSaved(store Store, what string, d document) error {
	data, _ := json.MarshalIndent(d, "", "  ") // Strings, bytes and numbers always marshal.
	if err := store.Write(append(data, '\n')); err != nil {
		return fmt.Errorf("%s could not be saved: %w", what, err)
	}
	return nil
}
