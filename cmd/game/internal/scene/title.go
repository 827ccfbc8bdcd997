//go:build !js

package scene

import "github.com/hajimehoshi/ebiten/v2"

func setTitle(title string) { ebiten.SetWindowTitle(title) }

// describeScreen has nowhere to put the text on the desktop.
func describeScreen(string) {}
