//go:build !js

package sound

import "github.com/ebitengine/oto/v3"

// bufferFrames is 40 ms. A sound is heard up to two buffers late.
const bufferFrames = 1920

// suspendWhileHidden does nothing, since the game plays on in a window that is hidden.
func suspendWhileHidden(*oto.Context) {}
