package haunt

import (
	"math"

	"github.com/mlange-42/arche/generic"

	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/level"
)

// Outcome is how a night stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won             // Every door was shut at once.
	Lost            // Dawn came first.
)

// Night is a resource: the level being played.
type Night struct {
	Level   *level.Level // Nil if there is none.
	Outcome Outcome
	Elapsed int // Steps, until the outcome.
	Dawn    int // When Elapsed runs out.
}

// Over reports whether the night has been won or lost.
func (n *Night) Over() bool { return n.Outcome != Playing }

// Night points at the resource.
func (c *Context) Night() *Night { return c.night }

// NightSystem decides when a level is won or lost.
type NightSystem struct{ *Context }

// Update counts one step toward dawn. A win locks every door for good.
func (s NightSystem) Update() error {
	night := s.night
	if night.Level == nil || night.Over() {
		return nil
	}
	night.Elapsed++
	_, open := s.Doors.Count()
	switch {
	case open == 0:
		night.Outcome = Won
		query := generic.NewFilter1[door.Open]().Query(s.world)
		for query.Next() {
			query.Get().LockedUntil = math.MaxInt32
		}
	case night.Elapsed >= night.Dawn:
		night.Outcome = Lost
	}
	return nil
}
