package ui

import (
	"github.com/ebitenui/ebitenui"
	"github.com/ebitenui/ebitenui/image"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/cmd/game/internal/paint"
)

// Controls are ebitenui widgets that a scene asks for afresh each frame, where
// its layout puts them. One lives for as long as it is asked for.
type Controls struct {
	canvas *paint.Canvas
	root   *widget.Container
	ui     ebitenui.UI
	live   map[controlKey]*control

	// ebitenui finds presses by comparing frames, and so loses a click that comes
	// in the frame after another. Buttons go by Ebitengine's own record instead.
	release *stroke // Nil unless the mouse button has just come up.

	scale      float64 // That the skins were drawn for.
	plain, lit *widget.ButtonImage
}

// A stroke is where the mouse button went down, and where it came up.
type stroke struct{ from, to paint.Vec }

// A control is known by what it says and where it is.
type controlKey struct {
	label string
	place paint.Rect
}

type control struct {
	widget.PreferredSizeLocateableWidget
	wanted bool
	shown  int // The value a slider was left at.
}

func newControls(canvas *paint.Canvas) *Controls {
	c := &Controls{canvas: canvas, root: widget.NewContainer(), live: map[controlKey]*control{}}
	c.ui = ebitenui.UI{Container: c.root, DisableDefaultFocus: true}
	return c
}

func (c *Controls) begin(release *stroke) {
	c.release = release
	if c.scale != c.canvas.Scale {
		c.scale = c.canvas.Scale
		c.plain, c.lit = c.skin(paint.Raised, paint.Edge), c.skin(paint.Edge, paint.Amber)
		c.root.RemoveChildren()
		clear(c.live)
	}
	c.ui.Update()
}

func (c *Controls) end() {
	for key, control := range c.live {
		if !control.wanted {
			c.root.RemoveChild(control.PreferredSizeLocateableWidget)
			delete(c.live, key)
		}
		control.wanted = false
	}
}

func (c *Controls) covers(at paint.Vec) bool {
	for key := range c.live {
		if key.place.Contains(at) {
			return true
		}
	}
	return false
}

// Draw draws the controls, which lie over all else.
func (c *Controls) Draw(screen *ebiten.Image) { c.ui.Draw(screen) }

func (c *Controls) skin(fill, edge paint.Color) *widget.ButtonImage {
	const radius = 6
	slice := func(fill paint.Color) *image.NineSlice {
		corner := c.canvas.Device(paint.R(0, 0, radius+1, 0)).Dx()
		img := ebiten.NewImage(2*corner+2, 2*corner+2)
		side := float64(2*corner+2) / c.scale
		c.canvas.On(img, func() { c.canvas.Card(paint.R(0, 0, side, side), radius, 1, fill, edge) })
		return image.NewNineSliceSimple(img, corner, 2)
	}
	return &widget.ButtonImage{Idle: slice(fill), Hover: slice(fill.Mix(paint.Violet, 0.3)), Pressed: slice(fill.Mix(paint.Night, 0.4))}
}

func (c *Controls) obtain(label string, place paint.Rect, build func(*control) widget.PreferredSizeLocateableWidget) *control {
	key := controlKey{label, place}
	found := c.live[key]
	if found == nil {
		found = &control{}
		found.PreferredSizeLocateableWidget = build(found)
		c.live[key] = found
		c.root.AddChild(found.PreferredSizeLocateableWidget)
		found.Validate()
		found.SetLocation(c.canvas.Device(place))
	}
	found.wanted = true
	return found
}

func buttonFont(height float64) paint.Style {
	return paint.Font(min(max(height*0.42, 12), 17), paint.Paper)
}

// Button shows a button, and reports whether it has been clicked.
func (c *Controls) Button(label string, place paint.Rect) bool { return c.Toggle(label, place, false) }

// Toggle is a Button that is lit while on.
func (c *Controls) Toggle(label string, place paint.Rect, on bool) bool {
	_, wasShown := c.live[controlKey{label, place}]
	found := c.obtain(label, place, func(*control) widget.PreferredSizeLocateableWidget {
		face, options := c.canvas.Face(buttonFont(place.H)), widget.ButtonOpts
		return widget.NewButton(options.Image(c.plain), options.Text(label, &face, &widget.ButtonTextColor{Idle: paint.Paper}),
			options.DisableDefaultKeys())
	})
	button, skin := found.PreferredSizeLocateableWidget.(*widget.Button), c.plain
	if on {
		skin = c.lit
	}
	if button.Image().Idle != skin.Idle {
		button.SetImage(skin)
	}
	return wasShown && c.release != nil && place.Contains(c.release.from) && place.Contains(c.release.to)
}

// Next is a Toggle as wide as its label, cut off the left of a row. If the row
// has no room left, there is none.
func (c *Controls) Next(label string, row *paint.Rect, on bool) bool {
	const gap = 4
	width := c.canvas.Width(label, buttonFont(row.H)) + 16
	if width > row.W {
		return false
	}
	place := row.CutLeft(width)
	row.CutLeft(gap)
	return c.Toggle(label, place, on)
}

// Slider shows a slider at a value from 0 to most, and returns where the user has moved it.
func (c *Controls) Slider(place paint.Rect, value, most int) int {
	slider := c.obtain("", place, func(self *control) widget.PreferredSizeLocateableWidget {
		self.shown = value
		options := widget.SliderOpts
		return widget.NewSlider(options.MinMax(0, most), options.InitialCurrent(value), options.DisableDefaultKeys(true),
			options.Images(&widget.SliderTrackImage{Idle: c.plain.Pressed}, c.lit), options.FixedHandleSize(int(14*c.scale)),
			options.PageSizeFunc(func() int { return max(1, most/10) }))
	})
	bar := slider.PreferredSizeLocateableWidget.(*widget.Slider)
	if bar.Current == slider.shown { // Not moved by the user, so it follows the caller.
		bar.Current = value
	}
	bar.Max, slider.shown = most, bar.Current
	return min(bar.Current, most)
}
