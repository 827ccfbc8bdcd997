package ui_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/panel/ui/uitest"
)

func use(t *testing.T, device ui.Device, screen func(*ui.Frame)) (u *uitest.User) {
	u = uitest.New(t, paint.NewCanvas(), device, func() {
		u.Frame.Begin(paint.R(0, 0, 400, 680), time.Second/60)
		screen(u.Frame)
		u.Frame.End()
	})
	u.Wait(1)
	return u
}

func TestEveryDeviceCanPressEveryButtonOfRowsThatWrap(t *testing.T) {
	names := []string{"First of all (A)", "Then the second", "A third, longer one", "Fourth", "And the last (Z)"}
	for _, device := range []ui.Device{ui.Keyboard, ui.Finger, ui.Gamepad} {
		var pressed []string
		u := use(t, device, func(f *ui.Frame) {
			area := f.Screen
			rows := f.RowsAtTop(&area)
			for _, name := range names {
				if rows.Toggle(name, false) {
					pressed = append(pressed, name)
				}
			}
		})
		u.CheckLayout()
		for _, name := range names {
			u.Choose(name[:6])
		}
		if !slices.Equal(pressed, names) {
			t.Errorf("device %d pressed %q", device, pressed)
		}
		if namesKeys := u.Sees(names[0]); namesKeys != (device == ui.Keyboard) {
			t.Errorf("device %d sees %q", device, u.Captions())
		}
	}
}

func TestTheFocusKeepsItsKeysUntilEscape(t *testing.T) {
	var value, arrows, escapes int
	u := use(t, ui.Keyboard, func(f *ui.Frame) {
		value = f.Slider(paint.R(0, 0, 100, 20), value, 3)
		if x, _ := f.Direction(); x != 0 {
			arrows++
		}
		if f.Pressed(ebiten.KeyEscape) {
			escapes++
		}
	})
	for _, key := range []ebiten.Key{ebiten.KeyTab, ebiten.KeyRight, ebiten.KeyRight, ebiten.KeyEscape, ebiten.KeyRight, ebiten.KeyEscape} {
		u.Press(key)
	}
	if value != 2 || arrows != 1 || escapes != 1 {
		t.Errorf("the slider is at %d, and the game saw %d arrows and %d escapes", value, arrows, escapes)
	}
}

func TestADoubleClickDoesNotPressWhatItsFirstHalfBrought(t *testing.T) {
	page, steps := 1, 0
	u := use(t, ui.Keyboard, func(f *ui.Frame) {
		if f.Button("Next page", paint.R(0, 0, 100+float64(page), 30)) {
			page++
		}
		if f.Button("Step", paint.R(0, 50, 100, 30)) {
			steps++
		}
	})
	for _, y := range []float64{10, 10, 60, 60} {
		u.ClickAt(paint.V(10, y))
	}
	if page != 2 || steps != 2 {
		t.Errorf("page %d, after %d steps", page, steps)
	}
}

func TestThumbsNeitherClickNorPinch(t *testing.T) {
	var push paint.Vec
	var shots, clicks int
	zoom := 1.0
	u := use(t, ui.Finger, func(f *ui.Frame) {
		if stick, ok := f.Thumb(paint.R(0, 500, 200, 180)); ok {
			push = stick.At.Sub(stick.Began)
		}
		if trigger, ok := f.Thumb(paint.R(200, 500, 200, 180)); ok && trigger.IsNew {
			shots++
		}
		if f.Clicked(f.Screen) {
			clicks++
		}
		zoom *= f.Zoom(f.Screen, 2)
	})
	u.Touch(1, paint.V(100, 600))
	u.Wait(1)
	u.Touch(1, paint.V(100, 400)) // Out of its zone.
	u.TapAt(paint.V(300, 600))
	u.TapAt(paint.V(300, 100))
	if push != paint.V(0, -200) || shots != 1 || clicks != 1 || zoom != 1 {
		t.Errorf("a push of %v, %d shots, %d clicks and a zoom of %v", push, shots, clicks, zoom)
	}
	u.Pinch(paint.V(200, 200), 3)
	if math.Abs(zoom-3) > 0.001 || clicks != 1 {
		t.Errorf("a pinch of 3 zoomed by %v, and made it %d clicks", zoom, clicks)
	}
}

func TestShortcutsFollowTheirLettersAndDirectionsTheirPlaces(t *testing.T) {
	for name, c := range map[string]struct {
		layout            map[ebiten.Key]string
		directions        string
		placeOfP          ebiten.Key
		isCommaInTheWay   bool
		printedAtPlaceOfQ string
	}{
		"US":      {nil, "WASD", ebiten.KeyP, false, "Q"},
		"French":  {map[ebiten.Key]string{ebiten.KeyQ: "a", ebiten.KeyA: "q", ebiten.KeyW: "z"}, "ZQSD", ebiten.KeyP, false, "A"},
		"Russian": {map[ebiten.Key]string{ebiten.KeyQ: "й", ebiten.KeyW: "ц", ebiten.KeyP: "з"}, "WASD", ebiten.KeyP, false, "Q"},
		"Dvorak": {
			map[ebiten.Key]string{ebiten.KeyQ: "'", ebiten.KeyW: ",", ebiten.KeyS: "o", ebiten.KeyD: "e", ebiten.KeyR: "p", ebiten.KeyP: "l"},
			",AOE", ebiten.KeyR, true, "'",
		},
	} {
		var log []string
		var hasCommaHint bool
		u := use(t, ui.Keyboard, func(f *ui.Frame) {
			f.ReserveDirections()
			_, y := f.Direction()
			for what, happened := range map[string]bool{
				"up": y < 0, "pause": f.Pressed(ebiten.KeyP), "restart": f.Pressed(ebiten.KeyR), "slow": f.Typed(',') > 0,
			} {
				if happened {
					log = append(log, what)
				}
			}
			hasCommaHint = f.Applies(ui.Hint{Key: ",", Does: "slow"})
		})
		u.Layout = c.layout
		u.Press(ebiten.KeyW)
		u.Press(c.placeOfP)
		u.Press(ebiten.KeyControlLeft, c.placeOfP)
		if !slices.Equal(log, []string{"up", "pause"}) || hasCommaHint == c.isCommaInTheWay {
			t.Errorf("%s: %q, and a hint for the comma: %v", name, log, hasCommaHint)
		}
		if got := u.Frame.DirectionKeys() + u.Frame.NameAt(ebiten.KeyQ); got != c.directions+c.printedAtPlaceOfQ {
			t.Errorf("%s: the keys are named %s", name, got)
		}
	}
}
