package main

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/porta/porta/cmd/game/internal/testenv"
)

// withShed opens the game with a first level of the player's own. Its doors are at the ends of a hall, out of reach.
func (b browser) withShed(dawn int, script string) browser {
	level := fmt.Sprintf("title: Shed\ndawn: %d\nmap:\n#############\n#.+...@...+.#\n#############\n", dawn)
	encoded := base64.StdEncoding.EncodeToString([]byte(level))
	store := fmt.Sprintf(`localStorage["porta/mod/levels/0-shed.txt"] = %q;`, encoded)
	b.open(serveUnpacked(b.t), noPixels+store+script)
	b.awaitMenu()
	b.awaitFrames()
	return b
}

func (b browser) awaitTitle(part string) {
	b.t.Helper()
	testenv.Eventually(b.t, part, func() bool { return strings.Contains(b.eval("document.title"), part) })
}

// holdPhone gives the page a phone's screen, with more pixels than the page counts.
func (b browser) holdPhone(width, height int64) {
	metrics := emulation.SetDeviceMetricsOverrideParams{
		Width: width, Height: height, DeviceScaleFactor: 1.25, Mobile: true,
	}
	_, err := chromedp.Call(b.ctx, emulation.SetDeviceMetricsOverride, metrics)
	b.must(err)
	fingers := emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5}
	_, err = chromedp.Call(b.ctx, emulation.SetTouchEmulationEnabled, fingers)
	b.must(err)
	b.awaitFrames()
}

// slamWhileSteering pushes the stick with one thumb, and taps with the other until the title has some text.
func (b browser) slamWhileSteering(stick, slam input.TouchPoint, push float64, title string) {
	stick.ID, slam.ID = new(1.0), new(2.0)
	b.touch("touchStart", &stick)
	b.awaitFrames()
	stick.X += push
	b.touch("touchMove", &stick)
	testenv.Eventually(b.t, title, func() bool {
		b.touch("touchStart", &stick, &slam)
		b.touch("touchEnd", &slam)
		b.awaitFrames()
		return strings.Contains(b.eval("document.title"), title)
	})
	b.touch("touchEnd")
	b.awaitFrames()
}

func TestALevelIsChosenAndWonByTouchOnAPhoneHeldEitherWay(t *testing.T) {
	b := openBrowser(t)
	b.holdPhone(390, 720)
	b.withShed(600, "")
	b.tap(195, 495) // Play.
	b.await("Choose a house")
	b.tap(150, 167) // The first level.
	b.awaitTitle("Shed, 0 of 2")
	b.awaitFrames()
	b.slamWhileSteering(input.TouchPoint{X: 100, Y: 600}, input.TouchPoint{X: 335, Y: 600}, -40, "1 of 2")

	b.holdPhone(720, 390)
	b.slamWhileSteering(input.TouchPoint{X: 50, Y: 250}, input.TouchPoint{X: 660, Y: 285}, 40, "Shed, won")
	b.await("Every door is shut")
	b.tap(250, 290) // Next.
	b.awaitTitle("The Lodge")
}

func TestTheResultAtDawnIsShownOnASmallScreen(t *testing.T) {
	b := openBrowser(t)
	b.holdPhone(320, 480)
	b.withShed(2, "")
	b.tapUntil("Enter", "Shed")
	b.await("Dawn. The sun is up, with 2 of 2 doors open.")
	b.press("ArrowRight", "Enter")
	b.await("Choose a house")
}

func TestALevelIsChosenAndPlayedByGamepad(t *testing.T) {
	b := openBrowser(t).withShed(600, `
		window.pad = {
			id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
			buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
		};
		navigator.getGamepads = () => [pad];`)
	pushUntil := func(title string) {
		testenv.Eventually(t, title, func() bool {
			for _, south := range []string{"{ pressed: true, value: 1 }", "{ pressed: false, value: 0 }"} {
				b.eval(`pad.buttons[0] = ` + south + `; ""`)
				b.awaitFrames()
			}
			return strings.Contains(b.eval("document.title"), title)
		})
	}
	pushUntil("Shed, 0 of 2")
	b.eval(`pad.axes[0] = -1; ""`)
	pushUntil("Shed, 1 of 2")
}

func TestLeavingTheTabPausesTheNight(t *testing.T) {
	b := openBrowser(t).withShed(600, "")
	b.tapUntil("Enter", "Shed")
	b.eval(`document.dispatchEvent(new Event("visibilitychange", { bubbles: true })); ""`)
	b.await("Paused")
}
