package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/porta/porta/ai/files"
)

// ourTitle is in the page of every build, of any version.
const ourTitle = "<title>Loading Porta</title>"

// ourFiles finds the files that such a page downloads.
var ourFiles = regexp.MustCompile(`(?:fetch\(|src=|"file":)"(porta\.wasm|wasm_exec\.js|porta-[0-9a-f]{8}\.bin)"`)

// A site is the folder that gets the page and the packed game.
type site struct {
	dir, index string
	oldPage    []byte
}

// openSite makes the folder, and refuses one that has somebody else's page.
func openSite(dir string) (site, error) {
	index := filepath.Join(dir, "index.html")
	oldPage, err := os.ReadFile(index)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return site{}, err
	}
	if err == nil && !bytes.Contains(oldPage, []byte(ourTitle)) {
		return site{}, fmt.Errorf("%s is some other page, and would be overwritten; choose another folder", index)
	}
	return site{dir, index, oldPage}, os.MkdirAll(dir, 0o777)
}

// publish replaces the build in the folder, in an order that leaves a whole one there at every moment.
func (s site) publish(program []byte) error {
	game, packed := newDownload(program)
	page, err := writePage(game)
	if err != nil {
		return err
	}
	if err := files.Write(filepath.Join(s.dir, game.File), packed); err != nil {
		return err
	}
	if err := files.Write(s.index, page); err != nil {
		return err
	}
	return s.removeOldFiles(game.File)
}

func (s site) removeOldFiles(keep string) error {
	for _, match := range ourFiles.FindAllSubmatch(s.oldPage, -1) {
		name := string(match[1])
		if name == keep {
			continue
		}
		if err := os.Remove(filepath.Join(s.dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
