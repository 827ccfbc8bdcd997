package progress

import (
	"fmt"
	"io/fs"
	"syscall/js"
	"time"
)

// storeNamed is in the browser's local storage.
func storeNamed(name string) Store { return localStorage{"porta." + name} }

type localStorage struct{ key string }

// call turns the exceptions of a browser that forbids storage into errors.
func (localStorage) call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refused local storage: %v", thrown)
		}
	}()
	// Even fetching the property can throw, and only a call's exceptions reach Go.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, args...), nil
}

func (s localStorage) Read() ([]byte, error) {
	value, err := s.call("getItem", s.key)
	if err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

func (s localStorage) Write(data []byte) error {
	_, err := s.call("setItem", s.key, string(data))
	return err
}

func (s localStorage) SetAside() (string, error) {
	aside := fmt.Sprint(s.key, ".damaged-", time.Now().UnixMilli())
	data, err := s.Read()
	if err == nil {
		_, err = s.call("setItem", aside, string(data))
	}
	if err == nil {
		_, err = s.call("removeItem", s.key)
	}
	return aside, err
}
