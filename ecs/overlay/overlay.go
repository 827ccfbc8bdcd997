// Package overlay lays one file system over another, as a mod lies over the
// built-in assets.
package overlay

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// FS returns a file system with the files of both; where a name is in both, top wins.
// Capitals make no difference to that, so a mod is the same on every system.
func FS(top, bottom fs.FS) fs.FS { return layers{top, bottom} }

type layers struct{ top, bottom fs.FS }

// Find returns how fsys spells a path, in whatever capitals. It finds a link that leads nowhere too.
func Find(fsys fs.FS, name string) (spelt string, err error) {
	if _, err := fs.Stat(fsys, name); !errors.Is(err, fs.ErrNotExist) || name == "." {
		return name, nil
	}
	dir, err := Find(fsys, path.Dir(name))
	if err != nil {
		return "", err
	}
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return "", explainLink(err)
	}
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(name)) {
			return path.Join(dir, entry.Name()), nil
		}
	}
	return "", &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

// explainLink is for an error about a name that its folder lists.
func explainLink(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("it is, or is under, a link that leads nowhere; mend or remove the link")
	}
	return err
}

// either tries the top layer, and the bottom one if the top has nothing of that name.
func either[T any](l layers, name string, get func(fs.FS, string) (T, error)) (result T, err error) {
	spelt, err := Find(l.top, name)
	if errors.Is(err, fs.ErrNotExist) {
		return get(l.bottom, name)
	}
	if err != nil {
		return result, err
	}
	result, err = get(l.top, spelt)
	return result, explainLink(err)
}

func (l layers) Open(name string) (fs.File, error) { return either(l, name, fs.FS.Open) }

// Stat spares callers from opening a file, which blocks on a named pipe.
func (l layers) Stat(name string) (fs.FileInfo, error) { return either(l, name, fs.Stat) }

// ReadDir lists a file that replaces another under that one's name.
func (l layers) ReadDir(name string) ([]fs.DirEntry, error) {
	upper, err := either(l, name, fs.ReadDir)
	if err != nil {
		return nil, err
	}
	lower, err := fs.ReadDir(l.bottom, name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, below := range lower {
		i := slices.IndexFunc(upper, func(e fs.DirEntry) bool { return e.Name() == below.Name() })
		if i < 0 {
			i = slices.IndexFunc(upper, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), below.Name()) })
		}
		if i < 0 {
			upper = append(upper, below)
		} else {
			upper[i] = renamed{upper[i], below.Name()}
		}
	}
	slices.SortFunc(upper, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return upper, nil
}

type renamed struct {
	fs.DirEntry
	name string
}

func (r renamed) Name() string { return r.name }
