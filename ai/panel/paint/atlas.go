package paint

import (
	_ "embed"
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
	atlasSide     = 2048
	spritesHeight = 1472 // Below that are the glyphs.
	smallestSide  = 12
	sizes         = 5 // Each twice the last.
	gutter        = 2 // Keeps filtering from reaching a neighbour.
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

//go:embed disc.svg
var disc string

func newAtlas() *atlas {
	a := &atlas{image: ebiten.NewImage(atlasSide, atlasSide), sprites: map[string]*sprite{}, bottom: 4 * gutter}
	patch := image.NewRGBA(solid())
	draw.Draw(patch, patch.Rect, image.White, image.Point{}, draw.Src)
	a.upload(patch)
	must(a.add("disc", disc))
	return a
}

// must is for what is built in, and so cannot be faulty.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (a *atlas) add(name, svg string) error {
	icon, err := oksvg.ReadIconStream(strings.NewReader(svg), oksvg.StrictErrorMode)
	if err != nil {
		return fmt.Errorf("the sprite %s: %w", name, err)
	}
	a.sprites[name] = &sprite{icon: icon}
	return nil
}

// AddSprites loads the SVG files of a folder, each under its name less ".svg".
func (c *Canvas) AddSprites(fsys fs.FS, dir string) error {
	names, err := fs.Glob(fsys, path.Join(dir, "*.svg"))
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err == nil {
			err = c.atlas.add(strings.TrimSuffix(path.Base(name), ".svg"), string(data))
		}
		if err != nil {
			return err
		}
	}
	return err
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
