package sound

import (
	"syscall/js"

	"github.com/ebitengine/oto/v3"
)

// bufferFrames is 85 ms. The browser asks for more when half is left, and has no answer
// until the game's frame is over, so a frame may take 43 ms before there is a gap.
const bufferFrames = 4096

// suspendWhileHidden silences a hidden tab, where the game stands still but the device would not.
func suspendWhileHidden(context *oto.Context) {
	document := js.Global().Get("document")
	follow := js.FuncOf(func(js.Value, []js.Value) any {
		if document.Get("hidden").Bool() {
			_ = context.Suspend() // In a browser, neither fails.
		} else {
			_ = context.Resume()
		}
		return nil
	})
	document.Call("addEventListener", "visibilitychange", follow)
}
