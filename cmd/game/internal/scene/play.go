package scene

import (
	"bytes"
	"fmt"
	"io/fs"
	"time"

	"github.com/porta/porta/ai/panel/paint"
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

	refusal     string        // Why an ability did not work,
	refusedFor  time.Duration // and how long ago.
	belt        paint.Rect
	thumbs      thumbs
	wasReading  bool // A mind, on a phone.
	openAtDawn  int
	hintsTurned int           // By the player, ahead of their time.
	halted      bool          // The pause screen is up.
	overFor     time.Duration // Since the outcome.
	verdict     string        // What the win screen says.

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
	count := fmt.Sprintf("%d of %d doors shut", doors-open, doors)
	state := [...]string{haunt.Playing: count, haunt.Won: "won", haunt.Lost: "lost"}
	return fmt.Sprintf("Porta: %s, %s", p.level.Title, state[p.night().Outcome])
}
