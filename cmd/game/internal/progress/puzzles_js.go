package progress

// PuzzleStore is in the browser's local storage, beside [UserStore].
func PuzzleStore() Store { return localStorage{"porta.puzzles"} }
