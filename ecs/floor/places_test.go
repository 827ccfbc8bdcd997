package floor

import (
	"math/rand/v2"
	"testing"
)

func TestPlacesFindsWhatLookingAtAllWould(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		anywhere := func() Point { return Centre(random.IntN(12), random.IntN(12)) } // So few that there are ties.
		points, marks := make([]Point, random.IntN(90)), map[int]uint8{}
		for i := range points {
			points[i], marks[i] = anywhere(), uint8(random.IntN(4))
		}
		var places Places
		places.Set(points)
		places.Mark(func(i int) uint8 { return marks[i] })
		for _, which := range []Extreme{Nearest, Farthest, Nearest, Farthest} {
			from, wanted, want := anywhere(), uint8(1+random.IntN(2)), -1
			for i, at := range points {
				if marks[i]&wanted != 0 && (want < 0 || which.Cost(from, at) < which.Cost(from, points[want])) {
					want = i
				}
			}
			if got := places.Find(which, from, wanted); got != want {
				t.Fatalf("seed %d, extreme %d: got point %d, want %d", seed, which, got, want)
			}
		}
	}
}
