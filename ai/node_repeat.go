package ai

import (
	"errors"
	"math"
	"strconv"
)

// Forever, given to [Repeat] or [RetryUntilSuccessful], sets no limit.
const Forever = -1

// Repeat runs its child until it has succeeded cycles times, or fails.
func Repeat(cycles int, child Node) Node {
	const doc = "Runs the child until it has succeeded that many times. Fails if it fails."
	return decorator("Repeat", doc, child, loop("num_cycles", Success)).With("num_cycles", strconv.Itoa(cycles))
}

// RetryUntilSuccessful runs its child until it succeeds, or has failed attempts times.
func RetryUntilSuccessful(attempts int, child Node) Node {
	const doc = "Runs the child until it succeeds. Fails once it has failed that many times."
	return decorator("RetryUntilSuccessful", doc, child, loop("num_attempts", Failure)).
		With("num_attempts", strconv.Itoa(attempts))
}

func checkLoopLimit(limit int) error {
	if limit < Forever || limit > math.MaxInt32 {
		return errors.New("it must be 0 to 2147483647, or -1 for no limit")
	}
	return nil
}

// loop runs the child again each time it gives goOn. A child that starts and
// finishes in one tick waits for the next, so no loop can hang a step.
//
//go:noinline
func loop(port string, goOn Status) func(*Setup) rule {
	return func(s *Setup) rule {
		n, laps := s.node, State[uint32](s)
		limit := Input(s, port, "How many times; -1 for no limit.", checkLoopLimit)
		spent := func(f *frame, m mask) (over mask) {
			for ; m != 0; m = m.rest() {
				t := f.turn(m)
				over |= m.lowest().when(limit.Get(t) != Forever && int(*laps.Of(t)) >= limit.Get(t))
			}
			return over
		}
		return func(f *frame, m mask) (success, running mask) {
			child := n.children[0]
			for fresh := n.fresh(f, m); fresh != 0; fresh = fresh.rest() {
				*laps.Of(f.turn(fresh)) = 0
			}
			through, skipped := spent(f, m), mask(0)
			child.halt(f, through) // The limit may have dropped under a running child.
			for going := m &^ through; going != 0; {
				fresh := child.fresh(f, going)
				succeeded, unfinished, passedOver := child.tickApart(f, going)
				skipped |= passedOver
				going = gave(goOn, going&^passedOver, succeeded, unfinished)
				for lapped := going; lapped != 0; lapped = lapped.rest() {
					*laps.Of(f.turn(lapped))++
				}
				n.refresh(f, going) // The child may have changed the limit.
				through |= spent(f, going)
				running |= unfinished | going&fresh&^through
				going &^= through | fresh
			}
			return conclude(goOn, m, through|skipped, through, running)
		}
	}
}
