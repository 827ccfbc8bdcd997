package ai

import (
	"errors"
	"fmt"
	"math"

	"github.com/porta/porta/ai/internal/script"
)

// UtilitySelector is a [ReactiveFallback] that tries its children from the highest score down.
// scores has an expression for each child, parted by semicolons, and is worked out every tick.
// The child that answered last time has margin added to its score, so that two nearly
// level do not take turns. Of equal scores, the earlier child's wins.
func UtilitySelector(scores string, margin float64, children ...Node) Node {
	const doc = "Scores its children every tick, and tries them from the highest score down until one does not fail."
	return control("UtilitySelector", doc, children, func(s *Setup) rule {
		u := &utility{node: s.node, rooms: newPerWorker[[]script.Numbers](s.machine)}
		u.formulas = s.script("scores", "One for each child, as in 100 - health; 30.", forScores)
		u.margin = InputOr(s, "margin", 0.0, "How far another score must pass the current child's.", checkMargin)
		u.choices, u.currentAt = newChoices(s), s.words(len(s.node.children))
		return u.tick
	}).With("scores", scores).With("margin", fmt.Sprint(margin))
}

func checkMargin(margin float64) error {
	if !(margin >= 0) {
		return errors.New("it must be 0 or more")
	}
	return nil
}

type utility struct {
	node      *node
	formulas  *code
	margin    In[float64]
	rooms     *perWorker[[]script.Numbers]
	choices   choices
	currentAt int // For each child, the agents that it answered for in their last tick.
}

func (u *utility) tick(f *frame, m mask) (success, running mask) {
	n := u.node
	current := f.words[u.currentAt:][:len(n.children)]
	scores, choosing := u.score(f, m, current)
	tried, picked := u.choices.open(f)
	forget(tried, m)
	forget(current, m)
	var skipped, acted mask
	for choosing != 0 {
		for todo := choosing; todo != 0; todo = todo.rest() {
			if best := highest(scores, tried, todo.lowest()); best >= 0 {
				picked[best] |= todo.lowest()
			}
		}
		ticked, succeeded, unfinished := u.choices.tick(f)
		answered := succeeded ^ unfinished
		for i := range current {
			current[i] |= picked[i] & answered
		}
		clear(picked)
		success, running = success|succeeded&answered, running|unfinished&answered
		skipped, acted = skipped|succeeded&unfinished, acted|ticked&^(succeeded&unfinished)
		choosing = ticked &^ answered
	}
	for i, child := range n.children {
		child.halt(f, m&^current[i])
	}
	return success | skipped&^acted, running | skipped&^acted
}

// score returns each child's scores, margin included, and the agents for which all could be worked out.
func (u *utility) score(f *frame, m mask, current []mask) (scores []script.Numbers, scored mask) {
	room := u.rooms.of(f.worker)
	*room = resized(*room, len(current))
	scores = *room
	f.depend(u.formulas, m)
	for i, formula := range u.formulas.scores {
		formula(f.scriptBlock(), script.Mask(m), &scores[i])
		for todo := m & current[i]; todo != 0; todo = todo.rest() {
			scores[i][todo.lane()] += u.margin.Get(f.turn(todo))
		}
	}
	return scores, m &^ f.takeFailed(u.node, u.formulas.attr)
}

// highest is the child with the best score that an agent has not tried, or -1. NaN is no score.
func highest(scores []script.Numbers, tried []mask, agent mask) int {
	best, lane := -1, agent.lane()
	for i := range scores {
		score := scores[i][lane]
		if tried[i]&agent == 0 && !math.IsNaN(score) && (best < 0 || score > scores[best][lane]) {
			best = i
		}
	}
	return best
}
