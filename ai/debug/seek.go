package debug

import (
	"math"
	"slices"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/profile"
)

// travelTime is the most that a frame gives to a seek. One at 10,000 agents fits, so no step on the way is drawn.
const travelTime = 100 * time.Millisecond

// travel is a seek or a search that is under way.
type travel struct {
	seeking, aimed bool
	goal           int
	search         *search
	found          *Found
}

func (d *Debugger) take(step func() error) error {
	if d.Past == nil {
		return step()
	}
	return d.Past.StepWith(step)
}

// Seek pauses the game and sends it to a step, or the nearest that the Past has. [Debugger.Advance] gets it
// there, over several frames if need be. The steps on the way set off no breakpoint, and are not profiled.
func (d *Debugger) Seek(step int) {
	if d.Past == nil {
		return
	}
	oldest, newest := d.Past.Span()
	d.Paused, step = true, min(max(step, oldest), newest)
	if step != d.Goal() || d.search != nil {
		d.hit, d.search = nil, nil
		d.setGoal(step)
	}
}

func (d *Debugger) setGoal(step int) { d.seeking, d.aimed, d.goal = true, false, step }

// watchAgain repeats the last step of a paused game.
func (d *Debugger) watchAgain() {
	if d.Past == nil || !d.Paused || d.seeking {
		return
	}
	if oldest, _ := d.Past.Span(); oldest < d.Past.Now() {
		d.setGoal(d.Past.Now())
	}
}

// IsSeeking reports whether the game is on its way to another step, and so is at one that nobody asked for.
func (d *Debugger) IsSeeking() bool { return d.seeking }

// Goal is the step that the game is at or is going to. In a search, it is where that began. There must be a Past.
func (d *Debugger) Goal() int {
	switch {
	case d.search != nil:
		return d.search.origin
	case d.seeking:
		return d.goal
	}
	return d.Past.Now()
}

// Travel gives a seek or a search its share of a frame. [Debugger.Advance] calls it.
func (d *Debugger) Travel() error { return d.travelFor(travelTime) }

// FinishSeek gets to the goal now, and gives up a search. Call it before changing the game.
func (d *Debugger) FinishSeek() error {
	if d.search != nil {
		d.Seek(d.search.origin)
	}
	return d.travelFor(math.MaxInt64)
}

func (d *Debugger) travelFor(limit time.Duration) (err error) {
	if !d.seeking {
		return nil
	}
	d.followTrees()
	d.eachProfile((*profile.Profile).Suspend)
	var counts map[*Tree][]ai.NodeStats
	for began := d.Clock.Now(); d.seeking && err == nil && d.Clock.Now()-began < limit; {
		counts, err = d.travelOn()
	}
	d.eachProfile((*profile.Profile).Resume)
	if err != nil {
		d.seeking, d.search = false, nil
	}
	d.Sync()
	d.showCounts(counts)
	return err
}

func (d *Debugger) eachProfile(do func(*profile.Profile)) {
	for _, t := range d.trees {
		if t.whole != nil {
			do(t.whole)
			do(t.shown)
			do(t.next)
		}
	}
}

// travelOn does the next thing. If that is the last step of a seek, it returns what the nodes did in it.
func (d *Debugger) travelOn() (counts map[*Tree][]ai.NodeStats, err error) {
	switch {
	case !d.aimed:
		d.aimed, err = true, d.Past.Aim(d.goal)
		d.watchOnly(nil, nil, d.search == nil) // To mark only the last step would wake everyone in it.
		if d.search != nil {
			d.search.beginStretch(d)
		}
	case d.search != nil:
		err = d.search.goOn(d)
	case d.Past.Left() > 1:
		err = d.Past.Approach()
	default:
		return d.arrive()
	}
	return nil, err
}

// watchOnly has the crowds observe less than the user asks for, and none of the user's breakpoints.
func (d *Debugger) watchOnly(in *Inspection, breakpoints map[string]map[NodeKey]Breakpoint, marks bool) {
	if !slices.EqualFunc(d.trees, d.target.Groups(), (*Tree).isOf) {
		d.eachProfile((*profile.Profile).Resume)
		d.followTrees()
		d.eachProfile((*profile.Profile).Suspend)
	}
	if in != nil {
		in.relocate(d.target)
	}
	for _, t := range d.trees {
		t.aim(in, breakpoints[t.Name], nil, marks)
	}
}

// arrive takes the last step, and watches it.
func (d *Debugger) arrive() (counts map[*Tree][]ai.NodeStats, err error) {
	d.watchOnly(d.inspection, nil, true)
	meters := map[*Tree]*ai.Meter{}
	for _, t := range d.trees {
		meters[t] = t.Crowd.Measure()
	}
	stepped := d.Past.Left() > 0 // The oldest step is only a snapshot.
	err = d.Past.Approach()
	counts = map[*Tree][]ai.NodeStats{}
	for t, meter := range meters {
		counts[t], _ = meter.Counts(nil)
		meter.Close()
	}
	d.seeking = false
	d.noteMarks(stepped)
	if in := d.inspection; in != nil {
		hit := in.shown.Hit
		in.recordAfterSeek(d, stepped)
		if hit == d.hit {
			in.shown.Hit = hit
		}
	}
	return counts, err
}

// showCounts has the figures for one step be of the step on show.
func (d *Debugger) showCounts(counts map[*Tree][]ai.NodeStats) {
	if counts == nil || !d.Profiling {
		return
	}
	d.ranking.refresh(d.trees)
	for _, t := range d.trees {
		if len(counts[t]) == len(t.Nodes) {
			t.Latest = counts[t]
		}
	}
}
