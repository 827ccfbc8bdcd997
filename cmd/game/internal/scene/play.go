package scene

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

// play is a level being played.
type play struct {
	*stage
	level  *level.Level
	source []byte // The level's file, to tell whether a save has changed it.
	next   string // The level after, if any.

	moved      bool
	refusal    string        // Why an ability did not work,
	refusedFor time.Duration // and how long ago.
	belt       paint.Rect
	thumbs     thumbs
	wasReading bool // A mind, on a phone.
	openAtDawn int
	halted     bool          // The pause screen is up.
	overFor    time.Duration // Since the outcome.
	verdict    string        // What the win screen says.

	toldOfRewind bool
	ghostWasAt   floor.Point // In the last frame.
	kept         kept
}

// Level opens a level by name.
func Level(name string) Opener {
	return func(a *app) (scene, error) {
		world, err := a.Assets.NewWorld(ecs.Config{Workers: 1})
		if err != nil {
			return nil, err
		}
		p := &play{stage: newStage(a, world)}
		if p.level, p.next, err = a.Assets.FindLevel(name, world); err != nil {
			return nil, err
		}
		p.source, p.Take = p.readSource(), p.step
		return p, p.begin()
	}
}

// readSource is only called for a file that has just loaded, so is of a sane size.
func (p *play) readSource() []byte {
	source, _ := fs.ReadFile(p.app.Assets.FS, level.Path(p.level.Name))
	return source
}

// reload gives the keepers their new trees where they stand, and restarts the
// level only if its own file has changed.
func (p *play) reload() {
	if !p.reloadTrees() {
		return
	}
	if _, err := p.app.Assets.LoadLevel(level.Path(p.level.Name), p.World); err != nil {
		p.Notices.Loaded(err)
	} else if !bytes.Equal(p.readSource(), p.source) {
		p.restart()
	}
}

func (p *play) night() *haunt.Night { return p.World.Haunt.Night() }

// A ghost is the player's components.
type ghost struct {
	*haunt.Ghost
	At floor.Point
}

func (p *play) ghost() ghost {
	state, at := p.World.Haunt.Ghost()
	return ghost{state, *at}
}

// doorCount stays as it was when the night ended, though the keepers go on.
func (p *play) doorCount() (open, doors int) {
	stats := p.World.Stats()
	if p.night().Outcome == haunt.Lost {
		return p.openAtDawn, stats.Doors
	}
	return stats.OpenDoors, stats.Doors
}

// step takes a step that has not been taken before.
func (p *play) step() error {
	wasOver := p.night().Over()
	if !wasOver && (p.Paused || p.Slowdown > 1) {
		p.kept.bentTime = true
	}
	err := p.World.Step()
	if !wasOver && p.night().Over() {
		p.openAtDawn = p.World.Stats().OpenDoors
	}
	return err
}

func (p *play) title() string {
	open, doors := p.doorCount()
	state := [...]string{haunt.Playing: fmt.Sprintf("%d of %d doors shut", doors-open, doors), haunt.Won: "won", haunt.Lost: "lost"}
	return fmt.Sprintf("Porta: %s, %s", p.level.Title, state[p.night().Outcome])
}

func (p *play) keyHints(f *ui.Frame) []ui.Hint {
	if f.ByTouch() && !f.IsUpright() {
		return nil // The house needs the height.
	}
	moving := movingHint(f)
	moving.Does = "move"
	return slices.Concat(
		[]ui.Hint{moving, {Key: "Esc", Does: "menu"}, {Key: "Start", Does: "menu", For: ui.Gamepad}, {Key: "R", Does: "restart"}},
		viewHints("read a mind"),
		p.toolHints(),
	)
}

func (p *play) update(f *ui.Frame) {
	reserveKeys(f)
	area := p.frame(f, p.keyHints(f)...)
	wantsMenu := f.Last("Menu", p.buttons(), p.halted)
	if wantsMenu {
		p.Close()
	}
	p.belt, p.thumbs = paint.Rect{}, thumbs{}
	hasRoom := !isSmall(f) || !p.IsOpen()
	if hasRoom && !f.ByTouch() {
		p.belt = area.CutBottom(beltHeight(f))
	}
	p.toolsOnDemand(f, &area)
	whole := area
	if hasRoom && f.ByTouch() {
		p.cutTouchControls(f, &area)
	}
	p.refusedFor += f.Elapsed
	p.followTimeline()
	p.halted = p.halted && p.Paused
	if f.Pressed(ebiten.KeyR) {
		p.restart()
	}

	goesBack := p.goesBack(f) || wantsMenu
	switch {
	case p.night().Over():
		p.ending(f, whole, goesBack)
	case p.halted:
		p.pauseScreen(f, whole, goesBack)
	case goesBack || f.LeftWindow() && !p.Paused:
		p.halted, p.Paused = true, true
	default:
		p.steer(f)
		p.readMinds(f)
	}
	p.look(f, area, f.Drag(area))
	p.trackGhost(f)
	p.keepNowAndThen(f.Elapsed)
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
	p.click(f, false)
	isReading := p.IsOpen() && isSmall(f) && f.ByTouch()
	if isReading != p.wasReading {
		p.wasReading, p.Paused = isReading, isReading
	}
}

// A house that would have fewer pixels to a tile is not shown whole, but around the ghost.
// On a phone it is worth more to see every door.
const leastWholeZoom, leastWholeZoomOnPhone, closeZoom = 16, 8, 24

// trackGhost keeps the ghost in the middle of a view that does not show the whole level.
func (p *play) trackGhost(f *ui.Frame) {
	isTooSmall := p.goal.Zoom < leastWholeZoomOnPhone || p.goal.Zoom < leastWholeZoom && !isSmall(f)
	if isTooSmall && !p.steered && !p.IsOpen() {
		p.goal.Zoom, p.steered = closeZoom, true
	}
	ghost := p.ghost()
	_, isFollowing := p.followed()
	if p.steered && !isFollowing && (ghost.Heading != haunt.Heading{} || !p.moved && !p.IsOpen()) {
		p.goal.Centre = view.Tiles(ghost.At)
	}
}
