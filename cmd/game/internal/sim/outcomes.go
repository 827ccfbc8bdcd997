package sim

import (
	"github.com/mlange-42/arche/generic"

	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/agent"
)

// Outcome is how well some agents kept the doors that they mind.
type Outcome struct {
	// OpenShare is the mean share of those doors that were open.
	OpenShare float64 `json:"open_share"`
	Reopen    Reopen  `json:"reopen_ms"`
}

// TreeOutcome is that of one tree's agents. Where trees mind the same doors they
// share the credit for those; DoorsOpened tells who did the work.
type TreeOutcome struct {
	Agents      int `json:"agents"`
	DoorsOpened int `json:"doors_opened"`
	Outcome
}

// outcomes follows every door through a run in which none is added or removed.
type outcomes struct {
	world *ecs.World
	doors *generic.Filter2[ecs.Door, ecs.Open]
	all   *minders
	trees []*minders
	steps int
	// openedBefore is by the run that was loaded, if any.
	openedBefore int

	// By doorway.
	shutAt  []int // The step, or stillOpen.
	openers []ecs.Entity
}

const stillOpen = -1

// minders is some agents, and what has happened to their doors.
type minders struct {
	tree                  string
	agents, doors, opened int
	minds                 []bool // By doorway.
	openSteps             int64  // Summed over doors.
	waits                 waits
}

func newOutcomes(world *ecs.World) *outcomes {
	doorways := world.Building.End()
	o := &outcomes{
		world: world, doors: generic.NewFilter2[ecs.Door, ecs.Open](), all: &minders{minds: make([]bool, doorways)},
		openedBefore: world.Stats().DoorsOpened, shutAt: make([]int, doorways), openers: make([]ecs.Entity, doorways),
	}
	var minded []ecs.Door
	for _, group := range world.Trees.Groups() {
		m := &minders{tree: group.Name, minds: make([]bool, doorways)}
		o.trees = append(o.trees, m)
		for _, e := range world.Trees.Entities(group.Name) {
			minded = world.AppendMinded(minded[:0], world.Population.Get(e))
			m.add(minded)
			o.all.add(minded)
		}
	}
	query := o.doors.Query(world.Arche())
	for query.Next() {
		if d, open := query.Get(); open.IsOpen {
			o.shutAt[d.Doorway()] = stillOpen
		} else {
			o.shutAt[d.Doorway()] = max(0, int(open.Since))
		}
	}
	return o
}

func (m *minders) add(minded []ecs.Door) {
	m.agents++
	for _, d := range minded {
		if !m.minds[d.Doorway()] {
			m.minds[d.Doorway()] = true
			m.doors++
		}
	}
}

func (o *outcomes) addStep() {
	now := o.world.Now() - 1
	o.steps++
	// Of several who push a door at once, the lowest entity has the credit.
	for request := range o.world.Requests {
		opener := &o.openers[request.Door.Doorway()]
		if request.Intents&agent.ToOpen != 0 && (opener.IsZero() || request.Agent.ID() < opener.ID()) {
			*opener = request.Agent
		}
	}
	query := o.doors.Query(o.world.Arche())
	for query.Next() {
		d, open := query.Get()
		doorway := int(d.Doorway())
		if int(open.Since) == now {
			o.noteSwing(doorway, open.IsOpen, now)
		}
		if open.IsOpen {
			o.all.noteOpen(doorway)
			for _, m := range o.trees {
				m.noteOpen(doorway)
			}
		}
	}
	for request := range o.world.Requests {
		o.openers[request.Door.Doorway()] = ecs.Entity{}
	}
}

func (m *minders) noteOpen(doorway int) {
	if m.minds[doorway] {
		m.openSteps++
	}
}

// noteSwing allows for a door that was opened and slammed again within the step.
func (o *outcomes) noteSwing(doorway int, isOpen bool, now int) {
	if shutAt := o.shutAt[doorway]; shutAt != stillOpen {
		opener, _, _ := o.world.Trees.Find(o.openers[doorway])
		o.each(func(m *minders) {
			if m.minds[doorway] {
				m.waits.add(now-shutAt, true)
			}
			if m.tree == opener.Name {
				m.opened++
			}
		})
	}
	o.shutAt[doorway] = now
	if isOpen {
		o.shutAt[doorway] = stillOpen
	}
}

func (o *outcomes) each(do func(*minders)) {
	do(o.all)
	for _, m := range o.trees {
		do(m)
	}
}

// finish counts the doors that are still shut, and gives the results.
func (o *outcomes) finish() (all Outcome, byTree map[string]TreeOutcome) {
	for doorway, shutAt := range o.shutAt {
		o.each(func(m *minders) {
			if shutAt != stillOpen && m.minds[doorway] {
				m.waits.add(o.world.Now()-shutAt, false)
			}
		})
	}
	outcome := func(m *minders) Outcome {
		return Outcome{float64(m.openSteps) / float64(max(1, int64(m.doors)*int64(o.steps))), m.waits.percentiles()}
	}
	byTree = map[string]TreeOutcome{}
	for _, m := range o.trees {
		byTree[m.tree] = TreeOutcome{m.agents, m.opened, outcome(m)}
	}
	return outcome(o.all), byTree
}
