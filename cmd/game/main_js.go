package main

import (
	"fmt"
	"os"

	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/progress"
	"github.com/porta/porta/cmd/game/internal/scene"
)

// A browser has no command line, so this main opens the window and links none of the subcommands.
func main() {
	if err := play(); err != nil {
		fmt.Fprintln(os.Stderr, err) // The page shows it.
		os.Exit(1)
	}
}

func play() error {
	assets, err := mod.Open()
	if err != nil {
		return err
	}
	options := scene.Options{Assets: assets, Store: progress.UserStore(), PuzzleStore: progress.PuzzleStore()}
	return scene.Run(options, scene.Menu())
}
