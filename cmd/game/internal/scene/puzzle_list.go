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
	rows           []puzzleRow
	current        int
	card, headings paint.Rect
}

type puzzleRow struct {
	*puzzle.Puzzle
	label string
	saved progress.Entry
	notes paint.Rect // Empty if on another page.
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
	l.rows = nil
	for i, p := range puzzles {
		label := fmt.Sprintf("%d  %s", i+1, p.Title)
		l.rows = append(l.rows, puzzleRow{Puzzle: p, label: label, saved: a.puzzles.Of(a.Assets.PuzzleMods(), p.Name)})
	}
	l.current = max(0, slices.IndexFunc(l.rows, func(r puzzleRow) bool { return r.Name == on || on == "" && !r.saved.Solved() }))
}

func (l *puzzleList) title() string {
	solved := 0
	for _, r := range l.rows {
		if r.saved.Solved() {
			solved++
		}
	}
	return fmt.Sprintf("Porta: puzzles, %d of %d solved", solved, len(l.rows))
}

func (l *puzzleList) reload() {
	l.reloadTrees()
	l.list("")
}

func (l *puzzleList) update(f *ui.Frame) {
	const leastRow, mostRow, headingsHeight, margin = 30, 42, 24, 10
	area := f.Screen
	l.header = area.CutTop(headerHeight)
	l.hud = l.header.Inset(12, 8)
	l.hints.Cut(f, &area, []ui.Hint{{Key: "↑ ↓", Does: "choose"}, {Key: "Enter", Does: "open"}, {Key: "Esc", Does: "menu"}})
	l.goal.Viewport = area
	l.camera = l.goal.Fitting(l.World.Building.Bounds())
	if f.Next("Menu", &l.hud, false) || f.Pressed(ebiten.KeyEscape) {
		l.app.next = Menu()
	}

	height := area.H - headingsHeight - 4*margin
	perPage := max(1, min(len(l.rows), int(height/leastRow)))
	rowHeight := min(height/float64(perPage), mostRow)
	l.card = paint.Box(area.Centre(), min(area.W-2*margin, 900), float64(perPage)*rowHeight+headingsHeight+2*margin)
	room := l.card.Inset(16, margin)
	l.headings = room.CutTop(headingsHeight)
	l.headings.CutLeft(puzzleButtonWidth)
	l.steer(f, perPage)
	for i := range l.rows {
		r := &l.rows[i]
		r.notes = paint.Rect{}
		if i/perPage != l.current/perPage {
			continue
		}
		r.notes = room.CutTop(rowHeight).Inset(0, 2)
		if f.Toggle(r.label, r.notes.CutLeft(puzzleButtonWidth), i == l.current) || i == l.current && f.Pressed(ebiten.KeyEnter) {
			l.app.next = Puzzle(r.Name)
		}
	}
}

const puzzleButtonWidth = 200

func (l *puzzleList) steer(f *ui.Frame, perPage int) {
	count := max(1, len(l.rows))
	switch {
	case count > perPage && f.Last("More puzzles", &l.hud, false):
		l.current = (l.current/perPage + 1) * perPage
		if l.current >= count {
			l.current = 0
		}
	case f.Repeated(ebiten.KeyDown):
		l.current = (l.current + 1) % count
	case f.Repeated(ebiten.KeyUp):
		l.current = (l.current + count - 1) % count
	}
}

// columns divides what is to the right of a puzzle's button.
func columns(row paint.Rect) (idea, state paint.Rect, scores [3]paint.Rect) {
	row.CutLeft(14)
	scores[2], scores[1], scores[0] = row.CutRight(128), row.CutRight(86), row.CutRight(104)
	state = row.CutRight(72)
	return row, state, scores
}

func (l *puzzleList) draw(c *paint.Canvas) {
	l.drawWorld(c)
	c.Fill(l.camera.Viewport, paint.Night.Fade(0.7))
	l.drawFrame(c)
	row := l.hud
	row.CutLeft(8)
	c.Flow("Puzzles", &row, paint.Font(17, paint.Amber).Bold(), 16)
	c.Text("The tables are turned: build the keepers' mind, and keep the doors open until dawn.", row, paint.Font(13, paint.Dim))

	c.Card(l.card, 12, 1.5, paint.Panel, paint.Edge)
	small := paint.Font(11.5, paint.Dim)
	idea, state, scores := columns(l.headings)
	c.Text("Teaches", idea, small)
	c.Text("Best / par:", state, small)
	for i, m := range measures(puzzle.Score{}, puzzle.Score{}) {
		c.Text(m.name, scores[i], small.Right())
	}
	for _, r := range l.rows {
		if r.notes.W > 0 {
			r.draw(c)
		}
	}
}

func (r puzzleRow) draw(c *paint.Canvas) {
	font := paint.Font(13, paint.Dim)
	idea, state, scores := columns(r.notes)
	c.Text(r.Idea, idea, tinted(font, paint.Paper))
	switch {
	case r.saved.Solved() && r.saved.Score.Meets(r.Par):
		c.Text("par met", state, tinted(font, paint.Mint).Bold())
	case r.saved.Solved():
		c.Text("solved", state, tinted(font, paint.Amber).Bold())
	case r.saved.Draft != nil:
		c.Text("begun", state, font)
	}
	for i, m := range measures(r.saved.Best, r.Par) {
		par := " / " + m.par
		c.Text(par, scores[i].CutRight(c.Width(par, font)), font)
		if r.saved.Solved() {
			c.Text(m.value, scores[i], tinted(font, m.color()).Bold().Right())
		} else {
			c.Text("–", scores[i], font.Right())
		}
	}
}
