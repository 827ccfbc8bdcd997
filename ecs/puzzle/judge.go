package puzzle

import (
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

// HomeRadius is how far from her start a keeper is still at home.
const HomeRadius = floor.Tile

// Outcome is how a run stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Survived
	Failed
)

// Cause is the rule that a run broke.
type Cause uint8

// The causes.
const (
	DoorStayedShut Cause = iota + 1
	AwayTooLong
	OverAllowance
	GhostFault // The puzzle's own fault.
)

// Tally is a resource: what has been counted of a run. It stops at the outcome.
type Tally struct {
	Outcome Outcome
	Steps   int
	Open    int64 // The open doors of each step, added up.
	Calls   int64
	Breach  Breach
	// CallsByNode is Calls, by the index of the node in the keepers' tree.
	CallsByNode []int64
	// FailedAction is the latest to fail for any keeper, and FailedAt the step.
	FailedAction string
	FailedAt     int
	// Delays has the latest for each minded door.
	Delays []Delay
}

// Breach is how things stood when a rule was broken.
type Breach struct {
	Cause  Cause
	Door   ecs.Door // Zero unless one stayed shut.
	ShutAt int      // The step.
	Locked bool
	Keeper ecs.Entity // Who was away, or the nearest who minds the door. Otherwise zero.
	Status ai.Status  // Of her tree.
	Detail string     // The node that she was running, or the ghost's fault.
	Delay  Delay      // If a door stayed shut.
	Away   Away       // If she was away too long.
}

// Away is a component: how many steps a keeper has spent away from home, and on how many trips.
type Away struct {
	Steps, Trips int
	Needless     int // Trips that she began while no minded door was shut.
	IsAway       bool
}

func (a *Away) count(isAway, anyShut bool) {
	if isAway {
		a.Steps++
	}
	if isAway && !a.IsAway {
		a.Trips++
		if !anyShut {
			a.Needless++
		}
	}
	a.IsAway = isAway
}

func (r *Run) tally() *Tally { return arche.GetResource[Tally](r.Arche()) }

// judge counts the step that is ending, and holds it to the rules.
func (r *Run) judge() {
	r.profile.Collect()
	counts := r.profile.Latest
	tally := r.tally()
	night := r.Haunt.Night()
	if tally.Outcome != Playing {
		return
	}
	tally.Steps++
	for i, node := range r.keepers.Nodes() {
		tally.Calls += counts[i].Calls
		tally.CallsByNode[i] += counts[i].Calls
		if counts[i].Failures() > 0 && node.Category == ai.ActionNode {
			tally.FailedAction, tally.FailedAt = node.Label(), tally.Steps
		}
	}
	night.Elapsed = tally.Steps
	anyShut := r.judgeDoors(tally)
	r.judgeKeepers(tally, anyShut)
	if allowance := int64(r.Puzzle.Rules.Allowance); allowance > 0 && tally.Calls > allowance {
		tally.fail(Breach{Cause: OverAllowance})
	}
	if tally.Outcome == Playing && tally.Steps >= night.Dawn {
		tally.Outcome = Survived
	}
}

// fail keeps the first breach.
func (t *Tally) fail(b Breach) {
	if t.Outcome == Playing {
		t.Outcome, t.Breach = Failed, b
	}
}

func (r *Run) judgeDoors(tally *Tally) (anyShut bool) {
	for i, d := range r.minded {
		open := r.Doors.Get(d)
		if open == nil || open.IsOpen {
			tally.Open++
			continue
		}
		anyShut = true
		shutAt, delay := int(open.Since)+1, &tally.Delays[i]
		r.followDelay(delay, d, shutAt)
		if r.Now()-int(open.Since) > r.Puzzle.Rules.Patience*ecs.StepsPerSecond {
			b := Breach{Cause: DoorStayedShut, Door: d, ShutAt: shutAt, Locked: open.LockedAt(r.Now()), Delay: *delay}
			tally.fail(r.withKeeper(r.nearestMinder(d), b))
		}
	}
	return anyShut
}

func (r *Run) judgeKeepers(tally *Tally, anyShut bool) {
	if r.Puzzle.Rules.Away == 0 {
		return
	}
	for a := range r.Agents() {
		away := r.away.Of(a)
		away.count(!r.PositionOf(a).Within(HomeRadius, r.HomeOf(a)), anyShut)
		if away.Steps > r.Puzzle.Rules.Away*ecs.StepsPerSecond {
			tally.fail(r.withKeeper(a.Entity, Breach{Cause: AwayTooLong, Away: *away}))
		}
	}
}

func (r *Run) nearestMinder(d ecs.Door) (nearest ecs.Entity) {
	var least floor.Length
	for a := range r.Agents() {
		distance := r.PositionOf(a).Distance(r.Doors.Place(d))
		if (nearest.IsZero() || distance < least) && slices.Contains(r.AppendMinded(nil, a), d) {
			nearest, least = a.Entity, distance
		}
	}
	return nearest
}

// withKeeper adds a keeper, and what her tree is doing, to a breach.
func (r *Run) withKeeper(keeper ecs.Entity, b Breach) Breach {
	seen, _ := r.Inspect(keeper)
	b.Keeper, b.Status = keeper, seen.Status
	if len(seen.Running) > 0 {
		b.Detail = r.keepers.Nodes()[slices.Max(seen.Running)].Label()
	}
	return b
}
