package ecs

import (
	"errors"
	"math"
)

// DefaultSlamRate keeps over a third of a crowd on its way to a shut door.
const DefaultSlamRate = 0.35

// MaxSlamRate is a slam for each door in every step.
const MaxSlamRate = StepsPerSecond

// blow is the draught. It comes round to every door in turn, like the hand of a
// clock on which doors are spaced by the golden ratio. That keeps the slams of
// any few neighbouring doors evenly apart, where chance would leave lulls.
func (w *World) blow() {
	const golden = 2654435769 // In 2^32nds of a turn.
	sweep := uint32(min(w.config.SlamRate/StepsPerSecond*(1<<32), math.MaxUint32))
	if sweep == 0 {
		return
	}
	w.draught += sweep
	passed := w.draught
	for number := range w.doors {
		if passed += golden; passed < sweep {
			w.setOpen(Door{int32(number)}, false)
		}
	}
}

// SetSlamRate changes the draught, as Config.SlamRate does.
type SetSlamRate float64

func (c SetSlamRate) apply(w *World) error {
	if !(c >= 0 && c <= MaxSlamRate) {
		return errors.New("the slam rate must be from 0 to 60 slams a second for each door")
	}
	w.config.SlamRate = float64(c)
	return nil
}
