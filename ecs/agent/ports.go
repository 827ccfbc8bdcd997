package agent

import (
	"errors"
	"fmt"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/door"
)

// DoorPort declares the port "door".
func DoorPort(s *ai.Setup) ai.In[door.Door] { return ai.Input[door.Door](s, "door", "The door.") }

// PacePort declares the port "pace", with a default.
func PacePort(s *ai.Setup, tilesPerSecond float64) ai.In[Pace] {
	return ai.InputOr(s, "pace", TilesPerSecond(tilesPerSecond), "Tiles a second, 1 to 8.")
}

func doingPort(s *ai.Setup, doing Activity) ai.In[Activity] {
	return ai.InputOr(s, "doing", doing, "The activity to show.")
}

// TilesPort declares a port for a distance, with a default.
func TilesPort(s *ai.Setup, name string, tiles float64, doc string) ai.In[float64] {
	return ai.InputOr(s, name, tiles, doc, upToTiles(100))
}

func upToTiles(most float64) func(float64) error {
	return func(tiles float64) error {
		if !(tiles >= 0 && tiles <= most) {
			return fmt.Errorf("it must be 0 to %v tiles", most)
		}
		return nil
	}
}

// MsecPort declares the port "msec", with a default.
func MsecPort(s *ai.Setup, msec int, doc string) ai.In[int] {
	return ai.InputOr(s, "msec", msec, doc, func(msec int) error {
		if msec < 0 || msec > 600_000 {
			return errors.New("it must be 0 to 600000 milliseconds")
		}
		return nil
	})
}
