package ecs

import (
	"errors"

	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
)

// The ghost's powers. Times are in steps.
const (
	// MaxEnergy is a full store. One unit comes back each step.
	MaxEnergy = 18 * StepsPerSecond
	// LockCost and BooCost let a full store pay for three locks, or two boos.
	LockCost = MaxEnergy / 3
	BooCost  = MaxEnergy * 2 / 5
	LockTime = 10 * StepsPerSecond
	// BooRadius is how far a boo carries, through walls too.
	BooRadius = 5 * floor.Tile
	// GhostReach is how near a door must be to slam or lock it.
	GhostReach = 2 * floor.Tile

	slamPause   = StepsPerSecond / 4
	dazeTime    = 2 * StepsPerSecond
	banishReach = floor.Tile * 7 / 10
	ghostPace   = 5 * floor.Tile / StepsPerSecond
	ghostRadius = floor.Tile * 3 / 10
)

// Ghost is the player. It drifts through doors and furniture, but not walls.
// It keeps its own place, because leaves read that and one of them writes Position.
type Ghost struct {
	At, Start  floor.Point
	Heading    Steer
	Energy     int
	SlammedAt  int // Steps.
	BooedAt    int
	DazedUntil int // After being banished.
	BooedFrom  floor.Point
}

// Ghost returns the ghost, or false if there is none.
func (w *World) Ghost() (Ghost, bool) {
	if w.refresh(); w.ghost == nil {
		return Ghost{}, false
	}
	return *w.ghost, true
}

func (w *World) findGhost() {
	w.ghost = nil
	if !w.ghostID.IsZero() && w.arche.Alive(w.ghostID) {
		w.ghost = get[Ghost](w, w.ghostID, w.ids.ghost)
	}
}

// Steer sets the ghost moving until the next Steer. Only the signs of X and Y count.
type Steer struct{ X, Y int }

func (c Steer) apply(w *World) error {
	if w.ghost == nil {
		return errors.New("there is no ghost")
	}
	w.ghost.Heading = Steer{min(max(c.X, -1), 1), min(max(c.Y, -1), 1)}
	return nil
}

// Use has the ghost use one ability. The error says, for the player, why it cannot.
type Use level.Ability

func (c Use) apply(w *World) error {
	g, ability := w.ghost, level.Ability(c)
	switch {
	case g == nil || w.night.over():
		return errors.New("the night is over")
	case w.night.Level.Abilities&ability == 0:
		return errors.New("not in this house")
	case w.step < g.DazedUntil:
		return errors.New("still dazed")
	case g.Energy < Cost(ability):
		return errors.New("not enough energy")
	case ability == level.Slam && w.step-g.SlammedAt < slamPause:
		return errors.New("too soon")
	}
	if ability == level.Boo {
		g.BooedAt, g.BooedFrom = w.step, g.At
	} else {
		door, ok := w.Target(ability)
		if !ok {
			return errors.New("no door in reach")
		}
		w.setOpen(door, false)
		g.SlammedAt = w.step
		if ability == level.Lock {
			w.door(door).LockedUntil = int32(w.step + LockTime)
		}
	}
	g.Energy -= Cost(ability)
	return nil
}

// Cost is the energy that an ability takes.
func Cost(ability level.Ability) int {
	switch ability {
	case level.Lock:
		return LockCost
	case level.Boo:
		return BooCost
	}
	return 0
}

// Target is the door that a slam or a lock would strike now.
func (w *World) Target(ability level.Ability) (Door, bool) {
	g, ok := w.Ghost()
	if !ok {
		return Door{}, false
	}
	return w.DoorNear(g.At, GhostReach, func(door Door, at floor.Point) bool {
		justLocked := int(w.door(door).LockedUntil) > w.step+LockTime-StepsPerSecond // Spares a double press.
		if ability == level.Slam && w.isShut(door) || justLocked {
			return false
		}
		index, _ := w.wings[0].index(door)
		return w.wings[0].Plan.Joins(index, w.wings[0].Plan.Room(g.At)) || w.wings[0].Plan.Sees(g.At, at, func(int) bool { return true })
	})
}

// drift moves the ghost one step.
func (g *Ghost) drift(plan *floor.Plan) {
	pace := ghostPace
	if g.Heading.X != 0 && g.Heading.Y != 0 {
		pace = ghostPace * 707 / 1000
	}
	x, y := floor.Point{X: floor.Length(g.Heading.X) * pace}, floor.Point{Y: floor.Length(g.Heading.Y) * pace}
	movedX, movedY := g.tryMove(plan, x), g.tryMove(plan, y)
	if !movedX && !movedY && (g.Heading.X == 0) != (g.Heading.Y == 0) {
		g.sidestep(plan, x.Add(y))
	}
}

func (g *Ghost) tryMove(plan *floor.Plan, by floor.Point) bool {
	if by == (floor.Point{}) || !ghostFits(plan, g.At.Add(by)) {
		return false
	}
	g.At = g.At.Add(by)
	return true
}

// sidestep slides the ghost toward a gap that it has nearly hit, so that
// doorways need no careful aim.
func (g *Ghost) sidestep(plan *floor.Plan, ahead floor.Point) {
	side := floor.Point{X: ahead.Y, Y: ahead.X}
	for steps := floor.Length(1); steps*ghostPace <= floor.Tile*6/5; steps++ {
		for _, sign := range [...]floor.Length{1, -1} {
			beside := g.At.Add(side.Scale(sign*steps, 1))
			if ghostFits(plan, beside) && ghostFits(plan, beside.Add(ahead)) && g.tryMove(plan, side.Scale(sign, 1)) {
				return
			}
		}
	}
}

func ghostFits(plan *floor.Plan, at floor.Point) bool {
	box := floor.Around(at, ghostRadius)
	return !plan.CellAt(box.Min).Solid() && !plan.CellAt(box.Max).Solid() &&
		!plan.CellAt(floor.Point{X: box.Min.X, Y: box.Max.Y}).Solid() && !plan.CellAt(floor.Point{X: box.Max.X, Y: box.Min.Y}).Solid()
}
