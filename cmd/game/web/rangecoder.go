package main

import (
	"math/bits"
	"slices"
)

const (
	oddsPerContext = 1024
	lengthOdds     = 32 // The first so many are for a number's length, and the rest for its digits.
	certain        = 1 << 16
	learningShift  = 5       // Each bit moves its odds a 32nd of the way.
	leastWidth     = 1 << 22 // So that the width stays under 1<<30, which JavaScript keeps as an integer.
)

// A rangeCoder writes likely bits in less than a bit each, and learns which are likely as it goes.
// It narrows a range of numbers; out is the range's low end, as one long number in base 256.
type rangeCoder struct {
	out   []byte
	width int
	odds  []int // That a bit is 0, out of certain.
}

func newRangeCoder(contexts int) *rangeCoder {
	return &rangeCoder{width: 1, odds: slices.Repeat([]int{certain / 2}, contexts*oddsPerContext)}
}

// number writes n, which is 1 or more: how many binary digits follow its first, in unary, and then those digits.
func (c *rangeCoder) number(context, n int) {
	odds := c.odds[context*oddsPerContext:][:oddsPerContext]
	digits := bits.Len(uint(n)) - 1
	for i := range digits {
		c.bit(&odds[i], 1)
	}
	c.bit(&odds[digits], 0)
	for i := digits - 1; i >= 0; i-- {
		soFar := n >> (i + 1)
		c.bit(&odds[min(lengthOdds+1<<digits+soFar, oddsPerContext-1)], n>>i&1)
	}
}

func (c *rangeCoder) bit(odds *int, bit int) {
	for c.width < leastWidth {
		c.out = append(c.out, 0)
		c.width <<= 8
	}
	split := (c.width >> 12) * (*odds >> 4)
	if bit == 0 {
		c.width = split
		*odds += (certain - *odds) >> learningShift
		return
	}
	c.width -= split
	*odds -= *odds >> learningShift
	for i, carry := len(c.out)-1, split; carry > 0; i-- {
		carry += int(c.out[i])
		c.out[i] = byte(carry)
		carry >>= 8
	}
}
