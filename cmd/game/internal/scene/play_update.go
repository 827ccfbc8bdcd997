package scene

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs/haunt"
)

func (p *play) update(f *ui.Frame) {
	reserveKeys(f)
	area := p.frame(f, p.keyHints(f)...)
	wantsMenu := f.Last("Menu", p.buttons(), p.halted)
	if wantsMenu {
		p.Close()
	}
	house, forCard := p.layOut(f, area)
	p.refusedFor += f.Elapsed
	p.followTimeline()
	p.halted = p.halted && p.Paused
	if f.Pressed(ebiten.KeyR) {
		p.restart()
	}

	goesBack := p.goesBack(f) || wantsMenu
	switch {
	case p.night().Over():
		p.ending(f, forCard, goesBack)
	case p.halted:
		p.pauseScreen(f, forCard, goesBack)
	case goesBack || f.LeftWindow() && !p.Paused:
		p.halted, p.Paused = true, true
	default:
		p.steer(f)
		p.readMinds(f)
	}
	p.look(f, house, f.Drag(house))
	p.trackGhost(f)
	p.keepNowAndThen(f.Elapsed)
}

func (p *play) keyHints(f *ui.Frame) []ui.Hint {
	if f.ByTouch() && !f.IsUpright() {
		return nil // The house needs the height.
	}
	moving := movingHint(f)
	moving.Does = "move"
	own := []ui.Hint{
		moving, {Key: "Esc", Does: "menu"}, {Key: "Start", Does: "menu", For: ui.Gamepad}, {Key: "R", Does: "restart"},
	}
	return slices.Concat(own, viewHints("read a mind", "zoom"), p.toolHints())
}

// layOut shares an area among the belt, the tools and the thumbs. It returns what is left for the house,
// and what a card may cover, which is the touch controls too.
func (p *play) layOut(f *ui.Frame, area paint.Rect) (house, forCard paint.Rect) {
	p.belt, p.thumbs = paint.Rect{}, thumbs{}
	hasRoom := !f.IsSmall() || !p.IsOpen()
	if hasRoom && !f.ByTouch() {
		p.belt = area.CutBottom(beltHeight(f))
	}
	p.toolsOnDemand(f, &area)
	forCard = area
	if hasRoom && f.ByTouch() {
		p.cutTouchControls(f, &area)
	}
	p.offerNextHint(f)
	return area, forCard
}

// cutTouchControls puts the controls where thumbs rest, and the belt next to the house.
func (p *play) cutTouchControls(f *ui.Frame, area *paint.Rect) {
	if f.IsUpright() {
		p.thumbs.cut(f, area)
		p.belt = area.CutBottom(beltHeight(f))
	} else {
		p.belt = area.CutBottom(beltHeight(f))
		p.thumbs.cut(f, area)
	}
	if p.halted || p.night().Over() {
		f.FreeThumbs()
	}
}

// readMinds stops the night on a phone, where an open panel takes the place of the ghost's controls.
func (p *play) readMinds(f *ui.Frame) {
	p.pausesToRead = f.IsSmall() && f.ByTouch()
	p.click(f, false)
	isReading := p.IsOpen() && p.pausesToRead
	if isReading != p.wasReading {
		p.wasReading, p.Paused = isReading, isReading
	}
}

// A house that would have fewer pixels to a tile is not shown whole, but around the ghost.
// On a phone it is worth more to see every door.
const leastWholeZoom, leastWholeZoomOnPhone, closeZoom = 16, 8, 24

// isTooLargeToSee goes by the screen, whatever panels are open.
func (p *play) isTooLargeToSee(f *ui.Frame) bool {
	const surroundings = 80 // Above and below the house.
	zoom := view.Camera{Viewport: f.Screen.Inset(0, surroundings)}.Fitting(p.World.Building.Bounds()).Zoom
	return zoom < leastWholeZoomOnPhone || zoom < leastWholeZoom && !f.IsSmall()
}

// trackGhost keeps a moving ghost in a view that does not show the whole level.
func (p *play) trackGhost(f *ui.Frame) {
	bounds, ghost := p.World.Building.Bounds(), p.ghost()
	_, isFollowing := p.followed()
	isTooLarge := p.isTooLargeToSee(f)
	switch {
	case isFollowing:
	case !p.steered && isTooLarge:
		p.goal.Zoom, p.steered = closeZoom, true
		p.goal = p.goal.Around(ghost.At, bounds)
	case p.steered && !isTooLarge && p.goal.Zoom <= p.goal.Fitting(bounds).Zoom*1.05:
		p.fit()
	case p.steered && ghost.Heading != haunt.Heading{}:
		p.goal = p.goal.Around(ghost.At, bounds)
	}
}
