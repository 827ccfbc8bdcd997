package paint

import (
	"errors"
	"image"
	"image/draw"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Letters are kept in the atlas beside the sprites, so text joins the same batch and
// allocates nothing. Ebitengine's own text allocates for each call, and ends the batch.
// The Go fonts have no kerning or ligatures, so a line is just its glyphs in a row.
type glyphs struct {
	regular, bold *opentype.Font
	kept          map[glyphKey]glyph
	next          image.Point // Where the next one goes.
	bottom        int         // Of the row that is being filled.
}

type glyphKey struct {
	letter rune
	pixels int16 // The font's size.
	bold   bool
	phase  uint8 // How far into a pixel it starts, in 1/phases.
}

const (
	phases = 4
	// From this size up, starting on a whole pixel does not show.
	coarsePixels = 20
	// A larger glyph might not fit in glyphRoom.
	mostPixels = 400
)

type glyph struct {
	cell    image.Rectangle
	offset  image.Point // From the pen to the cell's corner.
	advance float64
}

func glyphRoom() image.Rectangle { return image.Rect(0, spritesHeight, atlasSide, atlasSide) }

func newGlyphs() glyphs {
	regular, err := opentype.Parse(goregular.TTF)
	bold, boldErr := opentype.Parse(gobold.TTF)
	must(errors.Join(err, boldErr))
	return glyphs{regular: regular, bold: bold, kept: map[glyphKey]glyph{}, next: glyphRoom().Min}
}

// glyph rasterises a letter when it is first needed. When the room is full, all are forgotten.
func (c *Canvas) glyph(key glyphKey) glyph {
	if g, ok := c.glyphs.kept[key]; ok {
		return g
	}
	pixels, advance := c.glyphs.rasterise(key)
	cell := c.glyphs.place(pixels.Rect.Size())
	if !cell.In(glyphRoom()) {
		c.flush() // What is waiting to be drawn needs the old ones.
		clear(c.glyphs.kept)
		c.glyphs.next, c.glyphs.bottom = glyphRoom().Min, 0
		cell = c.glyphs.place(pixels.Rect.Size())
	}
	g := glyph{cell, pixels.Rect.Min, advance}
	c.glyphs.kept[key], pixels.Rect = g, cell
	c.atlas.upload(pixels)
	return g
}

func (g *glyphs) place(size image.Point) image.Rectangle {
	if g.next.X+size.X > atlasSide {
		g.next = image.Pt(0, g.bottom)
	}
	cell := image.Rectangle{g.next, g.next.Add(size)}
	g.next.X, g.bottom = cell.Max.X, max(g.bottom, cell.Max.Y)
	return cell
}

// rasterise draws a letter in white with a clear border, with the pen at the origin.
func (g *glyphs) rasterise(key glyphKey) (pixels *image.RGBA, advance float64) {
	font := g.regular
	if key.bold {
		font = g.bold
	}
	face, err := opentype.NewFace(font, &opentype.FaceOptions{Size: float64(key.pixels), DPI: 72})
	must(err)
	// A letter that the font lacks comes back as its empty box.
	bounds, mask, corner, width, _ := face.Glyph(fixed.Point26_6{X: fixed.I(int(key.phase)) / phases}, key.letter)
	pixels = image.NewRGBA(bounds.Inset(-1))
	draw.DrawMask(pixels, bounds, image.White, image.Point{}, mask, corner, draw.Src)
	return pixels, float64(width) / float64(fixed.I(1))
}
