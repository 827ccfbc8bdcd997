package ui

import "syscall/js"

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
