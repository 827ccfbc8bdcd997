package progress

// Store is where the saved bytes live.
type Store interface {
	// Read returns fs.ErrNotExist if nothing has been saved.
	Read() ([]byte, error)
	// Write replaces the bytes, wholly or not at all.
	Write([]byte) error
	// SetAside moves the bytes to a new place, which it returns.
	SetAside() (string, error)
}

// UserStore holds the player's best times.
func UserStore() Store { return storeNamed("progress") }

// PuzzleStore holds the player's drafts and solutions of puzzles.
func PuzzleStore() Store { return storeNamed("puzzles") }

// SettingsStore holds the player's settings.
func SettingsStore() Store { return storeNamed("settings") }
