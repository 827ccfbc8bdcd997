package ecs

import (
	"cmp"
	"math"
	"slices"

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

// Night is a level being played.
type Night struct {
	Level   *level.Level
	Outcome Outcome
	Elapsed int // Steps, until the outcome.
	Dawn    int // When Elapsed runs out.
}

func (n *Night) over() bool { return n != nil && n.Outcome != Playing }

// Night returns the level being played, or false if there is none.
func (w *World) Night() (Night, bool) {
	if w.night == nil {
		return Night{}, false
	}
	return *w.night, true
}

// applyRules is the rules system. Where agents want the same thing, the lowest
// entity has it.
func (w *World) applyRules() {
	slices.SortFunc(w.claims, func(a, b request) int { return cmp.Compare(a.agent.ID(), b.agent.ID()) })
	w.hangUpLostKeys()
	for _, claim := range w.claims {
		w.grantKeyWishes(claim)
		if g := w.ghost; claim.wish&wishToBanish != 0 && !w.night.over() {
			g.At, g.Energy, g.DazedUntil = g.Start, 0, w.step+dazeTime
		}
	}
	if w.ghost != nil && !w.night.over() {
		w.haunt()
	}
	for _, system := range w.systems {
		system()
		w.refresh()
	}
}

func (w *World) haunt() {
	g, night := w.ghost, w.night
	if w.step >= g.DazedUntil {
		g.drift(night.Level.Plan)
	}
	g.Energy = min(g.Energy+1, MaxEnergy)

	switch night.Elapsed++; {
	case w.stats.OpenDoors == 0:
		night.Outcome = Won
		for _, door := range w.doors {
			if door != nil {
				door.LockedUntil = math.MaxInt32
			}
		}
	case night.Elapsed >= night.Dawn:
		night.Outcome = Lost
	}
}
