// Package scene is the game's window and its screens: the menu over a living
// house, the levels, the puzzles, the crowd, and the article's example. Start at [Run].
// Each scene is a stage (stage.go) with its own input and HUD.
package scene

import (
	"errors"
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/progress"
	"github.com/porta/porta/cmd/game/internal/sound"
)

// Options are the settings of the window.
type Options struct {
	Assets     *mod.Assets
	Store      progress.Store
	ProfileDir string
	// Record, if set, is a file for the recording of the latest level or crowd.
	Record string
	// Interrupt closes the window, when it is closed.
	Interrupt <-chan struct{}
	// Screenshot, if set, is a PNG to save after Frames steps, and then exit.
	Screenshot string
	Frames     int
	// PuzzleStore keeps the drafts, solutions and scores of puzzles.
	PuzzleStore progress.Store
}

// A scene is one screen of the game.
type scene interface {
	base() *stage
	// update handles input and lays the screen out. Steps are taken after it.
	update(*ui.Frame)
	draw(*paint.Canvas)
	// reload takes in a save to the mod.
	reload()
	title() string
	// spoken is what a screen reader is told, before any figures.
	spoken() string
}

// Opener makes a scene.
type Opener func(*app) (scene, error)

const leastWidth, leastHeight = 320, 320

type app struct {
	Options
	progress *progress.Progress
	puzzles  *progress.Puzzles // Nil until they are first wanted.
	runs     *progress.Runs    // Nil for a screenshot.
	canvas   *paint.Canvas
	frame    *ui.Frame
	scene    scene
	next     Opener
	photo    *photo
	settings progress.Settings
	sound    sound.Sound
	workshop *workshop // Nil for a screenshot, which must not depend on the player's edits.
	hasMoved bool      // The player knows how.

	screen                   paint.Rect
	lastUpdate               time.Time
	shownTitle, shownFigures string
}

// Run opens the window on a scene, and returns when it is closed.
func Run(options Options, first Opener) (err error) {
	a := &app{Options: options}
	if options.Screenshot != "" {
		if a.photo, err = newPhoto(options.Screenshot, options.Frames); err != nil {
			return err
		}
	}
	if err := checkRecordPath(options.Record); err != nil {
		return err
	}
	a.canvas = paint.NewCanvas()
	if err := a.canvas.AddSprites(assets.FS(), "sprites"); err != nil {
		return err
	}
	var trouble error
	a.progress, trouble = progress.Open(options.Store)
	if a.photo == nil {
		trouble = errors.Join(trouble, a.openPlayersOwn())
		a.sound = sound.Open()
		defer a.sound.Close()
	}
	if a.scene, err = first(a); err != nil {
		return err
	}
	if trouble != nil {
		a.scene.base().Notices.Tell(trouble.Error())
	}
	defer func() { a.scene.base().World.Close() }()

	ebiten.SetWindowTitle("Porta")
	ebiten.SetWindowSize(paint.DesignWidth, paint.DesignHeight)
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	// One Update a frame. Ebitengine's own catching up would run five slow steps in a row.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err = ebiten.RunGame(a); err != nil && a.frame == nil && !ui.InBrowser {
		const cure = `to run without one, use "game sim"`
		return fmt.Errorf("cannot open a window, as there is no usable display; %s (%.200q)", cure, err.Error())
	}
	return errors.Join(err, a.leave())
}

// openPlayersOwn reads what a screenshot must not depend on. The error is something to tell the player.
func (a *app) openPlayersOwn() (err error) {
	a.runs = &progress.Runs{Store: edit.UserStore("porta/runs")}
	a.settings, err = progress.OpenSettings(progress.SettingsStore())
	return errors.Join(err, a.openWorkshop(edit.UserStore("porta/mod"), edit.UserStore("porta/editor")))
}

// Update is one frame's input and steps.
func (a *app) Update() error {
	select {
	case <-a.Interrupt:
		return ebiten.Termination
	default:
	}
	now, elapsed := time.Now(), time.Since(a.lastUpdate)
	a.lastUpdate = now
	return a.advance(elapsed)
}

func (a *app) advance(elapsed time.Duration) error {
	if a.frame == nil {
		a.frame, elapsed = ui.NewFrame(a.canvas), 0
	}
	if a.photo != nil && a.photo.taken {
		return a.photo.end()
	}
	a.changeScene()
	if a.Assets.Changed() {
		a.scene.reload()
	}

	a.frame.Begin(a.screen, elapsed)
	if a.workshop != nil && a.workshop.guard.Update(a.frame, a.workshop.Workspace) {
		return ebiten.Termination
	}
	s := a.scene.base()
	s.dialog = dialog{}
	a.scene.update(a.frame)
	s.showChanges(a.frame)
	s.muteOnM(a.frame)
	a.frame.End()
	if a.photo != nil {
		a.photo.advance(s.Session)
	} else {
		s.Advance(elapsed)
	}
	s.hear()

	if s.refresh.Due(elapsed) || a.photo != nil {
		s.takeReadings()
		a.describe(a.scene.spoken() + s.Figures())
	}
	if title := a.scene.title(); title != a.shownTitle {
		a.shownTitle = title
		setTitle(title)
	}
	return nil
}

func (a *app) describe(figures string) {
	if figures != a.shownFigures {
		a.shownFigures = figures
		describeScreen(figures)
	}
}

// changeScene opens the scene asked for. If it cannot, the old one stays and says why.
func (a *app) changeScene() {
	if a.next == nil {
		return
	}
	trouble := a.leave()
	opened, err := a.next(a)
	a.next = nil
	if err != nil {
		a.scene.base().Notices.Loaded(err)
		return
	}
	a.scene.base().World.Close()
	a.scene, a.lastUpdate = opened, time.Now()
	if trouble != nil {
		opened.base().Notices.Tell(trouble.Error())
	}
}

// Draw draws one frame.
func (a *app) Draw(screen *ebiten.Image) {
	began := time.Now()
	screen.Fill(paint.Night)
	a.canvas.On(screen, func() {
		a.scene.draw(a.canvas)
		a.scene.base().dialog.draw(a.canvas)
		if a.workshop != nil {
			a.workshop.guard.Draw(a.canvas)
		}
		a.frame.DrawControls(a.canvas)
		a.scene.base().drawNotices(a.canvas)
	})
	a.scene.base().EndFrame(a.frame.Elapsed, time.Since(began))
	if a.photo != nil {
		a.photo.take(screen)
	}
}

// Layout makes the screen one pixel to each of the display's.
func (a *app) Layout(width, height int) (int, int) {
	return a.fit(float64(width), float64(height), ebiten.Monitor().DeviceScaleFactor())
}

func (a *app) fit(width, height, deviceScale float64) (int, int) {
	// A minimised window has no size, and Ebitengine panics on a screen of none.
	pixelsWide, pixelsHigh := max(1, int(width*deviceScale+0.5)), max(1, int(height*deviceScale+0.5))
	scale := deviceScale * paint.ScaleFor(width, height)
	a.canvas.Scale, a.screen = scale, paint.R(0, 0, float64(pixelsWide)/scale, float64(pixelsHigh)/scale)
	return pixelsWide, pixelsHigh
}
