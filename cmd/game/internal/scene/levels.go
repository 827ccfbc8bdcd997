package scene

import (
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs/level"
)

// levelList is the menu's choice of a level.
type levelList struct {
	entries []levelEntry
	current int
	heading paint.Rect
}

type levelEntry struct {
	name, title, best string
	isLeft, hasReplay bool
	note              paint.Rect // Empty if on another page.
}

// listLevels starts on the first level that has not been won.
func listLevels(s *stage) *levelList {
	a := s.app
	names, err := level.Names(a.Assets.FS)
	if err != nil {
		s.Notices.Tell(err.Error())
	}
	list := &levelList{}
	for _, name := range names {
		entry := levelEntry{name: name, title: name + " (has faults)"}
		if loaded, err := a.Assets.LoadLevel(level.Path(name), s.World); err == nil {
			entry.title = loaded.Title
		}
		if best, won := a.progress.Best(a.Assets.Name(), name); won {
			entry.best = seconds(best)
		}
		if a.runs != nil {
			entry.isLeft, entry.hasReplay = a.runs.HasLeft(a.Assets.Name(), name), a.runs.HasBest(a.Assets.Name(), name)
		}
		list.entries = append(list.entries, entry)
	}
	list.current = max(0, slices.IndexFunc(list.entries, func(e levelEntry) bool { return e.best == "" }))
	return list
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.1f s", d.Seconds()) }

// update reports whether the list is to stay.
func (l *levelList) update(f *ui.Frame, room paint.Rect, a *app) bool {
	const rowHeight = 38
	room.CutTop(max(0, (room.H-420)/2))
	room = room.CutTop(420)
	l.heading = room.CutTop(40)
	foot := room.CutBottom(30)
	stay := !f.Next("Back (Esc)", &foot, false)
	if len(l.entries) == 0 {
		return stay
	}

	perPage := max(1, int(room.H/rowHeight))
	if len(l.entries) > perPage && f.Next("More levels", &foot, false) {
		l.current = (l.current/perPage + 1) * perPage
		if l.current >= len(l.entries) {
			l.current = 0
		}
	}
	if f.Pressed(ebiten.KeyDown, ebiten.KeyS) {
		l.current = (l.current + 1) % len(l.entries)
	}
	if f.Pressed(ebiten.KeyUp, ebiten.KeyW) {
		l.current = (l.current + len(l.entries) - 1) % len(l.entries)
	}
	for i := range l.entries {
		entry := &l.entries[i]
		entry.note = paint.Rect{}
		if i/perPage != l.current/perPage {
			continue
		}
		row := room.CutTop(rowHeight).Inset(0, 3)
		entry.note = row.CutRight(56)
		if entry.hasReplay && (f.Toggle("Watch", row.CutRight(56), false) || i == l.current && f.Pressed(ebiten.KeyV)) {
			a.next = watchBest(entry.name)
		} else if entry.hasReplay {
			row.CutRight(4)
		}
		if f.Toggle(entry.label(i+1), row, i == l.current) ||
			i == l.current && f.Pressed(ebiten.KeyEnter) || i < 9 && f.Typed(rune('1'+i)) > 0 {
			a.next = Level(entry.name)
		}
	}
	return stay
}

func (e *levelEntry) label(number int) string {
	if e.isLeft {
		return fmt.Sprintf("%d  Go on: %.17s", number, e.title)
	}
	return fmt.Sprintf("%d  %.24s", number, e.title)
}

func (l *levelList) draw(c *paint.Canvas) {
	c.Text("Choose a house", l.heading, paint.Font(22, paint.Amber).Bold())
	c.Text("best", l.heading.Moved(paint.V(0, 6)), paint.Font(12, paint.Dim).Right())
	for _, entry := range l.entries {
		if entry.note.W > 0 && entry.best != "" {
			c.Text(entry.best, entry.note, paint.Font(13, paint.Mint).Bold().Right())
		} else if entry.note.W > 0 {
			c.Text("–", entry.note, paint.Font(13, paint.Dim).Right())
		}
	}
}
