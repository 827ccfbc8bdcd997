//go:build !js

package progress

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/porta/porta/ai/files"
)

// storeNamed is porta/NAME.json in the user's config folder.
func storeNamed(name string) Store {
	dir, err := os.UserConfigDir()
	return fileStore{filepath.Join(dir, "porta", name+".json"), err}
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
	name := strings.TrimSuffix(filepath.Base(f.path), ".json")
	aside, err := os.CreateTemp(filepath.Dir(path), name+"-damaged-*.json")
	if err != nil {
		return "", err
	}
	return aside.Name(), errors.Join(aside.Close(), os.Rename(path, aside.Name()))
}
