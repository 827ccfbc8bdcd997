package ai

// A counter is 64 small counters stored sideways: element k holds bit k of every
// agent's count, so one pass of a few words adds to, or compares, them all.
type counter []mask

// A goal is a number for each agent, stored like a counter. It has the digits
// to count MaxNodes children.
type goal [16]mask

// add counts one more for each agent of m.
func (t counter) add(m mask) {
	for k := 0; m != 0; k++ {
		t[k], m = t[k]^m, t[k]&m
	}
}

// reached is the agents whose count is at least their goal.
func (t counter) reached(g *goal) mask {
	var borrow mask // Of count - goal.
	for k, digit := range t {
		borrow = ^digit&g[k] | ^(digit^g[k])&borrow
	}
	return ^borrow
}

func (g *goal) set(m mask, number int) {
	for k := 0; number != 0; k, number = k+1, number>>1 {
		g[k] |= m.when(number&1 != 0)
	}
}
