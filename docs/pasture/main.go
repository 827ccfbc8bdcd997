// Command pasture is a game of wolves and sheep, to show Porta in a game of your own.
// Run it from the repository's root, press T, click an animal, and press F2 to edit its tree:
//
//	go run ./docs/pasture
package main

import (
	"embed"
	"image"
	"image/color"
	"io/fs"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel"
	"github.com/porta/porta/ai/reload"
	"github.com/porta/porta/ecs/overlay"
)

//go:embed trees
var builtIn embed.FS

type game struct {
	*pasture
	files *reload.Folder
	panel *panel.Panel
}

func main() {
	files := reload.Watch(overlay.FS(os.DirFS("docs/pasture"), builtIn))
	p, err := newPasture(files)
	if err != nil {
		log.Fatal(err)
	}
	g := &game{p, files, panel.New(p.trees)}
	g.panel.Past = p.newHistory()
	trees := edit.Funcs(p.trees.Leaves(), func(fsys fs.FS) error { return g.panel.Past.Load(p.trees.Load, fsys, "trees") })
	work := edit.New(trees, edit.Options{Store: edit.Folder("docs/pasture"), Files: files, Dir: "trees"})
	g.panel.Editor = panel.NewEditor(work)
	ebiten.SetWindowTitle("Pasture")
	ebiten.SetWindowSize(width, height)
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}

func (g *game) Layout(int, int) (int, int) { return width, height }

// zoom fits the pasture into what the panels leave of the screen.
func (g *game) zoom() (free image.Rectangle, zoom float64) {
	free = g.panel.Free()
	return free, min(float64(free.Dx())/width, float64(free.Dy())/height)
}

func (g *game) Update() error {
	if g.files.Changed() {
		g.panel.Notices.Loaded(g.panel.Editor.Reload())
	}
	free, zoom := g.zoom()
	if cursor, ok := g.panel.Clicked(); ok {
		at := cursor.Sub(free.Min)
		if animal, ok := nearest(g.positions, Position{float64(at.X) / zoom, float64(at.Y) / zoom}, 80); ok {
			g.panel.Select(animal)
		}
	}
	return g.panel.Update(g.step)
}

func (g *game) Draw(screen *ebiten.Image) {
	free, zoom := g.zoom()
	left, top, grass := float32(free.Min.X), float32(free.Min.Y), color.RGBA{0x2f, 0x5d, 0x3a, 0xff}
	screen.Fill(color.RGBA{0x13, 0x24, 0x19, 0xff})
	vector.FillRect(screen, left, top, float32(width*zoom), float32(height*zoom), grass, false)
	query := g.animals.Query(&g.world)
	for query.Next() {
		_, at := query.Get()
		x, y := left+float32(at.X*zoom), top+float32(at.Y*zoom)
		coat := color.RGBA{0xf4, 0xef, 0xe2, 0xff}
		if query.Has(g.wolfID) {
			coat = color.RGBA{0xe0, 0x5a, 0x3a, 0xff}
		}
		vector.FillCircle(screen, x, y, float32(2+4*zoom), coat, false)
		if g.panel.Highlights(query.Entity()) {
			vector.StrokeCircle(screen, x, y, float32(6+4*zoom), 2, color.RGBA{0xff, 0xc4, 0x6b, 0xff}, false)
		}
	}
	if !g.panel.IsOpen() {
		ebitenutil.DebugPrintAt(screen, "T: trees and timeline   F2: edit   G: profiler   Click an animal to read its mind", 10, height-24)
	}
	g.panel.Draw(screen)
}
