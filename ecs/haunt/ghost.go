package haunt

import (
	"errors"

	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/step"
)

const (
	// MaxEnergy is a full store. One unit comes back each step.
	MaxEnergy = 18 * step.PerSecond

	dazeTime    = 2 * step.PerSecond
	ghostPace   = 5 * floor.Tile / step.PerSecond
	ghostRadius = floor.Tile * 3 / 10
)

// Ghost is the component of the player, who also has a Position. It drifts
// through doors and furniture, but not walls. Times are steps.
type Ghost struct {
	Start      floor.Point // Where it is banished to.
	Heading    Heading
	Energy     int
	SlammedAt  int
	BooedAt    int
	DazedUntil int // After being banished.
	BooedFrom  floor.Point
}

// Heading is -1, 0 or 1 on each axis.
type Heading struct{ X, Y int }

// Ghost points at the ghost's components, or is nil if there is none.
func (c *Context) Ghost() (*Ghost, *floor.Point) {
	query := c.ghosts.Query(c.world)
	if !query.Next() {
		return nil, nil
	}
	defer query.Close()
	return query.Get()
}

// Steer sets the ghost moving. Only the signs of X and Y count.
func (c *Context) Steer(h Heading) error {
	ghost, _ := c.Ghost()
	if ghost == nil {
		return errors.New("there is no ghost")
	}
	ghost.Heading = Heading{min(max(h.X, -1), 1), min(max(h.Y, -1), 1)}
	return nil
}

// BanishSystem sends the ghost back to its start when an agent has caught it.
type BanishSystem struct {
	*Context
	Mover *agent.MoveSystem
}

// Update grants any request to banish.
func (s BanishSystem) Update() error {
	if !s.haunted || s.night.Over() {
		return nil
	}
	for request := range s.Mover.Requests {
		if request.Intents&toBanish != 0 {
			ghost, at := s.Ghost()
			*at, ghost.Energy, ghost.DazedUntil = ghost.Start, 0, s.Clock.Now+dazeTime
		}
	}
	return nil
}

// DriftSystem moves the ghost and restores its energy.
type DriftSystem struct{ *Context }

// Update takes one step.
func (s DriftSystem) Update() error {
	ghost, at := s.Ghost()
	if ghost == nil || s.night.Over() {
		return nil
	}
	if wing, ok := s.Building.WingAt(*at); ok && s.Clock.Now >= ghost.DazedUntil {
		drifter{&s.Building.Wings[wing], at}.drift(ghost.Heading)
	}
	ghost.Energy = min(ghost.Energy+1, MaxEnergy)
	return nil
}

// A drifter is the ghost's place within the walls of a wing.
type drifter struct {
	wing *building.Wing
	at   *floor.Point
}

func (d drifter) drift(h Heading) {
	pace := ghostPace
	if h.X != 0 && h.Y != 0 {
		pace = ghostPace * 707 / 1000
	}
	x, y := floor.Point{X: floor.Length(h.X) * pace}, floor.Point{Y: floor.Length(h.Y) * pace}
	movedX, movedY := d.tryMove(x), d.tryMove(y)
	if !movedX && !movedY && (h.X == 0) != (h.Y == 0) {
		d.sidestep(x.Add(y))
	}
}

func (d drifter) tryMove(by floor.Point) bool {
	if by == (floor.Point{}) || !d.fits(d.at.Add(by)) {
		return false
	}
	*d.at = d.at.Add(by)
	return true
}

// sidestep slides the ghost toward a gap that it has nearly hit, so that
// doorways need no careful aim.
func (d drifter) sidestep(ahead floor.Point) {
	side := floor.Point{X: ahead.Y, Y: ahead.X}
	for steps := floor.Length(1); steps*ghostPace <= floor.Tile*6/5; steps++ {
		for _, sign := range [...]floor.Length{1, -1} {
			beside := d.at.Add(side.Scale(sign*steps, 1))
			if d.fits(beside) && d.fits(beside.Add(ahead)) && d.tryMove(side.Scale(sign, 1)) {
				return
			}
		}
	}
}

func (d drifter) fits(at floor.Point) bool {
	box := floor.Around(at.Sub(d.wing.Origin), ghostRadius)
	corners := [...]floor.Point{box.Min, box.Max, {X: box.Min.X, Y: box.Max.Y}, {X: box.Max.X, Y: box.Min.Y}}
	for _, corner := range corners {
		if d.wing.Plan.CellAt(corner).Solid() {
			return false
		}
	}
	return true
}
