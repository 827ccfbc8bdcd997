package scene

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/progress"
	"github.com/porta/porta/ecs/puzzle"
)

// puzzleList is the choice of a puzzle, with the best scores, over the menu's house.
type puzzleList struct {
	*stage
	tiles   []puzzleTile
	current int // Its page is on show, and the focus starts on it.
	motto   paint.Rect
}

type puzzleTile struct {
	*puzzle.Puzzle
	label string
	saved progress.Entry
	place paint.Rect // Empty if on another page.
	isLit bool
}

// puzzleMenu opens the list on a puzzle, or with "" on the first that is not solved.
func puzzleMenu(on string) Opener {
	return func(a *app) (scene, error) {
		house, err := Menu()(a)
		if err != nil {
			return nil, err
		}
		l := &puzzleList{stage: house.base()}
		l.Editor, l.Past, l.Paused = nil, nil, true
		l.fitsOneRow = true
		l.list(on)
		return l, nil
	}
}

func (l *puzzleList) list(on string) {
	a := l.app
	puzzles, faults := a.Assets.Puzzles()
	if trouble := errors.Join(a.openPuzzles(), faults); trouble != nil {
		l.Notices.Tell(trouble.Error())
	}
	l.tiles = nil
	for i, p := range puzzles {
		label, saved := fmt.Sprintf("%d  %s", i+1, p.Title), a.puzzles.Of(a.Assets.PuzzleMods(), p.Name)
		l.tiles = append(l.tiles, puzzleTile{Puzzle: p, label: label, saved: saved})
	}
	isWanted := func(t puzzleTile) bool { return t.Name == on || on == "" && !t.saved.Solved() }
	l.current = max(0, slices.IndexFunc(l.tiles, isWanted))
}

func (l *puzzleList) title() string {
	solved := 0
	for _, t := range l.tiles {
		if t.saved.Solved() {
			solved++
		}
	}
	return fmt.Sprintf("Porta: puzzles, %d of %d solved", solved, len(l.tiles))
}

func (l *puzzleList) reload() {
	l.reloadTrees()
	l.list("")
}

func puzzleListHints() []ui.Hint {
	return []ui.Hint{
		{Key: "Arrows", Does: "choose"},
		{Key: "Enter", Does: "open"},
		{Key: "Esc", Does: "menu"},
		{For: ui.Gamepad, Button: ui.PadSouth, Does: "open"},
		{For: ui.Gamepad, Button: ui.PadEast, Does: "menu"},
	}
}

func (l *puzzleList) update(f *ui.Frame) {
	area := l.frame(f, puzzleListHints()...)
	l.goal.Viewport = area
	l.camera = l.goal.Fitting(l.World.Building.Bounds())
	if f.Next("Menu", &l.hud, false) || f.Pressed(ebiten.KeyEscape) {
		l.app.next = Menu()
	}
	l.hud.CutLeft(8)
	perPage := l.placeTiles(f, area.Inset(6, 4))
	for i := range l.tiles {
		t := &l.tiles[i]
		if !isShown(t.place) {
			continue
		}
		if f.Target(t.label, t.place) {
			l.app.next = Puzzle(t.Name)
		}
		isPointedAt := f.Device() == ui.Keyboard && t.place.Contains(f.Cursor)
		t.isLit = isPointedAt || f.ByTouch() && i == l.current
		if i == l.current {
			f.Suggest(t.place)
		}
	}
	if len(l.tiles) > perPage && f.Last("More puzzles", &l.hud, false) {
		l.current = (l.current/perPage + 1) * perPage
		if l.current >= len(l.tiles) {
			l.current = 0
		}
	}
}

// placeTiles lays out the current page, down one column and then the next.
func (l *puzzleList) placeTiles(f *ui.Frame, area paint.Rect) (perPage int) {
	const leastHeight, mostHeight, mostWidth = 46, 72, 480
	l.motto = area.CutTop(26)
	columns := 2
	if f.IsUpright() {
		columns = 1
	}
	rows := max(1, min((len(l.tiles)+columns-1)/columns, int(area.H/leastHeight)))
	perPage = rows * columns
	width, height := min(area.W/float64(columns), mostWidth), min(area.H/float64(rows), mostHeight)
	grid := paint.Box(area.Centre(), width*float64(columns), height*float64(rows))
	l.motto.Y = grid.Y - l.motto.H
	for i := range l.tiles {
		l.tiles[i].place = paint.Rect{}
		if i/perPage == l.current/perPage {
			column, row := float64(i%perPage/rows), float64(i%rows)
			l.tiles[i].place = paint.R(grid.X+column*width, grid.Y+row*height, width, height).Inset(3, 2.5)
		}
	}
	return perPage
}

func (l *puzzleList) draw(c *paint.Canvas) {
	l.drawWorld(c)
	c.Fill(l.camera.Viewport, paint.Night.Fade(0.85))
	l.drawFrame(c)
	l.drawHeading(c, "Puzzles")
	c.Text("Scores are your best / par", l.hud.Inset(4, 0), paint.Font(12, paint.Dim).Right())
	c.Text("Build the keepers' mind, and keep the doors open until dawn.", l.motto, paint.Font(13, paint.Dim).Centred())
	for _, t := range l.tiles {
		if isShown(t.place) {
			t.draw(c)
		}
	}
}

func (t puzzleTile) draw(c *paint.Canvas) {
	edge := paint.Edge
	if t.isLit {
		edge = paint.Amber
	}
	c.Card(t.place, 6, 1, paint.Panel, edge)
	size := min(t.place.W/30, 13)
	room := paint.Box(t.place.Centre(), t.place.W-20, min(t.place.H-6, 46))
	row := room.CutTop(room.H * 0.55)
	state, color := t.state()
	stateFont := paint.Font(size, color).Bold().Right()
	c.Text(state, row.CutRight(c.Width(state, stateFont)), stateFont)
	c.Flow(t.label, &row, paint.Font(size+3, paint.Paper).Bold(), 10)
	if !t.saved.Solved() {
		c.Text(t.Idea, room, paint.Font(size, paint.Dim))
		return
	}
	c.Text(t.Idea, row, paint.Font(size, paint.Dim))
	for _, m := range measures(t.saved.Best, t.Par) {
		c.Flow(m.name, &room, paint.Font(size, paint.Dim), 3)
		c.Flow(m.value+"/"+m.par, &room, paint.Font(size, m.color()), 8)
	}
}

func (t puzzleTile) state() (string, paint.Color) {
	switch {
	case t.saved.Solved() && t.saved.Score.Meets(t.Par):
		return "par met", paint.Mint
	case t.saved.Solved():
		return "solved", paint.Amber
	case t.saved.Draft != nil:
		return "begun", paint.Dim
	}
	return "", paint.Dim
}
