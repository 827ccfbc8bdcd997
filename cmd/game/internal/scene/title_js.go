package scene

import "syscall/js"

func setTitle(title string) { js.Global().Get("document").Set("title", title) }
