//go:build !js

package progress

import "path/filepath"

// PuzzleStore is puzzles.json, beside the file of [UserStore].
func PuzzleStore() Store {
	store := UserStore().(fileStore)
	store.path = filepath.Join(filepath.Dir(store.path), "puzzles.json")
	return store
}
