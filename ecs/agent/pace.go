package agent

import (
	"errors"
	"strconv"
	"strings"

	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/step"
)

// Pace is a walking speed, as floor.Length a step.
type Pace uint16

// TilesPerSecond is the pace of a speed, kept between 1 and 8.
func TilesPerSecond(speed float64) Pace {
	return Pace(floor.Tiles(min(max(speed, 0), 9) / step.PerSecond)).limited()
}

func (p Pace) limited() Pace { return min(max(p, slowest), fastest) }

const slowest, fastest = Pace(floor.Tile / step.PerSecond), Pace(8 * floor.Tile / step.PerSecond)

func (p Pace) String() string {
	return strconv.FormatFloat(floor.Length(p).Tiles()*step.PerSecond, 'f', 1, 64)
}

// UnmarshalText reads a speed in tiles a second.
func (p *Pace) UnmarshalText(text []byte) error {
	speed, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	if err != nil || !(speed >= 1 && speed <= 8) {
		return errors.New("it must be a number of tiles a second, from 1 to 8")
	}
	*p = TilesPerSecond(speed)
	return nil
}
