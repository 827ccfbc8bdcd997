package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// An ebiten.Key is a place, named for what a US keyboard has there. A shortcut such as P for pause should follow the
// letter wherever it is printed, while WASD should stay where the fingers are.

// A layout is what each key types, or 0 where that is not known.
type layout struct {
	typedBy [ebiten.KeyMax + 1]rune
	isRead  bool
}

// read asks about every key at first, and again when a pressed one shows that the layout has changed.
func (l *layout) read(source Source, pressed []ebiten.Key) {
	typedBy := func(place ebiten.Key) rune {
		name := source.KeyName(place)
		if utf8.RuneCountInString(name) != 1 {
			return 0
		}
		r, _ := utf8.DecodeRuneInString(name)
		return r
	}
	hasChanged := func(place ebiten.Key) bool { return typedBy(place) != l.typedBy[place] }
	if l.isRead && !slices.ContainsFunc(pressed, hasChanged) {
		return
	}
	for place := range ebiten.KeyMax + 1 {
		l.typedBy[place] = typedBy(place)
	}
	l.isRead = true
}

const noKey ebiten.Key = -1

func isLetter(key ebiten.Key) bool { return key >= ebiten.KeyA && key <= ebiten.KeyZ }

// meaning is the key that a place counts as in a shortcut.
// A keyboard for another alphabet has the US letters on it too.
func (l *layout) meaning(place ebiten.Key) ebiten.Key {
	switch r := l.typedBy[place]; {
	case r >= 'a' && r <= 'z':
		return ebiten.KeyA + ebiten.Key(r-'a')
	case isLetter(place) && r != 0 && !unicode.IsLetter(r):
		return noKey
	}
	return place
}

// NameAt is what is printed on the key at a letter's place, such as "A" for ebiten.KeyQ in France.
func (f *Frame) NameAt(place ebiten.Key) string {
	const ascii = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
	typed := unicode.ToUpper(f.keyboard.layout.typedBy[place])
	if i := strings.IndexRune(ascii, typed); i > 0 {
		return ascii[i : i+1] // Hints are made each frame, and this allocates nothing.
	}
	if unicode.Is(unicode.Latin, typed) {
		return string(typed)
	}
	return place.String()
}

// Reserve keeps some places on the keyboard for [Frame.PressedAt] and [Frame.Direction], so that whatever is printed
// there is no shortcut. Call it in each frame that they are wanted, before anything asks about keys.
func (f *Frame) Reserve(places ...ebiten.Key) {
	f.keyboard.reserved = append(f.keyboard.reserved, places...)
}

// ReserveDirections is [Frame.Reserve] for WASD.
func (f *Frame) ReserveDirections() { f.Reserve(ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD) }

// IsReserved reports whether a shortcut of one character is out of reach, being printed on a reserved key.
func (f *Frame) IsReserved(shortcut rune) bool {
	return slices.ContainsFunc(f.keyboard.reserved, func(place ebiten.Key) bool {
		return f.keyboard.layout.typedBy[place] == unicode.ToLower(shortcut)
	})
}

// PressedAt is [Frame.Pressed] for a place on the keyboard, whatever is printed there.
func (f *Frame) PressedAt(place ebiten.Key) bool {
	return f.isFreeAt(place) && slices.Contains(f.keyboard.pressed, place)
}

func (f *Frame) isFreeAt(place ebiten.Key) bool {
	return !f.Control() && !f.IsClaimed(place)
}

// Direction is where the arrows, a gamepad or the keys at WASD point: -1, 0 or 1 on each axis.
func (f *Frame) Direction() (x, y int) {
	one := func(letter, arrow ebiten.Key) int {
		isHeld := func(place ebiten.Key) bool { return f.isFreeAt(place) && slices.Contains(f.keyboard.held, place) }
		if isHeld(letter) || isHeld(arrow) && !f.focus.isOn {
			return 1
		}
		return 0
	}
	right, left := one(ebiten.KeyD, ebiten.KeyRight), one(ebiten.KeyA, ebiten.KeyLeft)
	down, up := one(ebiten.KeyS, ebiten.KeyDown), one(ebiten.KeyW, ebiten.KeyUp)
	return right - left, down - up
}

// DirectionKeys is what is printed at WASD, such as "ZQSD" in France.
func (f *Frame) DirectionKeys() string {
	names := [...]string{f.NameAt(ebiten.KeyW), f.NameAt(ebiten.KeyA), f.NameAt(ebiten.KeyS), f.NameAt(ebiten.KeyD)}
	return f.keyboard.directionKeys.Get(names, func() string { return strings.Join(names[:], "") })
}
