// Package paint draws sprites, shapes and text in logical pixels, sharp at any
// display scale. Start at [Canvas]. They all come from one atlas, are batched into
// few draw calls, and allocate nothing.
package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Canvas draws on an image.
type Canvas struct {
	// Scale is device pixels for each logical one.
	Scale float64

	atlas    *atlas
	glyphs   glyphs
	target   *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32 // Not 16 bits, which would wrap past 16,384 quads.
	glowing  bool
}

// NewCanvas returns a canvas with its fonts, and one sprite: "disc".
func NewCanvas() *Canvas { return &Canvas{Scale: 1, atlas: newAtlas(), glyphs: newGlyphs()} }

// On sends what draw draws to an image.
func (c *Canvas) On(target *ebiten.Image, draw func()) {
	c.flush()
	outer := c.target
	c.target = target
	draw()
	c.flush()
	c.target = outer
}

// Within clips what draw draws to a rectangle.
func (c *Canvas) Within(r Rect, draw func()) {
	if clip := c.Device(r).Intersect(c.target.Bounds()); !clip.Empty() {
		c.On(c.target.SubImage(clip).(*ebiten.Image), draw)
	}
}

// Glowing makes what draw draws add light rather than cover.
func (c *Canvas) Glowing(draw func()) {
	c.glowing = true
	draw()
	c.glowing = false
}

// Device is a rectangle in whole device pixels.
func (c *Canvas) Device(r Rect) image.Rectangle {
	snap := func(x float64) int { return int(math.Round(x * c.Scale)) }
	return image.Rect(snap(r.X), snap(r.Y), snap(r.X+r.W), snap(r.Y+r.H))
}

// Image stretches an image over a rectangle.
func (c *Canvas) Image(img *ebiten.Image, r Rect) { c.FadedImage(img, r, 1) }

// FadedImage is Image at some opacity.
func (c *Canvas) FadedImage(img *ebiten.Image, r Rect, opacity float64) {
	c.flush()
	to, options := c.Device(r), ebiten.DrawImageOptions{}
	options.GeoM.Scale(float64(to.Dx())/float64(img.Bounds().Dx()), float64(to.Dy())/float64(img.Bounds().Dy()))
	options.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
	options.ColorScale.ScaleAlpha(float32(opacity))
	c.target.DrawImage(img, &options)
}

// Sprite draws a sprite over a rectangle, multiplied by a colour.
func (c *Canvas) Sprite(name string, r Rect, tint Color) {
	c.quad(r.Min(), Vec{r.W, 0}, Vec{0, r.H}, rectOf(c.atlas.cell(name, max(r.W, r.H)*c.Scale)), tint)
}

// Turned draws a sprite about its centre, turned clockwise by an angle.
func (c *Canvas) Turned(name string, centre Vec, w, h, angle float64, tint Color) {
	sin, cos := math.Sincos(angle)
	across, down := Vec{w * cos, w * sin}, Vec{-h * sin, h * cos}
	c.quad(centre.Sub(across.Add(down).Times(0.5)), across, down, rectOf(c.atlas.cell(name, max(w, h)*c.Scale)), tint)
}

func rectOf(r image.Rectangle) Rect {
	return Rect{float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy())}
}

// quad draws part of the atlas over the parallelogram with a corner and two sides.
func (c *Canvas) quad(corner, across, down Vec, source Rect, tint Color) {
	r, g, b, a := tint.channels()
	vertex := ebiten.Vertex{ColorR: r * a, ColorG: g * a, ColorB: b * a, ColorA: a}
	if c.glowing {
		vertex.ColorA = 0 // Premultiplied colour with no alpha adds, so light needs no batch of its own.
	}
	first := uint32(len(c.vertices))
	for _, at := range [4]Vec{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		to := corner.Add(across.Times(at.X)).Add(down.Times(at.Y)).Times(c.Scale)
		vertex.DstX, vertex.DstY = float32(to.X), float32(to.Y)
		vertex.SrcX, vertex.SrcY = float32(source.X+source.W*at.X), float32(source.Y+source.H*at.Y)
		c.vertices = append(c.vertices, vertex)
	}
	c.indices = append(c.indices, first, first+1, first+2, first+1, first+3, first+2)
}

func (c *Canvas) flush() {
	if len(c.vertices) > 0 {
		c.target.DrawTriangles32(c.vertices, c.indices, c.atlas.image, &ebiten.DrawTrianglesOptions{
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear, DisableMipmaps: true,
		})
		c.vertices, c.indices = c.vertices[:0], c.indices[:0]
	}
}

// The size that layouts are made for. A screen of another size scales them a
// little, and they adapt to the rest.
const DesignWidth, DesignHeight = 1280, 720

// ScaleFor is the Scale that suits a screen of some size, upright or not. At that scale,
// no screen is smaller than 680 by 400.
func ScaleFor(width, height float64) float64 {
	const least, most = 0.9, 1.6
	const leastLong, leastShort = 680, 400
	long, short := max(width, height, 1), max(min(width, height), 1)
	suited := min(max(min(long/DesignWidth, short/DesignHeight), least), most)
	return min(suited, long/leastLong, short/leastShort)
}
