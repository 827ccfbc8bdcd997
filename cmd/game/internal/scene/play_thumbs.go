package scene

import (
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs/haunt"
)

// thumbs are the ghost's controls on a touch screen: a stick on the left, and a trigger for each power on the right.
// They take room from the world rather than cover it. The zero value is none.
type thumbs struct {
	stickZone, triggerZone paint.Rect
	base, knob             paint.Vec
	heading                haunt.Heading
	triggers               [powerCount]trigger
}

type trigger struct {
	place         paint.Rect
	isDown, isNew bool
}

const (
	thumbsHeight, thumbsWidth = 200, 128 // Under the world when upright, and otherwise at each side of it.
	stickRadius, stickSlack   = 52, 12
)

// cut takes the controls' room off an area, and reads them.
func (t *thumbs) cut(f *ui.Frame, area *paint.Rect) {
	if f.IsUpright() {
		strip := area.CutBottom(thumbsHeight)
		t.stickZone, t.triggerZone = strip.CutLeft(strip.W/2), strip
	} else {
		t.stickZone, t.triggerZone = area.CutLeft(thumbsWidth), area.CutRight(thumbsWidth)
	}
	t.readStick(f)
	for i, place := range t.triggerPlaces() {
		thumb, isDown := f.Thumb(place)
		t.triggers[i] = trigger{place, isDown, thumb.IsNew}
	}
}

// readStick centres the stick wherever the thumb comes down, since the player is not looking at it.
func (t *thumbs) readStick(f *ui.Frame) {
	zone := t.stickZone
	t.base = zone.CutBottom(thumbsHeight).Centre()
	t.knob = t.base
	if thumb, ok := f.Thumb(t.stickZone); ok {
		push := thumb.At.Sub(thumb.Began)
		t.heading.X, t.heading.Y = ui.Compass(push, stickSlack)
		t.base, t.knob = thumb.Began, thumb.Began.Add(push.Times(min(1, stickRadius/max(push.Length(), 1))))
	}
}

// triggerPlaces gives the slam, which is used most, the largest place and the nearest to the thumb.
func (t *thumbs) triggerPlaces() (places [powerCount]paint.Rect) {
	zone := t.triggerZone.Inset(6, 6)
	if zone.W > zone.H {
		places[0] = zone.CutRight(min(zone.W*0.56, 130))
		zone = zone.CutRight(100)
	} else {
		zone = zone.CutBottom(290)
		places[0] = zone.CutBottom(zone.H * 0.42)
	}
	places[1], places[2] = zone.CutBottom(zone.H/2), zone
	return places
}

func (p *play) drawThumbs(c *paint.Canvas) {
	t := &p.thumbs
	if t.stickZone.W == 0 {
		return
	}
	c.Fill(t.stickZone, paint.Ink)
	c.Fill(t.triggerZone, paint.Ink)
	c.Disc(t.base, stickRadius, paint.Raised)
	c.Disc(t.knob, 27, paint.Edge.Mix(paint.Mint, 0.35))
	c.Text("move", paint.Box(t.knob, 54, 20), paint.Font(13, paint.Ink).Bold().Centred())
	for i, power := range powers() {
		if !p.has(power) {
			continue
		}
		trigger := t.triggers[i]
		centre, radius := trigger.place.Centre(), min(trigger.place.W, trigger.place.H)/2-4
		fill, ink := paint.Raised, paint.Mint
		switch {
		case !p.canPayFor(power):
			fill, ink = paint.Panel, paint.Edge.Mix(paint.Dim, 0.4)
		case trigger.isDown:
			fill, ink = paint.White, paint.Ink
		case p.isInReach(power):
			fill, ink = paint.Mint, paint.Ink
		}
		c.Disc(centre, radius, paint.Edge)
		c.Disc(centre, radius-2, fill)
		c.Text(power.name, trigger.place, paint.Font(17, ink).Bold().Centred())
	}
}
