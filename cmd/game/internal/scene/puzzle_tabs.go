package scene

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A puzzleTab is a page of the card or, on a small screen, the tree or the house in its place.
type puzzleTab int

const (
	storyTab puzzleTab = iota
	treeTab
	houseTab
	hintsTab
	notesTab
	callsTab
	resultTab
)

func (t puzzleTab) String() string {
	return [...]string{"Story", "Tree", "House", "Hints", "Notes", "Profiler", "Result"}[t]
}

func (s *solving) tabs() []puzzleTab {
	if s.panes.isRoomy {
		return []puzzleTab{storyTab, hintsTab, notesTab, callsTab, resultTab}
	}
	return []puzzleTab{storyTab, treeTab, houseTab, hintsTab, notesTab, callsTab, resultTab}
}

func (s *solving) turnTo(tab puzzleTab) { s.tab, s.card.scroll = tab, 0 }

// reveal turns to the tab of a pane, unless that is on show already.
func (s *solving) reveal(pane paint.Rect, tab puzzleTab) {
	if !isShown(pane) {
		s.turnTo(tab)
	}
}

func (s *solving) updateTabs(f *ui.Frame) {
	const gap, tallest = 3, 44
	tabs, room := s.tabs(), s.panes.tabs
	count := float64(len(tabs))
	for _, tab := range tabs {
		var place paint.Rect
		if whole := s.panes.tabs; whole.H > whole.W {
			place = room.CutTop(min(whole.H/count, tallest)).Inset(0, gap/2.0)
		} else {
			place = room.CutLeft(whole.W/count).Inset(gap/2.0, 0)
		}
		if f.Toggle(tab.String(), place, s.tab == tab) {
			s.turnTo(tab)
		}
	}

	at := slices.Index(tabs, s.tab)
	switch {
	case f.Typed(']') > 0 && isShown(s.panes.card) && s.card.unread() > 0:
		s.card.readOn()
	case f.Typed(']') > 0:
		s.turnTo(tabs[(at+1)%len(tabs)])
	case f.Typed('[') > 0:
		s.turnTo(tabs[(at+len(tabs)-1)%len(tabs)])
	case f.Pressed(ebiten.KeyT):
		s.reveal(s.panes.tree, treeTab)
	case f.Pressed(ebiten.KeyG) && s.tab == callsTab:
		s.turnTo(storyTab)
	case f.Pressed(ebiten.KeyG):
		s.turnTo(callsTab)
	}
}

// updateCard writes the page that is open.
func (s *solving) updateCard(f *ui.Frame) {
	if !isShown(s.panes.card) {
		return
	}
	s.card.begin(f, s.panes.card)
	switch s.tab {
	case storyTab:
		s.tellStory()
	case hintsTab:
		s.tellHints()
	case notesTab:
		s.tellNotes()
	case callsTab:
		s.tellCalls()
	case resultTab:
		s.tellResult()
	}
	s.card.end(f)
}
