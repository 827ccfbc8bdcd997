package ui

import (
	"syscall/js"

	"github.com/porta/porta/ai/panel/paint"
)

// InBrowser tells whether [Download] and [WarnOnLeaving] do anything.
const InBrowser = true

// Download has a browser save a file.
func Download(name string, data []byte) {
	const keptMilliseconds = 60_000 // The browser reads the URL after the click has returned.
	page, urls := js.Global(), js.Global().Get("URL")
	bytes := page.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	url := urls.Call("createObjectURL", page.Get("Blob").New([]any{bytes}))
	link := page.Get("document").Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	page.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), keptMilliseconds)
}

// WarnOnLeaving has a browser ask before the page is closed or reloaded, or stop asking.
func WarnOnLeaving(warn bool) {
	handler := js.Null()
	if warn {
		handler = js.Global().Get("Boolean") // A browser asks if the handler returns anything, and this returns true.
	}
	js.Global().Set("onbeforeunload", handler)
}

// taps keeps a touch that began and ended between two frames. Ebitengine tells only of those that are down at one.
type taps struct {
	at           paint.Vec
	began, ended bool
}

func listenForTaps() *taps {
	t, page := &taps{}, js.Global()
	page.Call("addEventListener", "touchstart", js.FuncOf(func(_ js.Value, args []js.Value) any {
		touch := args[0].Get("changedTouches").Index(0)
		t.at = paint.V(touch.Get("clientX").Float(), touch.Get("clientY").Float()).Times(page.Get("devicePixelRatio").Float())
		t.began = true
		return nil
	}))
	page.Call("addEventListener", "touchend", js.FuncOf(func(js.Value, []js.Value) any {
		t.ended = t.began
		return nil
	}))
	return t
}

// take is for calling each frame. The place is in device pixels.
func (t *taps) take() (at paint.Vec, ok bool) {
	ok, t.began, t.ended = t.ended, false, false
	return t.at, ok
}
