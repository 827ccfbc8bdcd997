package view

import (
	"math"
	"time"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs/floor"
)

// The limits of zoom, in pixels a tile.
const minZoom, maxZoom = 0.04, 96

// Camera maps the world onto a part of the screen.
type Camera struct {
	Viewport paint.Rect
	Centre   paint.Vec // In tiles.
	Zoom     float64   // Logical pixels a tile.
}

// Tiles converts a place in the world to tiles.
func Tiles(p floor.Point) paint.Vec { return paint.V(p.X.Tiles(), p.Y.Tiles()) }

// Screen is where a place in the world is drawn.
func (c Camera) Screen(p floor.Point) paint.Vec {
	return Tiles(p).Sub(c.Centre).Times(c.Zoom).Add(c.Viewport.Centre())
}

func (c Camera) tilesAt(at paint.Vec) paint.Vec {
	return at.Sub(c.Viewport.Centre()).Times(1 / c.Zoom).Add(c.Centre)
}

// World is the place in the world under a point of the screen.
func (c Camera) World(at paint.Vec) floor.Point {
	const far = 100_000 // Tiles: beyond any building, and within what a floor.Length holds.
	tiles := c.tilesAt(at)
	return floor.Point{X: floor.Tiles(min(max(tiles.X, -far), far)), Y: floor.Tiles(min(max(tiles.Y, -far), far))}
}

// Visible is the part of the world in view, and a margin for what sticks out of its tile.
func (c Camera) Visible() floor.Rect {
	return floor.Rect{Min: c.World(c.Viewport.Min()), Max: c.World(c.Viewport.Max())}.Grow(3 * floor.Tile)
}

// Fitting returns the camera that shows all of an area.
func (c Camera) Fitting(area floor.Rect) Camera {
	size, room := Tiles(area.Max.Sub(area.Min)).Plus(0.01, 0.01), c.Viewport.Inset(14, 14)
	c.Centre = Tiles(area.Min).Add(size.Times(0.5))
	c.Zoom = min(max(min(room.W/size.X, room.H/size.Y), minZoom), 64)
	return c
}

// Zoomed returns the camera zoomed by a factor, with what is under a point staying there.
func (c Camera) Zoomed(factor float64, about paint.Vec) Camera {
	before := c.tilesAt(about)
	c.Zoom = min(max(c.Zoom*factor, minZoom), maxZoom)
	c.Centre = c.Centre.Add(before.Sub(c.tilesAt(about)))
	return c
}

// Panned returns the camera with the picture moved by some pixels.
func (c Camera) Panned(by paint.Vec) Camera {
	c.Centre = c.Centre.Sub(by.Times(1 / c.Zoom))
	return c
}

// Kept returns the camera with its centre inside an area.
func (c Camera) Kept(within floor.Rect) Camera {
	low, high := Tiles(within.Min), Tiles(within.Max)
	c.Centre = paint.V(min(max(c.Centre.X, low.X), high.X), min(max(c.Centre.Y, low.Y), high.Y))
	return c
}

// Around returns the camera centred as near to a place as it can be without showing more than it must beyond an area.
func (c Camera) Around(place floor.Point, area floor.Rect) Camera {
	nearest := func(wanted, low, high, viewed float64) float64 {
		margin := min(viewed/c.Zoom, high-low) / 2
		return min(max(wanted, low+margin), high-margin)
	}
	at, low, high := Tiles(place), Tiles(area.Min), Tiles(area.Max)
	c.Centre = paint.V(nearest(at.X, low.X, high.X, c.Viewport.W), nearest(at.Y, low.Y, high.Y, c.Viewport.H))
	return c
}

// Approach eases the camera toward another. A camera that has yet to be aimed jumps.
func (c *Camera) Approach(goal Camera, elapsed time.Duration) {
	if c.Zoom == 0 || math.Abs(c.Zoom/goal.Zoom-1) < 0.002 && c.Centre.Sub(goal.Centre).Length()*c.Zoom < 0.3 {
		*c = goal
		return
	}
	// Easing tiles-a-pixel along with the centre keeps the point of a zoom still.
	part := 1 - math.Exp(-14*elapsed.Seconds())
	c.Viewport, c.Centre = goal.Viewport, c.Centre.Add(goal.Centre.Sub(c.Centre).Times(part))
	c.Zoom = 1 / (1/c.Zoom + (1/goal.Zoom-1/c.Zoom)*part)
}
