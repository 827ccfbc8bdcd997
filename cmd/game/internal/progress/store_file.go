//go:build !js

package progress

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// UserStore is porta/progress.json in the user's config folder.
func UserStore() Store {
	dir, err := os.UserConfigDir()
	return fileStore{filepath.Join(dir, "porta", "progress.json"), err}
}

type fileStore struct {
	path    string
	missing error // Why there is no config folder.
}

func (f fileStore) Read() ([]byte, error) {
	if f.missing != nil {
		return nil, f.missing
	}
	return os.ReadFile(f.path)
}

func (f fileStore) Write(data []byte) error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o777); err != nil {
		return err
	}
	return atomic.WriteFile(f.path, bytes.NewReader(data))
}

func (f fileStore) SetAside() (string, error) {
	aside, err := os.CreateTemp(filepath.Dir(f.path), "progress-damaged-*.json")
	if err != nil {
		return "", err
	}
	return aside.Name(), errors.Join(aside.Close(), os.Rename(f.path, aside.Name()))
}
