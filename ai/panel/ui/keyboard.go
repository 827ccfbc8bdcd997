package ui

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

type keyboard struct {
	held, pressed []ebiten.Key // Places, with those that a gamepad stands for.
	reserved      []ebiten.Key
	layout        layout
	directionKeys Memo[[4]string, string]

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

func (k *keyboard) read(in *Input, source Source, pad *gamepad, elapsed time.Duration) {
	k.layout.read(source, in.KeysPressed)
	k.held = pad.held.appendKeys(append(k.held[:0], in.KeysHeld...))
	k.pressed = pad.pressed.appendKeys(append(k.pressed[:0], in.KeysPressed...))
	k.claim, k.lastClaim, k.reserved = claim{}, k.claim, k.reserved[:0]
	k.untilRepeat -= min(elapsed, repeatDelay/4) // One slow frame is not a long press.
	if len(k.pressed) > 0 {
		k.last, k.untilRepeat = k.pressed[0], repeatDelay
	}
	k.repeats = k.untilRepeat <= 0 && slices.Contains(k.held, k.last)
	if k.repeats {
		k.untilRepeat = repeatInterval
	}
}

// take reports whether a key has just gone down or repeated, and hides that from the rest of the frame.
func (k *keyboard) take(key ebiten.Key, mayRepeat bool) bool {
	wasPressed, repeats := slices.Contains(k.pressed, key), k.repeats && k.last == key
	k.pressed = slices.DeleteFunc(k.pressed, func(pressed ebiten.Key) bool { return pressed == key })
	k.repeats = k.repeats && !repeats
	return wasPressed || repeats && mayRepeat
}

// Claim hides some keys from Pressed and Held. Call it in each frame that they are wanted,
// and read them with [Frame.Struck].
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

// IsClaimed is for a game that reads Ebitengine's keys itself, and should leave the one at this place alone.
func (f *Frame) IsClaimed(place ebiten.Key) bool {
	k := &f.keyboard
	key := k.layout.meaning(place)
	return f.allClaimed() || key != noKey && (k.claim.keys[key] || k.lastClaim.keys[key])
}

// anyMeans reports whether one of some places is free for a shortcut, and counts as one of some keys.
func (f *Frame) anyMeans(places, keys []ebiten.Key) bool {
	return slices.ContainsFunc(places, func(place ebiten.Key) bool {
		isFree := f.isFreeAt(place) && !slices.Contains(f.keyboard.reserved, place)
		return isFree && slices.Contains(keys, f.keyboard.layout.meaning(place))
	})
}

// Pressed reports whether any of the keys has just gone down, without Ctrl. A letter is the key that it is printed on.
func (f *Frame) Pressed(keys ...ebiten.Key) bool { return f.anyMeans(f.keyboard.pressed, keys) }

// Held is [Frame.Pressed] for as long as the key is down.
func (f *Frame) Held(keys ...ebiten.Key) bool { return f.anyMeans(f.keyboard.held, keys) }

// Struck is Pressed for keys that may be claimed. For letters, see [Frame.StruckLetter].
func (f *Frame) Struck(keys ...ebiten.Key) bool {
	isPressed := func(key ebiten.Key) bool { return slices.Contains(f.keyboard.pressed, key) }
	return !f.blocked && slices.ContainsFunc(keys, isPressed)
}

// Repeated is Struck for a key that repeats while it is held.
func (f *Frame) Repeated(key ebiten.Key) bool {
	return f.Struck(key) || !f.blocked && f.keyboard.repeats && f.keyboard.last == key
}

// StruckLetter is the small letter that is printed on a key which has just gone down, or 0.
func (f *Frame) StruckLetter() rune {
	for _, place := range f.keyboard.pressed {
		if key := f.keyboard.layout.meaning(place); isLetter(key) && !f.blocked {
			return 'a' + rune(key-ebiten.KeyA)
		}
	}
	return 0
}

func (k *keyboard) isDown(left, right ebiten.Key) bool {
	return slices.Contains(k.held, left) || slices.Contains(k.held, right)
}

func (k *keyboard) alt() bool { return k.isDown(ebiten.KeyAltLeft, ebiten.KeyAltRight) }

// Shift reports whether a shift key is down.
func (f *Frame) Shift() bool { return f.keyboard.isDown(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) }

// Control reports whether Ctrl or a Mac's Command is down. With Alt it is AltGr, which types.
func (f *Frame) Control() bool {
	k := &f.keyboard
	isCommand := k.isDown(ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
	return isCommand || k.isDown(ebiten.KeyControlLeft, ebiten.KeyControlRight) && !k.alt()
}

// Typed counts the characters among these that were typed.
// Unlike key presses, characters repeat, and survive a slow frame.
func (f *Frame) Typed(characters ...rune) (count int) {
	for _, r := range f.input.Typed {
		if slices.Contains(characters, r) && !f.allClaimed() && !f.IsReserved(r) {
			count++
		}
	}
	return count
}
