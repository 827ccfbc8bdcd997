// Package assets embeds the game's data: trees, levels, puzzles, the house behind the
// menu, and sprites.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed trees levels puzzles scenes sprites
var files embed.FS

// FS returns the built-in assets.
func FS() fs.FS { return files }
