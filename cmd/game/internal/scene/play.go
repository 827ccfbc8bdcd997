package scene

import (
	"bytes"
	"fmt"
	"io/fs"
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
	dialog     dialog
	halted     bool          // The pause screen is up.
	overFor    time.Duration // Since the outcome.
	verdict    string        // What the win screen says.

	toldOfRewind bool
	ghostWasAt   floor.Point // In the last frame.
	kept         kept
}

// A power is an ability with its controls.
type power struct {
	ability level.Ability
	key     ebiten.Key
	hint    ui.Hint
}

func powers() []power {
	return []power{
		{level.Slam, ebiten.KeySpace, ui.Hint{Key: "Space", Does: "slam"}},
		{level.Lock, ebiten.KeyE, ui.Hint{Key: "E", Does: "lock"}},
		{level.Boo, ebiten.KeyQ, ui.Hint{Key: "Q", Does: "boo"}},
	}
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
		p.source = p.readSource()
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

func (p *play) title() string {
	stats := p.World.Stats()
	state := [...]string{haunt.Playing: fmt.Sprintf("%d of %d doors shut", stats.Doors-stats.OpenDoors, stats.Doors), haunt.Won: "won", haunt.Lost: "lost"}
	return fmt.Sprintf("Porta: %s, %s", p.level.Title, state[p.night().Outcome])
}

func (p *play) update(f *ui.Frame) {
	area := p.frame(f, append([]ui.Hint{
		{Key: "WASD / arrows", Does: "move"}, {Key: "Click", Does: "read a keeper's mind"}, {Key: "R", Does: "restart"}, {Key: "Esc", Does: "leave"},
	}, toolHints()...)...)
	p.belt = area.CutBottom(beltHeight)
	p.tools(f, &area, false)
	p.refusedFor += f.Elapsed
	p.followTimeline()
	p.halted = p.halted && p.Paused
	if f.Pressed(ebiten.KeyR) {
		p.restart()
	}

	p.dialog = dialog{}
	escape := f.Pressed(ebiten.KeyEscape) && !p.Close()
	switch {
	case p.night().Outcome != haunt.Playing:
		p.ending(f, area, escape)
	case p.halted:
		p.pauseScreen(f, area, escape)
	default:
		p.halted, p.Paused = escape, p.Paused || escape
		p.steer(f)
		p.click(f, false)
	}
	p.look(f, area, f.Drag(area))
	p.trackGhost()
	p.keepNowAndThen(f.Elapsed)
}

// A level past this size would be too small to play if it were all on screen.
const widestWhole, tallestWhole, closeZoom = 64, 32, 28

// trackGhost keeps the ghost in the middle of a view that does not show the whole level.
func (p *play) trackGhost() {
	if plan := p.level.Plan; !p.steered && (plan.Width > widestWhole || plan.Height > tallestWhole) {
		p.goal.Zoom, p.steered = closeZoom, true
	}
	ghost := p.ghost()
	if _, following := p.followed(); p.steered && !following && (ghost.Heading != haunt.Heading{} || !p.moved) {
		p.goal.Centre = view.Tiles(ghost.At)
	}
}

// steer turns keys into the ghost's commands.
func (p *play) steer(f *ui.Frame) {
	x, y := f.Direction()
	if !p.Paused && !p.IsSeeking() && p.ghost().Heading != (haunt.Heading{X: x, Y: y}) {
		p.do(ecs.Steer{X: x, Y: y})
		p.moved, p.app.hasMoved = true, true
	}
	for _, power := range powers() {
		if f.Pressed(power.key) {
			p.refusal, p.refusedFor = "", 0
			if p.Paused || p.IsSeeking() {
				p.refusal = "paused; P goes on"
			} else if err := p.World.Do(ecs.Use(power.ability)); err != nil {
				p.refusal = err.Error()
			}
		}
	}
}
