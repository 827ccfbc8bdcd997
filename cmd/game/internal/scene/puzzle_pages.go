package scene

import (
	"fmt"
	"math"
	"strings"

	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/agent"
)

// This file writes the pages of a puzzle's card, but for the result.

func (s *solving) tellStory() {
	k, isChanged := &s.card, s.differsFrom(s.puzzle.Starting.XML)
	if !s.panes.isRoomy {
		k.headline(s.puzzle.Title, paint.Amber)
	}
	for _, paragraph := range s.puzzle.Story {
		k.say(paragraph, paint.Paper)
	}
	k.say("Goal: "+strings.Join(s.puzzle.Goal(), " "), paint.Amber)
	if s.saved().Solved() {
		k.say(fmt.Sprintf("Par: %v.\nYour best: %v.", s.puzzle.Par, s.saved().Best), paint.Dim)
	} else if !isChanged {
		k.say("Run the tree to see what goes wrong. Then mend it, and run it again.", paint.Mint)
	}
	if isChanged && k.offer("Start over (F4)") {
		s.replaceTree(s.puzzle.Starting.XML)
	}
	if s.differsFrom(s.saved().Solution) && k.offer("Back to my solution (F7)") {
		s.replaceTree(s.saved().Solution)
	}
	if s.differsFrom(s.draftSetAside()) && k.offer("Back to my draft (F8)") {
		s.replaceTree(s.draftSetAside())
	}
}

// giveHint shows the next, unless the player has yet to turn back to those that were given.
func (s *solving) giveHint() {
	count := s.hintsGiven
	if s.tab == hintsTab || count == 0 {
		count++
	}
	s.showHints(count)
}

func (s *solving) showHints(count int) {
	s.hintsGiven = min(count, len(s.puzzle.Hints))
	s.turnTo(hintsTab)
	s.card.scroll = math.MaxFloat32 // To the latest.
}

func (s *solving) tellHints() {
	k, hints, label := &s.card, s.puzzle.Hints, "Another hint (?)"
	if s.hintsGiven == 0 {
		label = "Give me a hint (?)"
	}
	if s.hintsGiven < len(hints) && k.suggest(label) {
		s.giveHint()
	}
	switch {
	case len(hints) == 0:
		k.say("This puzzle has no hints.", paint.Paper)
	case s.hintsGiven == 0:
		k.say("Hints cost nothing. Each gives away more than the one before.", paint.Paper)
	}
	for i, hint := range hints[:s.hintsGiven] {
		color := paint.Dim
		if i == s.hintsGiven-1 {
			color = paint.Paper
		}
		k.say(fmt.Sprintf("Hint %d of %d: %s", i+1, len(hints), hint), color)
	}
}

// tellNotes shows the blackboard of each keeper or, in a crowd, of the chosen one.
func (s *solving) tellNotes() {
	keepers := s.keepers()
	for i, keeper := range keepers {
		if len(keepers) == 1 {
			s.tellBlackboard("The keeper's blackboard", keeper)
		} else if len(keepers) <= fewKeepers || s.Inspection() != nil && s.Inspection().Agent == keeper {
			s.tellBlackboard(fmt.Sprintf("The blackboard of keeper %d", i+1), keeper)
		}
	}
	if len(keepers) > fewKeepers {
		s.card.say("Choose a keeper to read her blackboard.", paint.Dim)
	}
	if len(keepers) > 1 && s.card.offer("Next keeper (7)") {
		s.inspectNext(false)
	}
}

func (s *solving) tellBlackboard(heading string, keeper ecs.Entity) {
	k := &s.card
	k.add(cardEntry{text: heading, font: k.font(paint.Amber).Bold()})
	seen, _ := s.World.Inspect(keeper)
	isBlank := true
	for _, note := range seen.Blackboard {
		if note.Key != agent.ShowingKey {
			k.add(cardEntry{text: note.Key, value: s.noteText(note.Value), font: k.font(paint.Paper)})
			isBlank = false
		}
	}
	if isBlank {
		k.say("Nothing is written on it at this moment.", paint.Dim)
	}
}

// noteText calls a door what the house and the story call it.
func (s *solving) noteText(value any) string {
	if door, ok := value.(ecs.Door); ok && door != (ecs.Door{}) && s.run.Letter(door) != "" {
		return "door " + s.run.Letter(door)
	}
	if value == "" {
		return `""`
	}
	return debug.Text(value)
}

func (s *solving) tellCalls() {
	k, total := &s.card, s.verdict.Score.Calls
	if total == 0 {
		k.say("A call is one keeper asking one node. Run the tree to see where the calls go.", paint.Paper)
		return
	}
	k.say(ui.Count(total)+" node calls so far tonight. A subtree counts all inside it.", paint.Dim)
	for _, n := range s.run.Busiest() {
		share := float64(n.Calls) / float64(total)
		value := fmt.Sprintf("%s  ·  %.0f%%", ui.Count(n.Calls), 100*share)
		k.add(cardEntry{text: n.Node.Label(), value: value, font: k.font(paint.Paper), bar: share})
	}
}
