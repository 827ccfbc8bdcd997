package script

import (
	"math"
	"math/bits"
	"unsafe"
)

// A rangeTest returns the agents of m whose value is within some range.
// Most conditions are one, so these are the hottest loops of a scripted tree.
type rangeTest func(values View, m Mask) Mask

// With this many agents, a pass over all lanes without a branch beats picking them out.
const leastDense = 12

//go:noinline
func integersWithin[T integer](low, high float64) rangeTest {
	const far = 1 << 62
	first, last := math.Ceil(max(low, -far)), math.Floor(min(high, far))
	if !(first <= last) {
		return func(View, Mask) Mask { return 0 }
	}
	offset, width := uint64(-int64(first)), uint64(int64(last)-int64(first))
	return func(values View, m Mask) Mask { return m &^ integersOutside[T](values, m, offset, width) }
}

// integersOutside returns those for which x+offset, as an unsigned number, is above width.
// It may return agents that are not in m.
func integersOutside[T integer](values View, m Mask, offset, width uint64) (outside Mask) {
	if bits.OnesCount64(uint64(m)) < leastDense {
		for lane := range m.Lanes {
			outside |= onlyIf(uint64(*(*T)(values.At(lane)))+offset > width, lane)
		}
		return outside
	}
	// From the highest lane down, each answer is the carry of one addition, which the next shifts in.
	var answers uint64
	lane, stride, slack := bits.Len64(uint64(m)), values.Stride, ^width
	for ; lane%4 != 0; lane-- {
		answers = shiftIn[T](answers, values.At(lane-1), offset, slack)
	}
	for ; lane > 0; lane -= 4 {
		four := values.At(lane - 4)
		answers = shiftIn[T](answers, unsafe.Add(four, 3*stride), offset, slack)
		answers = shiftIn[T](answers, unsafe.Add(four, 2*stride), offset, slack)
		answers = shiftIn[T](answers, unsafe.Add(four, stride), offset, slack)
		answers = shiftIn[T](answers, four, offset, slack)
	}
	return Mask(answers)
}

func shiftIn[T integer](answers uint64, value unsafe.Pointer, offset, slack uint64) uint64 {
	_, carry := bits.Add64(uint64(*(*T)(value))+offset, slack, 0)
	answers, _ = bits.Add64(answers, answers, carry)
	return answers
}

//go:noinline
func realsWithin[T float](low, high float64) rangeTest {
	return func(values View, m Mask) (inside Mask) {
		if bits.OnesCount64(uint64(m)) < leastDense {
			for lane := range m.Lanes {
				x := float64(*(*T)(values.At(lane)))
				inside |= onlyIf(x >= low, lane) & onlyIf(x <= high, lane)
			}
			return inside
		}
		for lane := bits.Len64(uint64(m)) - 1; lane >= 0; lane-- {
			x := float64(*(*T)(values.At(lane)))
			inside = inside<<1 | onlyIf(x >= low, 0)&onlyIf(x <= high, 0)
		}
		return inside & m
	}
}
