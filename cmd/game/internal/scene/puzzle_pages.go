package scene

import (
	"fmt"
	"math"
	"strings"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs/puzzle"
)

// This file writes the pages of a puzzle's card.

// An offer shows a button under the page, and reports whether it has been clicked.
type offer func(label string, lit bool) bool

func tinted(font paint.Style, color paint.Color) paint.Style {
	font.Color = color
	return font
}

func headline(font paint.Style, color paint.Color) paint.Style {
	return paint.Font(font.Size+4, color).Bold()
}

func (s *solving) tellStory(font paint.Style, button offer) {
	for _, paragraph := range s.puzzle.Story {
		s.card.say(paragraph, font)
	}
	s.card.say("Goal: "+strings.Join(s.puzzle.Goal(), " "), tinted(font, paint.Amber))
	if s.saved().Solved() {
		s.card.say(fmt.Sprintf("Par: %v.\nYour best: %v.", s.puzzle.Par, s.saved().Best), tinted(font, paint.Dim))
	} else if !s.differsFrom(s.puzzle.Starting.XML) {
		s.card.say("Press Run to see what goes wrong. Then mend the tree, and run it again.", tinted(font, paint.Mint))
	}
	if s.differsFrom(s.puzzle.Starting.XML) && button("Start over", false) {
		s.replaceTree(s.puzzle.Starting.XML)
	}
	if s.differsFrom(s.saved().Solution) && button("Back to my solution", false) {
		s.replaceTree(s.saved().Solution)
	}
}

// giveHint shows the next, unless the player has yet to turn back to those that were given.
func (s *solving) giveHint() {
	if s.card.page == hintPage || s.hintsGiven == 0 {
		s.hintsGiven = min(s.hintsGiven+1, len(s.puzzle.Hints))
	}
	s.card.turnTo(hintPage)
	s.card.scroll = math.MaxFloat32 // To the latest.
}

func (s *solving) tellHints(font paint.Style, button offer) {
	hints, label := s.puzzle.Hints, "Another hint"
	if s.hintsGiven == 0 {
		label = "Give me a hint"
	}
	if s.hintsGiven < len(hints) && button(label, true) {
		s.giveHint()
	}
	switch {
	case len(hints) == 0:
		s.card.say("This puzzle has no hints.", font)
	case s.hintsGiven == 0:
		s.card.say("Hints cost nothing. Each gives away more than the one before.", font)
	}
	for i, hint := range hints[:s.hintsGiven] {
		color := paint.Dim
		if i == s.hintsGiven-1 {
			color = paint.Paper
		}
		s.card.say(fmt.Sprintf("Hint %d of %d: %s", i+1, len(hints), hint), tinted(font, color))
	}
}

func (s *solving) tellCalls(font paint.Style) {
	total := s.verdict.Score.Calls
	if total == 0 {
		s.card.say("A call is one keeper asking one node. Run the tree to see where the calls go.", font)
		return
	}
	s.card.say(ui.Count(total)+" node calls so far tonight. A subtree counts all inside it.", tinted(font, paint.Dim))
	for _, n := range s.run.Busiest() {
		share := float64(n.Calls) / float64(total)
		value := fmt.Sprintf("%s  ·  %.0f%%", ui.Count(int(n.Calls)), 100*share)
		s.card.entries = append(s.card.entries, entry{text: n.Node.Label(), value: value, font: font, bar: share})
	}
}

func (s *solving) tellResult(font paint.Style, button offer) {
	if s.trial.Solved() {
		s.tellScore(font, button)
	} else {
		s.tellFailure(font, button)
	}
	if s.trial.Fault != nil {
		s.card.say("A node went wrong on the way, and so failed: "+s.trial.Fault.Error(), tinted(font, paint.Orange))
	}
}

func (s *solving) tellFailure(font paint.Style, button offer) {
	failure := s.trial.Failure
	s.card.say("Not solved: it went wrong at "+clock(failure.Step), headline(font, paint.Red))
	s.card.say(failure.Message, font)
	if failure.Seed != s.puzzle.Seeds[0] {
		s.card.say(fmt.Sprintf("This is night %d of %d. The tree got through those before, but the ghost has other whims each night.",
			failure.Seed, len(s.puzzle.Seeds)), font)
	}
	if !failure.Keeper.IsZero() {
		s.card.say("The tree shows what each node answered at this moment. Drag the timeline, at the bottom, to see earlier ones.",
			tinted(font, paint.Dim))
	}
	if button("Replay it", true) {
		s.replayFailure()
	}
	if failure.Clue > 0 && failure.Clue != failure.Step && button("Show it fail", false) {
		s.Seek(failure.Clue)
	}
	if failure.Cause == puzzle.OverAllowance && button("Where did the calls go?", false) {
		s.card.turnTo(profilerPage)
	}
	if len(s.puzzle.Hints) > 0 && button("A hint", false) {
		s.giveHint()
	}
}

func (s *solving) tellScore(font paint.Style, button offer) {
	score, par := s.trial.Score, s.puzzle.Par
	title, text := "Solved, and par is met", "No door stayed shut too long, on any night that was tried."
	if !score.Meets(par) {
		title, text = "Solved", text+" If you want more, try to meet par on all three."
	}
	if s.trial.isBest {
		text += " That is your best yet."
	}
	s.card.say(title, headline(font, paint.Mint))
	for _, m := range measures(score, par) {
		s.card.entries = append(s.card.entries, entry{text: m.name, value: m.value, note: "par " + m.par, font: tinted(font, m.color())})
	}
	s.card.say(text, tinted(font, paint.Dim))
	if label, do := s.onward(); button(label, true) {
		do()
	}
	if button("Watch again", false) {
		s.playFrom(0)
	}
}

// A measure is one figure of a score, beside par's.
type measure struct {
	name, value, par string
	isMet            bool
}

func measures(score, par puzzle.Score) [3]measure {
	return [...]measure{
		{"Doors kept open", fmt.Sprint(score.Open, "%"), fmt.Sprint(par.Open, "%"), score.Open >= par.Open},
		{"Nodes used", fmt.Sprint(score.Nodes), fmt.Sprint(par.Nodes), score.Nodes <= par.Nodes},
		{"Node calls", ui.Count(score.Calls), ui.Count(par.Calls), score.Calls <= par.Calls},
	}
}

func (m measure) color() paint.Color {
	if m.isMet {
		return paint.Mint
	}
	return paint.Orange
}
