package profile_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/internal/fakeclock"
	"github.com/porta/porta/ai/profile"
)

const us, ms = time.Microsecond, time.Millisecond

func fine() fakeclock.Clock    { return fakeclock.Clock{ReadCost: 40} }
func browser() fakeclock.Clock { return fakeclock.Clock{ReadCost: 250, Tick: 100 * us} }
func windows() fakeclock.Clock { return fakeclock.Clock{ReadCost: 10, Tick: ms} }

// busy is a machine that takes two thirds of the time away.
func busy(c fakeclock.Clock) fakeclock.Clock {
	c.Pause, c.Between = 6*ms, 3*ms
	return c
}

// A lab has leaves whose true cost is known, since they spend it on a fake clock.
type lab struct {
	clock fakeclock.Clock
	truth map[string]time.Duration
}

func newLab(c fakeclock.Clock) *lab { return &lab{c, map[string]time.Duration{}} }

func (l *lab) spend(id string, d time.Duration) {
	l.truth[id] += d
	l.clock.Spend(d)
}

// leaf succeeds, at a cost for each block that may depend on the block and the step.
func (l *lab) leaf(id string, cost func(block, step int) time.Duration) ai.Node {
	return ai.NewCondition(id, func(*ai.Setup) func(*int, ai.Turn) bool {
		return func(_ *int, t ai.Turn) bool {
			if t.Index()%64 == 0 {
				l.spend(id, cost(t.Index()/64, t.Step()))
			}
			return true
		}
	})
}

func (l *lab) steady(id string, cost time.Duration) ai.Node {
	return l.leaf(id, func(int, int) time.Duration { return cost })
}

// usual is three leaves with a half, three tenths and a fifth of a block's time.
func (l *lab) usual(block time.Duration) ai.Node {
	return ai.Sequence(l.steady("Least", block/5), ai.Sequence(l.steady("Most", block/2), l.steady("Middle", block*3/10)))
}

func (l *lab) run(t *testing.T, root ai.Node, agents, steps int) profile.Summary {
	crowd := ai.NewCrowd(numbers(t, root), ai.Options{Clock: &l.clock})
	crowd.Agents = make([]int, agents)
	p := profile.Of("Test", crowd)
	for range steps {
		must(t, crowd.Tick())
	}
	return profile.Summarize(p)
}

func (l *lab) trueTotal() (total time.Duration) {
	for _, d := range l.truth {
		total += d
	}
	return total
}

// wantTruth holds each node's share to within some points of its true one, and
// the sum to within a fifth of the true total.
func (l *lab) wantTruth(t *testing.T, s profile.Summary, points float64) {
	t.Helper()
	total := l.trueTotal()
	if ratio := float64(s.Thinking) / float64(total); !s.Enough || ratio < 0.8 || ratio > 1.2 {
		t.Errorf("the nodes add up to %v of a true %v; enough data: %v", s.Thinking, total, s.Enough)
	}
	for _, c := range s.Costs {
		got, want := 100*s.Share(c.Own), 100*float64(l.truth[c.Info().ID])/float64(total)
		if math.Abs(got-want) > points || want > 2*points && !c.Known {
			t.Errorf("%s has %.1f%% (known: %v), and truly %.1f%%", c.Path(), got, c.Known, want)
		}
	}
}

func TestEveryClockGivesTheTrueShares(t *testing.T) {
	for name, c := range map[string]fakeclock.Clock{
		"fine": fine(), "browser": browser(), "Windows": windows(),
		"busy": busy(fine()), "busy browser": busy(browser()), "busy Windows": busy(windows()),
	} {
		for seed := range uint64(3) {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				c.Seed = seed
				l := newLab(c)
				block := max(2*us, c.Tick/10) + time.Duration(seed)*170
				l.wantTruth(t, l.run(t, l.usual(block), 20*64, 5000), 5)
			})
		}
	}
}

func TestACoarseClockSaysWhenItHasSeenTooLittle(t *testing.T) {
	l := newLab(windows())
	s := l.run(t, l.usual(2*us), 20*64, 600)
	if s.Enough || s.Costliest()[0].Known {
		t.Errorf("%v of thinking was enough on a clock of 1 ms", l.trueTotal())
	}
}

func TestNoLoopPeriodHidesANode(t *testing.T) {
	for _, agents := range []int{1, 60, 61 * 64} {
		for _, period := range []int{2, 16, 60, 61, 64, 122, 600} {
			t.Run(fmt.Sprint(agents, " agents, period ", period), func(t *testing.T) {
				l := newLab(fine())
				due := ai.NewCondition("Due", func(*ai.Setup) func(*int, ai.Turn) bool {
					return func(_ *int, t ai.Turn) bool { return t.Step()%period == period-1 }
				})
				s := l.run(t, ai.Sequence(l.steady("Always", 2*us), due, l.steady("Rare", 5*us)), agents, 1200)
				rare := s.Costs[3]
				if ratio := float64(rare.Own) / float64(l.truth["Rare"]); !rare.Known || ratio < 0.85 || ratio > 1.15 {
					t.Errorf("got %v (known: %v), and it truly took %v", rare.Own, rare.Known, l.truth["Rare"])
				}
			})
		}
	}
}

func TestOnePauseIsChargedToNobody(t *testing.T) {
	for _, when := range []int{0, 1, 300} {
		l := newLab(fine())
		trivial := l.leaf("Trivial", func(block, step int) time.Duration {
			if block == 0 && step == when {
				l.clock.Spend(4 * ms)
			}
			return 10
		})
		s := l.run(t, ai.Sequence(trivial, l.usual(2*us)), 4*64, 600)
		if l.wantTruth(t, s, 2); s.Paused < 4*ms || s.Paused > 5*ms {
			t.Errorf("a pause in step %d is reported as %v", when, s.Paused)
		}
	}
}

func TestALeafThatIsSlowNowAndThenIsCharged(t *testing.T) {
	for name, c := range map[string]struct {
		clock         fakeclock.Clock
		blocks, every int
		slow, usual   time.Duration
	}{
		"in one block of many":  {fine(), 40, 100, 4 * ms, 200},
		"often, and not by far": {fine(), 40, 3, 100 * us, 200},
		"for a lone block":      {fine(), 1, 50, ms, 200},
		"and costliest anyway":  {fine(), 10, 100, 20 * ms, 20 * us},
		"on a busy machine":     {busy(fine()), 40, 20, ms, 200},
		"in a browser":          {browser(), 40, 40, 4 * ms, 200},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(c.clock)
			moody := l.leaf("Moody", func(block, step int) time.Duration {
				if step%c.every == c.every-1 && block == step/c.every*7%c.blocks {
					return c.slow
				}
				return c.usual
			})
			l.wantTruth(t, l.run(t, ai.Sequence(l.usual(50*c.clock.ReadCost), moody), c.blocks*64, 3000), 8)
		})
	}
}

func TestHaltHooksAndDecoratorsAreChargedForTheirOwnWork(t *testing.T) {
	l := newLab(fine())
	first := func(t ai.Turn) bool { return t.Index()%64 == 0 }
	walk := ai.NewAction("Walk", func(*ai.Setup) ai.ActionHooks[int] {
		return ai.ActionHooks[int]{
			Tick: func(*int, ai.Turn) ai.Status { return ai.Running },
			Halt: func(_ *int, t ai.Turn) {
				if first(t) {
					l.spend("Walk", 6*us)
				}
			},
		}
	})
	impatient := ai.NewDecorator("Impatient", func(*ai.Setup) ai.DecoratorHooks[int] {
		return ai.DecoratorHooks[int]{After: func(_ *int, t ai.Turn, child ai.Status) ai.Status {
			if first(t) {
				l.spend("Impatient", 2*us)
			}
			return ai.Status(t.Step() % 3)
		}}
	})
	l.wantTruth(t, l.run(t, impatient.Over(ai.Sequence(l.usual(2*us), walk)), 10*64, 1500), 3)
}

func TestReadingTheClockStaysWithinItsAllowance(t *testing.T) {
	for name, c := range map[string]fakeclock.Clock{"fine": fine(), "browser": browser()} {
		l := newLab(c)
		l.run(t, l.usual(25*c.ReadCost), 50*64, 2000)
		if added := float64(l.clock.True())/float64(l.trueTotal()) - 1; added > 0.06 {
			t.Errorf("%s: reading the clock added %.1f%%", name, 100*added)
		}
	}
}
