//go:build !js

package progress

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/porta/porta/ai/files"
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
	return files.Write(f.path, data)
}

// SetAside moves the file that a link leads to, and leaves the link.
func (f fileStore) SetAside() (string, error) {
	path, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		return "", err
	}
	aside, err := os.CreateTemp(filepath.Dir(path), "progress-damaged-*.json")
	if err != nil {
		return "", err
	}
	return aside.Name(), errors.Join(aside.Close(), os.Rename(path, aside.Name()))
}
