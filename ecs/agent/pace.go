package agent

import (
	"errors"
	"math"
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

const usualPace = Pace(12 * floor.Tile / 5 / step.PerSecond)

func (p Pace) String() string {
	return strconv.FormatFloat(p.Number(), 'f', 1, 64)
}

// Number is the speed in tiles a second, to a hundredth. With SetNumber, it is how scripts see a pace.
func (p Pace) Number() float64 { return math.Round(floor.Length(p).Tiles()*step.PerSecond*100) / 100 }

// SetNumber takes a speed in tiles a second.
func (p *Pace) SetNumber(speed float64) error {
	if !(speed >= 1 && speed <= 8) {
		return errors.New("it must be a number of tiles a second, from 1 to 8")
	}
	*p = TilesPerSecond(speed)
	return nil
}

// UnmarshalText reads a speed in tiles a second.
func (p *Pace) UnmarshalText(text []byte) error {
	// What is no number is zero, and so out of range.
	speed, _ := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	return p.SetNumber(speed)
}
