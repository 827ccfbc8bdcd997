package mod

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/porta/porta/assets"
)

// Copy puts the built-in trees, levels and puzzles in dir, and tells which files it wrote
// and which it kept because they were there already.
func Copy(dir string) (written, kept []string, err error) {
	for _, folder := range assetFolders() {
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o777); err != nil {
			return written, kept, err
		}
		names, _ := fs.Glob(assets.FS(), folder+"/*")
		for _, name := range names {
			path := filepath.Join(dir, name)
			switch err := copyNew(name, path); {
			case errors.Is(err, fs.ErrExist):
				kept = append(kept, path)
			case err != nil:
				return written, kept, err
			default:
				written = append(written, path)
			}
		}
	}
	return written, kept, nil
}

func copyNew(name, path string) error {
	data, err := fs.ReadFile(assets.FS(), name)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Close())
	if err != nil {
		os.Remove(path) // Or the next run would keep half a file.
	}
	return err
}
