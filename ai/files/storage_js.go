package files

import (
	"fmt"
	"syscall/js"
)

// CallStorage calls a method of the browser's local storage. A browser that forbids it, or has no room, gives an error.
func CallStorage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refused local storage: %v", thrown)
		}
	}()
	// Even fetching the property can throw, and only a call's exceptions reach Go.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, args...), nil
}
