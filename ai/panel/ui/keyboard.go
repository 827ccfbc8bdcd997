package ui

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

type keyboard struct {
	typed   []rune
	pressed []ebiten.Key

	last        ebiten.Key // The latest to go down, which repeats.
	untilRepeat time.Duration
	repeats     bool

	// A claim lasts through the next frame, for the sake of those who ask before the claimant does.
	claim, lastClaim claim
}

type claim struct {
	keys [ebiten.KeyMax + 1]bool
	all  bool
}

const repeatDelay, repeatInterval = 450 * time.Millisecond, 45 * time.Millisecond

func (k *keyboard) read(elapsed time.Duration) {
	k.typed, k.pressed = ebiten.AppendInputChars(k.typed[:0]), inpututil.AppendJustPressedKeys(k.pressed[:0])
	k.claim, k.lastClaim = claim{}, k.claim
	k.untilRepeat -= min(elapsed, repeatDelay/4) // One slow frame is not a long press.
	if len(k.pressed) > 0 {
		k.last, k.untilRepeat = k.pressed[0], repeatDelay
	}
	if k.repeats = k.untilRepeat <= 0 && ebiten.IsKeyPressed(k.last); k.repeats {
		k.untilRepeat = repeatInterval
	}
}

// Claim hides some keys from Pressed and Held. Call it in each frame that they are wanted, and read them with [Frame.Struck].
func (f *Frame) Claim(keys ...ebiten.Key) {
	for _, key := range keys {
		f.keyboard.claim.keys[key] = true
	}
}

// ClaimAll is [Frame.Claim] for the whole keyboard, and for Typed too.
func (f *Frame) ClaimAll() { f.keyboard.claim.all = true }

func (f *Frame) allClaimed() bool {
	return f.blocked || f.keyboard.claim.all || f.keyboard.lastClaim.all
}

// IsClaimed is for a game that reads Ebitengine's keys itself, and should leave this one alone.
func (f *Frame) IsClaimed(key ebiten.Key) bool {
	return f.allClaimed() || f.keyboard.claim.keys[key] || f.keyboard.lastClaim.keys[key]
}

// Pressed reports whether any of the keys has just gone down.
func (f *Frame) Pressed(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(key ebiten.Key) bool { return !f.IsClaimed(key) && inpututil.IsKeyJustPressed(key) })
}

// Held reports whether any of the keys is down.
func (f *Frame) Held(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(key ebiten.Key) bool { return !f.IsClaimed(key) && ebiten.IsKeyPressed(key) })
}

// Struck is Pressed for keys that may be claimed.
func (f *Frame) Struck(keys ...ebiten.Key) bool {
	return !f.blocked && slices.ContainsFunc(keys, inpututil.IsKeyJustPressed)
}

// Repeated is Struck for a key that repeats while it is held.
func (f *Frame) Repeated(key ebiten.Key) bool {
	return f.Struck(key) || !f.blocked && f.keyboard.repeats && f.keyboard.last == key
}

// StruckLetter is the small letter that is printed on a key which has just gone down, or 0. A layout with
// another alphabet gets the letter that a US keyboard has there.
func (f *Frame) StruckLetter() rune {
	for _, key := range f.keyboard.pressed {
		name := ebiten.KeyName(key)
		switch {
		case f.blocked:
		case len(name) == 1 && name[0] >= 'a' && name[0] <= 'z':
			return rune(name[0])
		case len(name) != 1 && key >= ebiten.KeyA && key <= ebiten.KeyZ:
			return 'a' + rune(key-ebiten.KeyA)
		}
	}
	return 0
}

// Shift reports whether a shift key is down.
func (f *Frame) Shift() bool { return ebiten.IsKeyPressed(ebiten.KeyShift) }

// Control reports whether Ctrl or a Mac's Command is down. With Alt it is AltGr, which types.
func (f *Frame) Control() bool {
	return ebiten.IsKeyPressed(ebiten.KeyMeta) || ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt)
}

// Typed counts the characters among these that were typed. Unlike key presses,
// characters follow the keyboard's layout, repeat, and survive a slow frame.
func (f *Frame) Typed(characters ...rune) (count int) {
	for _, r := range f.keyboard.typed {
		if slices.Contains(characters, r) && !f.allClaimed() {
			count++
		}
	}
	return count
}

// Direction is where the arrows or WASD point: -1, 0 or 1 on each axis.
func (f *Frame) Direction() (x, y int) {
	one := func(keys ...ebiten.Key) int {
		if f.Held(keys...) {
			return 1
		}
		return 0
	}
	right, left := one(ebiten.KeyD, ebiten.KeyRight), one(ebiten.KeyA, ebiten.KeyLeft)
	down, up := one(ebiten.KeyS, ebiten.KeyDown), one(ebiten.KeyW, ebiten.KeyUp)
	return right - left, down - up
}
