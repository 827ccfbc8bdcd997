package paint

import (
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"path"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/srwiley/rasterx"
)

// Sprites are SVG. Each is rasterised when first needed, at the least of a few
// sizes that is large enough, so it is sharp at any zoom and display scale.
const (
	atlasSide    = 2048
	smallestSide = 12
	sizes        = 5 // Each twice the last.
	gutter       = 2 // Keeps filtering from reaching a neighbour.
)

type atlas struct {
	image   *ebiten.Image
	sprites map[string]*sprite
	shelves [sizes]image.Point // Where the next sprite of each size goes.
	bottom  int
}

type sprite struct {
	icon  *oksvg.SvgIcon
	cells [sizes]image.Rectangle
}

// solid is the atlas's white patch, for plain rectangles and lines.
func solid() image.Rectangle { return image.Rect(gutter, gutter, gutter+8, gutter+2) }

func newAtlas(assets fs.FS) (*atlas, error) {
	a := &atlas{image: ebiten.NewImage(atlasSide, atlasSide), sprites: map[string]*sprite{}, bottom: 4 * gutter}
	patch := image.NewRGBA(solid())
	draw.Draw(patch, patch.Rect, image.White, image.Point{}, draw.Src)
	a.upload(patch)

	names, err := fs.Glob(assets, "sprites/*.svg")
	for _, name := range names {
		data, err := fs.ReadFile(assets, name)
		if err != nil {
			return nil, err
		}
		icon, err := oksvg.ReadIconStream(strings.NewReader(string(data)), oksvg.StrictErrorMode)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		a.sprites[strings.TrimSuffix(path.Base(name), ".svg")] = &sprite{icon: icon}
	}
	return a, err
}

func (a *atlas) upload(pixels *image.RGBA) {
	a.image.SubImage(pixels.Rect).(*ebiten.Image).WritePixels(pixels.Pix)
}

// cell is where a sprite is, for drawing about that many device pixels wide.
func (a *atlas) cell(name string, pixels float64) image.Rectangle {
	size := 0
	for size < sizes-1 && float64(int(smallestSide)<<size)*1.1 < pixels {
		size++
	}
	s := a.sprites[name]
	if s == nil {
		panic("paint: there is no sprite " + name)
	}
	if s.cells[size].Empty() {
		s.cells[size] = a.place(size)
		a.upload(rasterise(s.icon, s.cells[size]))
	}
	return s.cells[size]
}

func (a *atlas) place(size int) image.Rectangle {
	side, at := smallestSide<<size, &a.shelves[size]
	if *at == (image.Point{}) || at.X+side+gutter > atlasSide {
		*at, a.bottom = image.Pt(gutter, a.bottom), a.bottom+side+gutter
	}
	cell := image.Rect(0, 0, side, side).Add(*at)
	at.X += side + gutter
	return cell
}

func rasterise(icon *oksvg.SvgIcon, cell image.Rectangle) *image.RGBA {
	side := cell.Dx()
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	scale := float64(side) / icon.ViewBox.W
	// oksvg scales outlines but not the width of their strokes.
	scaled := *icon
	scaled.SVGPaths = append([]oksvg.SvgPath(nil), icon.SVGPaths...)
	for i := range scaled.SVGPaths {
		scaled.SVGPaths[i].LineWidth *= scale
	}
	scaled.SetTarget(0, 0, float64(side), float64(side))
	scaled.Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, pixels, pixels.Rect)), 1)
	pixels.Rect = cell
	return pixels
}
