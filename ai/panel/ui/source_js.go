package ui

import (
	"cmp"
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
)

// A page hears of what Ebitengine misses in a browser.
type page struct {
	// Ebitengine tells only of the touches that are down at a frame.
	begun []Touch
	// A hidden tab gets no frames, and so is never seen to be without the focus.
	wasLeft bool
	// Only Chromium, and only over HTTPS, tells the layout. Elsewhere each key is learnt when it is pressed.
	typedBy map[ebiten.Key]string
}

func listenToPage() *page {
	p := &page{typedBy: map[ebiten.Key]string{}}
	on := func(name string, handle func(event js.Value)) {
		js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			handle(args[0])
			return nil
		}))
	}
	on("touchstart", p.noteTouches)
	on("keydown", p.learnKey)
	on("blur", func(js.Value) { p.wasLeft = true })
	on("visibilitychange", func(js.Value) { p.wasLeft = true })
	return p
}

func (p *page) noteTouches(event js.Value) {
	touches, ratio := event.Get("changedTouches"), ebiten.Monitor().DeviceScaleFactor()
	for i := range touches.Length() {
		touch := touches.Index(i)
		at := paint.V(touch.Get("clientX").Float(), touch.Get("clientY").Float()).Times(ratio)
		p.begun = append(p.begun, Touch{ID: ebiten.TouchID(touch.Get("identifier").Int()), At: at, IsBrief: true})
	}
}

func (p *page) learnKey(event js.Value) {
	var key ebiten.Key
	typed := event.Get("key").String()
	isModified := event.Get("shiftKey").Bool() || event.Get("altKey").Bool()
	err := key.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key")))
	if err == nil && !isModified && utf8.RuneCountInString(typed) == 1 {
		p.typedBy[key] = strings.ToLower(typed)
	}
}

func (p *page) firstDevice() Device {
	if js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		return Finger
	}
	return Keyboard
}

func (p *page) keyName(key ebiten.Key) string { return cmp.Or(p.typedBy[key], ebiten.KeyName(key)) }

// complete adds to a frame's input.
func (p *page) complete(in *Input) {
	for _, begun := range p.begun {
		if !slices.ContainsFunc(in.Touches, func(down Touch) bool { return down.ID == begun.ID }) {
			in.Touches = append(in.Touches, begun)
		}
	}
	in.LeftWindow = in.LeftWindow || p.wasLeft
	p.begun, p.wasLeft = p.begun[:0], false
}
