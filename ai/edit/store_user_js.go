package edit

import (
	"encoding/base64"
	"strings"
	"syscall/js"

	"github.com/porta/porta/ai/files"
)

// otherWayToSave follows the error of a tree file that could not be saved.
const otherWayToSave = "; download the file instead"

// UserStore is a folder, such as "mygame/mod", in the user's config folder or in a browser's local storage.
func UserStore(name string) Store {
	s := localStorage{InMemory(nil), name + "/"}
	for i := 0; ; i++ {
		key, err := files.CallStorage("key", i)
		if err != nil || key.IsNull() {
			break
		}
		if value, err := files.CallStorage("getItem", key); err == nil {
			s.take(key, value)
		}
	}
	fromAnotherTab := js.FuncOf(func(_ js.Value, args []js.Value) any {
		s.take(args[0].Get("key"), args[0].Get("newValue"))
		return nil
	})
	js.Global().Call("addEventListener", "storage", fromAnotherTab)
	return s
}

// localStorage has an item for each file, in base64 since a file need not be UTF-8. It is read from a copy in memory.
type localStorage struct {
	Memory
	prefix string
}

func (s localStorage) take(key, value js.Value) {
	path, isOurs := strings.CutPrefix(key.String(), s.prefix)
	switch {
	case key.IsNull():
		clear(s.MapFS)
	case isOurs && value.IsNull():
		delete(s.MapFS, path)
	case isOurs:
		data, err := base64.StdEncoding.DecodeString(value.String())
		if err != nil { // Whoever reads it reports what is wrong with it.
			data = []byte(value.String())
		}
		_ = s.Memory.Write(path, data)
	}
}

func (s localStorage) Locate(path string) string { return "this browser's " + path }

func (s localStorage) Write(path string, data []byte) error {
	_, err := files.CallStorage("setItem", s.prefix+path, base64.StdEncoding.EncodeToString(data))
	if err != nil {
		return err
	}
	return s.Memory.Write(path, data)
}
