package progress

import (
	"fmt"
	"io/fs"
	"time"

	"github.com/porta/porta/ai/files"
)

// storeNamed is in the browser's local storage.
func storeNamed(name string) Store { return localStorage{"porta." + name} }

type localStorage struct{ key string }

func (s localStorage) Read() ([]byte, error) {
	value, err := files.CallStorage("getItem", s.key)
	if err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

func (s localStorage) Write(data []byte) error {
	_, err := files.CallStorage("setItem", s.key, string(data))
	return err
}

func (s localStorage) SetAside() (string, error) {
	aside := fmt.Sprint(s.key, ".damaged-", time.Now().UnixMilli())
	data, err := s.Read()
	if err == nil {
		_, err = files.CallStorage("setItem", aside, string(data))
	}
	if err == nil {
		_, err = files.CallStorage("removeItem", s.key)
	}
	return aside, err
}
