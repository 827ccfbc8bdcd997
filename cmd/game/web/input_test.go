package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/porta/porta/cmd/game/internal/testenv"
)

func TestThePageRoundTheGame(t *testing.T) {
	b := visit(t, serveUnpacked(t), noPixels)
	b.awaitMenu()
	t.Run("the browser keeps its shortcuts", func(t *testing.T) { shareTheKeys(browser{t, b.ctx}) })
	t.Run("the browser keeps its zoom", func(t *testing.T) { shareTheWheel(browser{t, b.ctx}) })
	t.Run("dropped files are read in any encoding", func(t *testing.T) { dropEncodings(browser{t, b.ctx}) })
	t.Run("the canvas fills a phone", func(t *testing.T) { fillAPhone(browser{t, b.ctx}) })
}

// takerOf sends the canvas an event, and says who gets it: "game", "browser", or "both" or "neither" by mistake.
func (b browser) takerOf(class, kind, fields string) string {
	return b.eval(fmt.Sprintf(`{
		const canvas = document.querySelector("canvas");
		let arrived = false;
		canvas.addEventListener(%[2]q, () => { arrived = true }, { once: true });
		const isLeft = canvas.dispatchEvent(new %[1]s(%[2]q, { bubbles: true, cancelable: true, %[3]s }));
		arrived ? (isLeft ? "both" : "game") : (isLeft ? "browser" : "neither")
	}`, class, kind, fields))
}

func shareTheKeys(b browser) {
	// Each is any modifiers, the key's place, and what it types.
	for want, strokes := range map[string][]string{
		"browser": {
			"F5 F5", "ctrl F5 F5", "F11 F11", "F12 F12", "ctrl KeyR r", "meta KeyR r", "ctrl shift KeyR R",
			"ctrl KeyR к",
			"ctrl Equal =", "meta Minus -", "ctrl Digit0 0", "ctrl NumpadAdd +",
			"ctrl KeyL l", "ctrl KeyT t", "ctrl KeyW w", "ctrl KeyZ w",
			"ctrl shift KeyC C", "meta alt KeyC ç", "alt ArrowLeft ArrowLeft", "alt KeyD d", "ctrl Tab Tab",
		},
		"game": {
			"F2 F2", "F3 F3", "F4 F4", "F7 F7", "KeyR r", "Equal =", "Tab Tab", "shift ArrowUp ArrowUp",
			"ctrl ControlLeft Control", "ctrl KeyS s", "meta KeyS s", "ctrl KeyZ z", "ctrl shift KeyZ Z", "ctrl KeyY y",
			"ctrl KeyC c", "ctrl KeyX x", "ctrl KeyV v", "ctrl KeyA a", "ctrl KeyW z", "ctrl KeyS ы",
			"ctrl alt Digit7 {", "alt Digit8 {",
		},
	} {
		for _, stroke := range strokes {
			words := strings.Fields(stroke)
			last := len(words) - 1
			// As a repeat, so that the game does not act on it.
			fields := fmt.Sprintf("code: %q, key: %q, repeat: true", words[last-1], words[last])
			for _, modifier := range words[:last-1] {
				fields += ", " + modifier + "Key: true"
			}
			if got := b.takerOf("KeyboardEvent", "keydown", fields); got != want {
				b.t.Errorf("%s went to %s, want the %s", stroke, got, want)
			}
		}
	}
}

func shareTheWheel(b browser) {
	for _, c := range []struct {
		name                  string
		keyIsDown, wheelsCtrl bool
		want                  string
	}{
		{"Ctrl and the wheel", true, true, "browser"},
		{"a trackpad's pinch", false, true, "game"},
		{"the wheel", false, false, "game"},
	} {
		b.takerOf("KeyboardEvent", "keyup", fmt.Sprintf("ctrlKey: %t", c.keyIsDown))
		if got := b.takerOf("WheelEvent", "wheel", fmt.Sprintf("ctrlKey: %t", c.wheelsCtrl)); got != c.want {
			b.t.Errorf("%s went to %s, want the %s", c.name, got, c.want)
		}
	}
}

func dropEncodings(b browser) {
	for _, c := range []struct {
		label, id string
		encoding  encoding.Encoding
	}{
		{"UTF-16", "Città", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		{"windows-1252", "Café", charmap.Windows1252},
		{"Shift_JIS", "幽霊", japanese.ShiftJIS},
	} {
		const tree = `<?xml version="1.0" encoding=%q?>
			<root BTCPP_format="4"><BehaviorTree ID=%q><Wait/></BehaviorTree></root>`
		text, err := c.encoding.NewEncoder().String(fmt.Sprintf(tree, c.label, c.id))
		b.must(err)
		path := filepath.Join(b.t.TempDir(), c.label+".xml")
		b.must(os.WriteFile(path, []byte(text), 0o666))
		b.drop(path)
		b.await("Editing " + c.id)
	}
}

func fillAPhone(b browser) {
	for _, size := range [][2]int64{{390, 720}, {720, 390}} {
		phone := emulation.SetDeviceMetricsOverrideParams{
			Width: size[0], Height: size[1], DeviceScaleFactor: 1, Mobile: true,
		}
		_, err := chromedp.Call(b.ctx, emulation.SetDeviceMetricsOverride, phone)
		b.must(err)
		want := fmt.Sprintf("0,0,%d,%d,%[1]d,%[2]d,%[1]d,%[2]d", size[0], size[1])
		testenv.Eventually(b.t, "a canvas and a page of "+want, func() bool {
			return want == b.eval(`{
				const canvas = document.querySelector("canvas"), box = canvas.getBoundingClientRect();
				const { scrollWidth, scrollHeight } = document.scrollingElement;
				[box.x, box.y, box.width, box.height, canvas.width, canvas.height, scrollWidth, scrollHeight].join()
			}`)
		})
	}
	gestures := b.eval(`{
		const style = getComputedStyle(document.querySelector("canvas"));
		[style.touchAction, style.userSelect, getComputedStyle(document.documentElement).overscrollBehavior].join()
	}`)
	if gestures != "none,none,none" {
		b.t.Errorf("the browser's zooming, selecting and pulling to refresh are %s", gestures)
	}
	if got := b.takerOf("MouseEvent", "contextmenu", ""); got != "game" {
		b.t.Errorf("a long press went to %s", got)
	}
}
