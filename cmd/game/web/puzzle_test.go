package main

import (
	"github.com/chromedp/chromedp"

	"github.com/porta/porta/cmd/game/internal/testenv"
)

func solveAndReload(b browser) {
	b.tapUntil("KeyZ", "0 of 11 solved")
	b.press("Enter")
	b.awaitTitle("The Door")
	b.press("KeyT") // On a screen this small, the tree is behind a tab.
	b.await("Editing Player")
	b.press("ArrowRight", "ArrowDown", "KeyA")
	b.write("openmy")
	b.press("Enter")
	b.await(". OpenMyDoor:")
	b.press("Digit3") // To the end.
	testenv.Eventually(b.t, "dawn", func() bool { return b.eval("document.title") == "Porta: The Door, solved" })

	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	b.awaitMenu()
	b.tapUntil("KeyZ", "1 of 11 solved")
}
