package edit

import (
	"encoding/base64"
	"fmt"
	"strings"
	"syscall/js"
)

// UserStore is a folder, such as "mygame/mod", in the user's config folder or in a browser's local storage.
func UserStore(name string) Store {
	s := localStorage{InMemory(nil), name + "/"}
	count, err := callStorage(func(storage js.Value) js.Value { return storage.Get("length") })
	for i := 0; err == nil && i < count.Int(); i++ {
		key := js.Global().Get("localStorage").Call("key", i)
		s.take(key, js.Global().Get("localStorage").Call("getItem", key))
	}
	js.Global().Call("addEventListener", "storage", js.FuncOf(func(_ js.Value, args []js.Value) any { // From another tab.
		s.take(args[0].Get("key"), args[0].Get("newValue"))
		return nil
	}))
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
	_, err := callStorage(func(storage js.Value) js.Value {
		return storage.Call("setItem", s.prefix+path, base64.StdEncoding.EncodeToString(data))
	})
	if err != nil {
		return fmt.Errorf("%w; download the file instead", err)
	}
	return s.Memory.Write(path, data)
}

// callStorage turns the exceptions of a browser that forbids storage, or has no room, into errors.
func callStorage(use func(storage js.Value) js.Value) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refused local storage: %v", thrown)
		}
	}()
	// Even fetching the property can throw, and only a call's exceptions reach Go.
	return use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")), nil
}
