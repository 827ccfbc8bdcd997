//go:build !js

package edit

import (
	"os"
	"path/filepath"
)

const otherWayToSave = ""

// UserStore is a folder, such as "mygame/mod", in the user's config folder or in a browser's local storage.
func UserStore(name string) Store {
	dir, err := os.UserConfigDir()
	if err != nil {
		return Folder("")
	}
	return Folder(filepath.Join(dir, name))
}
