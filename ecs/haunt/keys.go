package haunt

import (
	"cmp"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/floor"
)

// Key is the component of a key for locked doors. Its Position is where it hangs, or its holder's.
type Key struct {
	Holder arche.Entity // Zero while it hangs.
	Hook   floor.Point  // Where it last hung, and goes back to.
}

const keyReach = floor.Tile

// Keys yields each key's components. The loop must not add or remove anything.
func (c *Context) Keys(yield func(*Key, *floor.Point) bool) {
	query := c.keys.Query(c.world)
	for query.Next() {
		if !yield(query.Get()) {
			query.Close()
			return
		}
	}
}

// KeySystem settles who takes, uses and drops keys. Where agents want the same
// key, the lowest entity has it.
type KeySystem struct {
	*Context
	Mover      *agent.MoveSystem
	Population *agent.Population

	claims []agent.Request
}

// Update grants this step's requests, and moves keys with their holders.
func (s *KeySystem) Update() error {
	if len(s.keyring.keys) == 0 {
		return nil
	}
	s.claims = s.claims[:0]
	for request := range s.Mover.Requests {
		if request.Intents&(toTakeKey|toUnlock|toDropKey) != 0 {
			s.claims = append(s.claims, request)
		}
	}
	slices.SortFunc(s.claims, func(a, b agent.Request) int { return cmp.Compare(a.Agent.ID(), b.Agent.ID()) })
	s.placeKeys()
	for _, claim := range s.claims {
		if s.keyring.holders[claim.Agent] {
			s.useKey(claim)
		} else if claim.Intents&toTakeKey != 0 {
			s.takeKey(claim.Agent)
		}
	}
	return nil
}

// placeKeys also hangs up those whose holder has been removed.
func (s *KeySystem) placeKeys() {
	for key, at := range s.Keys {
		holder := s.Population.Get(key.Holder)
		switch {
		case key.Holder.IsZero():
			key.Hook = *at
		case holder == nil:
			key.Holder, *at = arche.Entity{}, key.Hook
		default:
			*at = s.PositionOf(holder)
		}
	}
}

func (s *KeySystem) takeKey(taker arche.Entity) {
	var nearest *Key
	at := s.PositionOf(s.Population.Get(taker))
	if hook, ok := s.keyring.nearest(at); !ok || !at.Within(keyReach, hook) {
		return
	}
	for key := range s.Keys {
		if key.Holder.IsZero() && (nearest == nil || at.Distance(key.Hook) < at.Distance(nearest.Hook)) {
			nearest = key
		}
	}
	if nearest != nil && at.Within(keyReach, nearest.Hook) {
		nearest.Holder = taker
	}
}

func (s *KeySystem) useKey(claim agent.Request) {
	if open := s.Doors.Get(claim.Door); claim.Intents&toUnlock != 0 && open != nil && !s.night.Over() {
		open.LockedUntil = 0
	}
	for key, at := range s.Keys {
		if key.Holder == claim.Agent && claim.Intents&(toUnlock|toDropKey) != 0 {
			key.Holder, *at = arche.Entity{}, key.Hook
		}
	}
}
