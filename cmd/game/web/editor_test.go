package main

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/porta/porta/cmd/game/internal/testenv"
)

// spoken is what the canvas offers to a screen reader.
func (b browser) spoken() string { return b.eval(`document.querySelector("canvas").ariaLabel || ""`) }

func (b browser) await(text string) {
	b.t.Helper()
	testenv.Eventually(b.t, text, func() bool { return strings.Contains(b.spoken(), text) })
}

// awaitFrames lets the game see one input before the next.
func (b browser) awaitFrames() {
	b.eval(`window.framesSeen = 0; (function count() { if (++framesSeen < 4) requestAnimationFrame(count) })(); ""`)
	testenv.Eventually(b.t, "three frames", func() bool { return b.eval("String(framesSeen)") == "4" })
}

func (b browser) press(codes ...string) {
	for _, code := range codes {
		b.key(down, code)
		b.key(up, code)
		b.awaitFrames()
	}
}

func (b browser) write(text string) {
	for _, letter := range text {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent,
			input.DispatchKeyEventParams{Type: down, Key: string(letter)})
		b.must(err)
	}
	b.awaitFrames()
}

func (b browser) saved(file string) string {
	data, err := base64.StdEncoding.DecodeString(b.eval(fmt.Sprintf(`localStorage["porta/mod/trees/%s"] || ""`, file)))
	b.must(err)
	return string(data)
}

func (b browser) editTheLesson() {
	b.tapUntil("KeyH", "how a tree works")
	b.press("F2")
	b.await("Editing Classic")
}

func editAndReload(b browser) {
	const leaving = `String(!!window.onbeforeunload)`
	b.editTheLesson()
	b.press("KeyW")
	b.write("forcesucc")
	b.press("Enter")
	b.await("Not saved · No faults. ForceSuccess")
	if b.eval(leaving) != "true" {
		b.t.Error("the tab would close without asking")
	}
	b.press("KeyL", "Enter")
	b.await("Saved to")
	if saved := b.saved("classic.xml"); !strings.Contains(saved, "<ForceSuccess>") ||
		!strings.Contains(saved, "<!-- The article's") {
		b.t.Fatal(saved)
	}

	if b.eval(leaving) != "false" {
		b.t.Fatal("the tab would ask, with nothing to lose")
	}
	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	b.awaitMenu()
	b.editTheLesson()
	b.await("Editing Classic. No faults. ForceSuccess")
}

func (b browser) touch(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)}
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event)
	b.must(err)
}

// tap is quicker than a frame, as a finger can be.
func (b browser) tap(x, y float64) {
	b.touch("touchStart", &input.TouchPoint{X: x, Y: y})
	b.touch("touchEnd")
	b.awaitFrames()
}

func (b browser) swipe(x, y, toX, toY float64) {
	b.touch("touchStart", &input.TouchPoint{X: x, Y: y})
	b.awaitFrames()
	b.touch("touchMove", &input.TouchPoint{X: toX, Y: toY})
	b.awaitFrames()
	b.touch("touchEnd")
	b.awaitFrames()
}

// editByTouch uses places in a window of 640 by 540.
func editByTouch(b browser) {
	b.editTheLesson()
	b.swipe(530, 245, 530, 135) // The inner Sequence, to above MyDoorIsOpen.
	b.await("Not saved")
	b.tap(135, 64) // Add.
	b.await("Add into Sequence")
	b.tap(400, 95) // The search box, for its keys.
	for _, key := range [][2]float64{{383, 127}, {354, 160}, {557, 127}, {470, 127}} {
		b.tap(key[0], key[1])
	}
	b.await("Add into Sequence: Wait.")
	b.tap(609, 228) // Enter.
	b.await("No faults. Wait")
	b.tap(363, 97) // Save.
	b.await("Saved to")
	tags := strings.Join(strings.Fields(b.saved("classic.xml")), "")
	if !strings.Contains(tags, "<OpenMyDoor/><Wait/></Sequence><MyDoorIsOpen/>") {
		b.t.Error(tags)
	}
}

func (b browser) drop(path string) {
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(b.ctx, input.DispatchDragEvent,
			input.DispatchDragEventParams{Type: kind, X: 300, Y: 200, Data: data})
		b.must(err)
	}
}

func dropAndDownload(b browser) {
	const tree = "\ufeff<root BTCPP_format='4'>\r\n<BehaviorTree ID='Dropped'><Wait/></BehaviorTree></root>"
	from, to := filepath.Join(b.t.TempDir(), "dropped.xml"), b.t.TempDir()
	b.must(os.WriteFile(from, []byte(tree), 0o666))
	b.drop(from)
	b.await("Editing Dropped. Not saved")

	allowed := cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: to}
	_, err := chromedp.Call(b.ctx, cdpbrowser.SetDownloadBehavior, allowed)
	b.must(err)
	b.press("KeyL", "ArrowDown", "ArrowDown")
	b.await("Download dropped.xml")
	b.press("Enter")
	testenv.Eventually(b.t, "the same bytes", func() bool {
		downloaded, _ := os.ReadFile(filepath.Join(to, "dropped.xml"))
		return string(downloaded) == tree
	})
}
