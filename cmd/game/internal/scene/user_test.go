package scene

import (
	"fmt"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/panel/ui/uitest"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/progress"
)

// A visitor has the whole game before them, on a screen of some size.
type visitor struct {
	*uitest.User
	*app
	t      *testing.T
	device ui.Device
	image  *ebiten.Image
}

type screenSize struct{ width, height float64 }

func desktop() screenSize { return screenSize{paint.DesignWidth, paint.DesignHeight} }
func phone() screenSize   { return screenSize{390, 720} }

func visit(t *testing.T, size screenSize, device ui.Device, first Opener) *visitor {
	builtIn, err := mod.Open()
	must(t, err)
	a := &app{Assets: builtIn, canvas: paint.NewCanvas(), runs: &progress.Runs{Store: edit.InMemory(nil)}}
	must(t, a.canvas.AddSprites(assets.FS(), "sprites"))
	must(t, a.openWorkshop(edit.InMemory(nil), edit.InMemory(nil)))
	a.progress, err = progress.Open(forgetful{})
	must(t, err)
	a.scene, err = first(a)
	must(t, err)
	t.Cleanup(func() { a.scene.base().World.Close() })

	v := &visitor{app: a, t: t, device: device, image: ebiten.NewImage(a.fit(size.width, size.height, 1))}
	v.User = uitest.New(t, a.canvas, device, func() { must(t, a.advance(time.Second/60)) })
	a.frame = v.Frame
	v.Wait(2)
	return v
}

// onEveryScreen runs a test with each of some devices, on the smallest screens, a phone's and a desktop's.
func onEveryScreen(t *testing.T, first Opener, devices []ui.Device, test func(*visitor)) {
	for _, size := range []screenSize{{320, 480}, {464, 325}, phone(), {720, 390}, desktop()} {
		for _, device := range devices {
			name := [...]string{ui.Keyboard: "keyboard", ui.Finger: "finger", ui.Gamepad: "gamepad"}[device]
			t.Run(fmt.Sprintf("%vx%v by %s", size.width, size.height, name), func(t *testing.T) { test(visit(t, size, device, first)) })
		}
	}
}

// choose works some controls in turn, and checks the screen before each and after the last.
func (v *visitor) choose(captions ...string) {
	v.t.Helper()
	for _, caption := range captions {
		v.check()
		v.Choose(caption)
	}
	v.check()
}

func (v *visitor) check() {
	v.t.Helper()
	v.CheckLayout()
	v.Draw(v.image)
}

// sceneAs fails the test unless a scene of some kind is on show.
func sceneAs[S scene](v *visitor) S {
	v.t.Helper()
	s, ok := v.scene.(S)
	if !ok {
		v.t.Fatalf("the screen is %q", v.scene.title())
	}
	return s
}
