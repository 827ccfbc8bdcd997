package scene

import "syscall/js"

func setTitle(title string) { js.Global().Get("document").Set("title", title) }

// describeScreen gives a screen reader some of what the canvas shows.
func describeScreen(text string) {
	if canvas := js.Global().Get("document").Call("querySelector", "canvas"); canvas.Truthy() {
		canvas.Call("setAttribute", "aria-label", text)
	}
}
