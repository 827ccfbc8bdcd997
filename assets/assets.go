// Package assets embeds the game's data: trees, levels, the house behind the
// menu, and sprites.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed trees levels scenes sprites
var files embed.FS

// FS returns the built-in assets.
func FS() fs.FS { return files }
