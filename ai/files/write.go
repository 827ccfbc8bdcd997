package files

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Pending is a file being written. Until [Commit], whatever is at its path stays as it was.
type Pending struct {
	*bufio.Writer // It keeps its first error, for Commit to return.

	file   *os.File
	name   string // As the user gave it.
	target string // What to replace; empty for a device or pipe, which is written directly.
}

// Create starts a file. If the path is a link, what it leads to will be replaced.
func Create(path string) (*Pending, error) {
	p := &Pending{name: path}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		p.file, err = os.OpenFile(path, os.O_WRONLY, 0)
	} else {
		err = p.createBeside(followLinks(path), old)
	}
	if err != nil {
		return nil, p.describe(err)
	}
	p.Writer = bufio.NewWriter(p.file)
	return p, nil
}

func (p *Pending) createBeside(target string, old fs.FileInfo) (err error) {
	p.target = target
	dir, name := filepath.Split(target)
	p.file, err = os.OpenFile(dir+"."+name+"."+rand.Text()[:8], os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && old != nil {
		_ = p.file.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	return err
}

// followLinks goes to the end of a chain of links, where there may be no file yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			dir, _ := filepath.Split(path) // Join would tidy away a ".." that follows a link.
			next = dir + next
		}
		path = next
	}
	return path
}

func (p *Pending) describe(err error) error {
	return fmt.Errorf("cannot write %s: %w", p.name, Cause(err))
}

// Discard gives up the file, unless it has been committed. Defer it.
func (p *Pending) Discard() {
	p.file.Close()
	if p.target != "" {
		os.Remove(p.file.Name())
	}
}

// Commit puts files in place, but only if all of them were written whole.
func Commit(pending ...*Pending) error {
	for _, p := range pending {
		err := p.Flush()
		if err == nil && p.target != "" {
			err = p.file.Sync()
		}
		if err := errors.Join(err, p.file.Close()); err != nil {
			return p.describe(err)
		}
	}
	for _, p := range pending {
		if p.target == "" {
			continue
		}
		if err := atomic.ReplaceFile(p.file.Name(), p.target); err != nil {
			return p.describe(err)
		}
		p.target = ""
	}
	return nil
}

// Write replaces a file wholly or not at all.
func Write(path string, data []byte) error {
	p, err := Create(path)
	if err != nil {
		return err
	}
	defer p.Discard()
	_, _ = p.Write(data)
	return Commit(p)
}
