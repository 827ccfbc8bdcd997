package scene

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
)

// levelList is the menu's choice of a level.
type levelList struct {
	entries []levelEntry
	current int // The one that is suggested, and so whose page is on show.
	heading paint.Rect
}

type levelEntry struct {
	name, label string
	best, par   time.Duration // 0 for none.
	hasReplay   bool
	note        paint.Rect // Empty if on another page.
}

// listLevels starts on the first level that has not been won.
func listLevels(s *stage) *levelList {
	a := s.app
	names, err := a.Assets.LevelNames()
	if err != nil {
		s.Notices.Tell(err.Error())
	}
	list := &levelList{}
	for i, name := range names {
		entry, title := levelEntry{name: name}, name+" (has faults)."
		if loaded, err := a.Assets.LoadLevel(level.Path(name), s.World); err == nil {
			title, entry.par = loaded.Title, duration(loaded.Par)
		}
		entry.best, _ = a.progress.Best(a.Assets.Name(), name)
		if a.runs != nil {
			entry.hasReplay = a.runs.HasBest(a.Assets.Name(), name)
			if a.runs.HasLeft(a.Assets.Name(), name) {
				title = "Go on: " + title
			}
		}
		entry.label = fmt.Sprintf("%d  %.28s", i+1, title)
		list.entries = append(list.entries, entry)
	}
	list.current = max(0, slices.IndexFunc(list.entries, func(e levelEntry) bool { return e.best == 0 }))
	return list
}

func duration(steps int) time.Duration {
	return time.Duration(steps) * time.Second / ecs.StepsPerSecond
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.1f s", d.Seconds()) }

const levelsHeading = "Choose a house"

const levelColumnWidth, levelRowHeight, levelHeadingHeight = 350, 40, 46

// update takes the list's room off an area, as many columns as it needs. It reports whether the list is to stay.
func (l *levelList) update(f *ui.Frame, area *paint.Rect, a *app) bool {
	rows := max(1, int((area.H-levelHeadingHeight-8)/levelRowHeight))
	needed := math.Ceil(float64(len(l.entries)) / float64(rows))
	columns := int(max(1, min(needed, area.W/(levelColumnWidth-20))))
	rows = max(1, min(rows, (len(l.entries)+columns-1)/columns))
	width := float64(columns)*levelColumnWidth + 20
	if area.W-width < menuWidth { // Too little of the house would show.
		width = area.W
	}
	room := area.CutLeft(width).Inset(10, 0)
	room.CutTop((room.H - levelHeadingHeight - float64(rows)*levelRowHeight) / 2)

	l.heading = room.CutTop(levelHeadingHeight).Inset(6, (levelHeadingHeight-f.ButtonHeight())/2)
	isLeaving := f.Last("Back (Esc)", &l.heading, false)
	perPage := rows * columns
	if len(l.entries) > perPage && f.Last("More", &l.heading, false) {
		l.current = (l.current/perPage + 1) * perPage
		if l.current >= len(l.entries) {
			l.current = 0
		}
	}
	first, columnWidth := l.current/perPage*perPage, room.W/float64(columns)
	for i := range l.entries {
		l.entries[i].note = paint.Rect{}
		if nth := i - first; nth >= 0 && nth < perPage {
			corner := room.Min().Plus(float64(nth/rows)*columnWidth, float64(nth%rows)*levelRowHeight)
			cell := paint.R(corner.X, corner.Y, columnWidth, levelRowHeight)
			l.offer(f, i, cell.Inset(6, 3), a)
		}
	}
	return !isLeaving
}

func (l *levelList) offer(f *ui.Frame, i int, row paint.Rect, a *app) {
	entry := &l.entries[i]
	entry.note = row.CutRight(58)
	if entry.hasReplay && f.Last("Watch", &row, false) {
		a.next = watchBest(entry.name)
	}
	if i == l.current {
		f.Suggest(row)
	}
	if f.Toggle(entry.label, row, i == l.current) || i < 9 && f.Pressed(ebiten.Key1+ebiten.Key(i)) {
		a.next = Level(entry.name)
	}
}

func (l *levelList) draw(c *paint.Canvas) {
	c.Text(levelsHeading, l.heading, paint.Font(22, paint.Amber).Bold())
	for _, entry := range l.entries {
		if entry.note.W > 0 {
			entry.drawTimes(c)
		}
	}
}

// drawTimes shows the best time over the par, in mint unless it misses that.
func (e *levelEntry) drawTimes(c *paint.Canvas) {
	room := e.note
	if e.par > 0 {
		c.Text(fmt.Sprintf("par %.3g s", e.par.Seconds()), room.CutBottom(15), paint.Font(11, paint.Dim).Right())
	}
	switch {
	case e.best == 0:
		c.Text("–", room, paint.Font(13, paint.Dim).Right())
	case e.par > 0 && e.best > e.par:
		c.Text(seconds(e.best), room, paint.Font(13, paint.Paper).Right())
	default:
		c.Text(seconds(e.best), room, paint.Font(13, paint.Mint).Bold().Right())
	}
}
