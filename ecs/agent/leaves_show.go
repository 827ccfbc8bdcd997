package agent

import (
	"errors"
	"unicode/utf8"

	"github.com/porta/porta/ai"
)

// ShowingKey is the root key, of text, that holds the activity of a tree's own that an agent is showing.
const ShowingKey = "_showing"

func showActivity() ai.Node {
	return ai.NewDecorator("ShowActivity", func(s *ai.Setup) ai.DecoratorHooks[Agent] {
		words := ai.Input(s, "activity", "Up to 24 characters.", checkActivityWords)
		showing, show := ai.RootKey[string](s, ShowingKey)
		shown := ai.State[string](s)
		// A reactive parent starts its new branch before it halts the old, so the words may be another's by now.
		takeBack := func(_ *Agent, t ai.Turn) {
			if showing.Get(t) == *shown.Of(t) {
				show.Set(t, "")
			}
		}
		return ai.DecoratorHooks[Agent]{
			Before: func(_ *Agent, t ai.Turn) (ai.Status, bool) {
				*shown.Of(t) = words.Get(t)
				show.Set(t, words.Get(t))
				return ai.Running, false
			},
			After: func(a *Agent, t ai.Turn, child ai.Status) ai.Status {
				if child != ai.Running {
					takeBack(a, t)
				}
				return child
			},
			Halt: takeBack,
		}
	}).Described("Shows some words over the agent while the child runs.")
}

func checkActivityWords(words string) error {
	if utf8.RuneCountInString(words) > 24 {
		return errors.New("it must be 24 characters or fewer")
	}
	return nil
}
