package ai

import (
	"errors"
	"math"
	"strconv"
	"time"
)

// Timers run on the crowd's step count. They round up to whole steps and fire
// on the agent's first tick at or after expiry, however many steps it missed.

// Sleep is a leaf that runs for d and then succeeds.
func Sleep(d time.Duration) Node {
	return leaf("Sleep", "Runs for that long, then succeeds.", func(s *Setup) rule {
		n, timer := s.node, newTimer(s, "msec", "How long, in milliseconds.")
		return func(f *frame, m mask) (success, running mask) {
			timer.start(f, n.fresh(f, m))
			success = timer.expired(f, m)
			return success, m &^ success
		}
	}).With("msec", msec(d))
}

// Delay waits for d and then runs its child.
func Delay(d time.Duration, child Node) Node {
	return decorator("Delay", "Waits, then runs the child.", child, func(s *Setup) rule {
		n, timer := s.node, newTimer(s, "delay_msec", "How long to wait, in milliseconds.")
		return func(f *frame, m mask) (success, running mask) {
			timer.start(f, n.fresh(f, m))
			due := timer.expired(f, m)
			success, running = n.children[0].tick(f, due)
			return success, running | m&^due
		}
	}).With("delay_msec", msec(d))
}

// Timeout halts its child and fails if it is still running after d. Zero sets no limit.
func Timeout(d time.Duration, child Node) Node {
	return decorator("Timeout", "Halts the child and fails if it runs for too long.", child, func(s *Setup) rule {
		n, timer := s.node, newTimer(s, "msec", "The limit, in milliseconds; 0 for none.")
		limitedAt := s.words(1)
		return func(f *frame, m mask) (success, running mask) {
			fresh, limited := n.fresh(f, m), &f.words[limitedAt]
			limited.assign(fresh, timer.start(f, fresh))
			late := timer.expired(f, m&*limited)
			n.children[0].halt(f, late)
			return n.children[0].tick(f, m&^late)
		}
	}).With("msec", msec(d))
}

// Cooldown runs its child, but fails without trying for d after each success.
func Cooldown(d time.Duration, child Node) Node {
	const doc = "Runs the child, but for a time after each success fails without trying."
	return decorator("Cooldown", doc, child, func(s *Setup) rule {
		n, timer := s.node, newTimer(s, "msec", "The pause after a success, in milliseconds.")
		coolingAt := s.words(1)
		return func(f *frame, m mask) (success, running mask) {
			cooling := &f.words[coolingAt]
			*cooling &^= timer.expired(f, m&*cooling)
			success, running = n.children[0].tick(f, m&^*cooling)
			*cooling |= timer.start(f, success&^running)
			return success, running
		}
	}).With("msec", msec(d))
}

func msec(d time.Duration) string {
	return strconv.FormatInt((d + time.Millisecond - 1).Milliseconds(), 10)
}

// Steps is how many steps a timer of some milliseconds lasts. It rounds up.
func Steps(msec, stepsPerSecond int) int {
	return int(min((int64(msec)*int64(stepsPerSecond)+999)/1000, math.MaxInt32))
}

type timer struct {
	length   In[int]
	deadline Var[uint32] // A step number, compared so that it may wrap around.
}

func newTimer(s *Setup, port, doc string) timer {
	t := timer{Input(s, port, doc, checkMsec), State[uint32](s)}
	if s.IsLive() {
		s.machine.deadlines = append(s.machine.deadlines, t.deadline.column)
	}
	return t
}

func checkMsec(msec int) error {
	if msec < 0 || msec > math.MaxInt32 {
		return errors.New("it must be 0 to 2147483647 milliseconds")
	}
	return nil
}

// start sets the timer for the agents of m and returns those for whom it is not zero.
func (tm *timer) start(f *frame, m mask) (set mask) {
	f.unsettled |= m
	for ; m != 0; m = m.rest() {
		t := f.turn(m)
		steps := Steps(tm.length.Get(t), f.machine.stepsPerSecond)
		*tm.deadline.Of(t) = uint32(f.machine.step) + uint32(steps)
		set |= m.lowest().when(steps > 0)
	}
	return set
}

// repeat sets the timer of each agent of m to the end of its current period. An agent that is
// not among those begun starts partway through its first, at random.
func (tm *timer) repeat(f *frame, m, begun mask) {
	f.unsettled |= m
	now := uint32(f.machine.step)
	for ; m != 0; m = m.rest() {
		t := f.turn(m)
		period, deadline := uint32(max(1, Steps(tm.length.Get(t), f.machine.stepsPerSecond))), tm.deadline.Of(t)
		if begun&m.lowest() == 0 {
			*deadline = now + 1 + uint32(t.Rand()*float64(period))
		} else {
			*deadline = now + period - (now-*deadline)%period
		}
	}
}

// expired is the agents of m whose time is up. The others wait for that.
func (tm *timer) expired(f *frame, m mask) (over mask) {
	now, deadlines := uint32(f.machine.step), tm.deadline.column.values[f.first:]
	for todo := m; todo != 0; todo = todo.rest() {
		over |= todo.lowest().when(int32(now-deadlines[todo.lane()]) >= 0)
	}
	for todo := (m &^ (over | f.restless)).when(f.machine.sleep.on); todo != 0; todo = todo.rest() {
		f.waitSteps(todo.lowest(), int(deadlines[todo.lane()]-now))
	}
	return over
}
