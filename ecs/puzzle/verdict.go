package puzzle

import (
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs"
)

// Verdict is how a run stands.
type Verdict struct {
	Outcome Outcome
	Score   Score    // So far.
	Failure *Failure // Nil unless the outcome is Failed.
}

// Failure is what went wrong, and where to look.
type Failure struct {
	Breach
	Seed uint64
	// Step is World.Now once the rule has been broken. For a door, the trouble began at ShutAt.
	Step int
	// Clue is a step at which the node that Message blames failed or held her up, or 0.
	Clue int
	// Message is for someone new to behaviour trees.
	Message string
}

func (f *Failure) String() string {
	return fmt.Sprintf("Seed %d, at %s (step %d): %s", f.Seed, moment(f.Step), f.Step, f.Message)
}

// Outcome is that of [Run.Verdict], for asking at every step.
func (r *Run) Outcome() Outcome { return r.tally().Outcome }

// Verdict can be asked for at any step, and no longer changes once there is an outcome.
func (r *Run) Verdict() Verdict {
	tally := r.tally()
	score := Score{Open: 100, Nodes: nodesUsed(r.keepers.Nodes()), Calls: int(tally.Calls)}
	v := Verdict{Outcome: tally.Outcome, Score: score}
	if tally.Steps > 0 {
		v.Score.Open = int(100 * tally.Open / int64(tally.Steps*len(r.minded)))
	}
	if tally.Outcome == Failed {
		v.Failure = &Failure{
			Breach: tally.Breach, Seed: r.Seed, Step: tally.Steps, Clue: tally.clue(), Message: r.explain(tally),
		}
	}
	return v
}

// justNow is how many steps back a failed action is the best clue. A tree that is stuck goes round in fewer.
const justNow = 10

func (t *Tally) hasJustFailed() bool {
	return t.Breach.Cause == DoorStayedShut && t.FailedAt > 0 && t.Steps-t.FailedAt < justNow
}

func (t *Tally) clue() (step int) {
	switch {
	case t.hasJustFailed():
		return t.FailedAt
	case t.Breach.wasDelayed():
		return t.Breach.ShutAt + 1
	}
	return 0
}

func (r *Run) explain(tally *Tally) string {
	rules, b := r.Puzzle.Rules, tally.Breach
	switch b.Cause {
	case DoorStayedShut:
		how := "shut"
		if b.Locked {
			how = "locked"
		}
		clue := "The keeper who minds it " + b.doing()
		if tally.hasJustFailed() {
			clue = tally.FailedAction + " failed a moment ago"
		} else if b.wasDelayed() {
			const late = "When it shut, the keeper was busy with %s, and nothing broke that off: she came no nearer for %s"
			clue = fmt.Sprintf(late, b.Delay.BusyWith, moment(b.Delay.Steps))
		}
		return fmt.Sprintf("%s was %s at %s, and nobody opened it within %s. %s.",
			r.doorName(b.Door), how, moment(b.ShutAt), seconds(rules.Patience), clue)
	case AwayTooLong:
		return fmt.Sprintf("A keeper has been away from home for more than %s in all. %s.",
			seconds(rules.Away), b.whyAway())
	case OverAllowance:
		return fmt.Sprintf("The keepers have used up their %s node calls. "+
			"The profiler shows which nodes are called most.", count(rules.Allowance))
	}
	return "The puzzle is at fault, and not your tree. The ghost's tree went wrong: " + b.Detail
}

// wasDelayed reports whether the keeper is on her way too late, because of what she was doing before.
func (b Breach) wasDelayed() bool {
	return b.Status == ai.Running && b.Delay.BusyWith != "" && b.Delay.Steps >= ecs.StepsPerSecond
}

func (b Breach) whyAway() string {
	if b.Away.Needless == 0 {
		return "She " + b.doing()
	}
	return fmt.Sprintf("She made %s, and set off on %d when no door was shut",
		english.Plural(b.Away.Trips, "trip", ""), b.Away.Needless)
}

func (b Breach) doing() string {
	switch b.Status {
	case ai.Running:
		return "was busy with " + b.Detail
	case ai.Success:
		return "thought that all was well: her tree ended in success"
	}
	return "had nothing to do: her tree ended in failure"
}

func (r *Run) doorName(d ecs.Door) string {
	if letter := r.Letter(d); letter != "" {
		return "Door " + letter
	}
	index, _ := r.Building.Wings[0].Index(d.Doorway())
	x, y := r.Puzzle.Plan.Doors[index].At.Cell()
	return fmt.Sprintf("The door in row %d, column %d", y+1, x+1)
}

func moment(step int) string { return fmt.Sprintf("%.1f s", float64(step)/ecs.StepsPerSecond) }
func seconds(n int) string   { return english.Plural(n, "second", "") }
func count(n int) string     { return humanize.Comma(int64(n)) }
