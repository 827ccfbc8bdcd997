package debug

// A search goes back through the past a stretch at a time, from one snapshot to the next.
type search struct {
	origin, start int // Where the game was, and where this stretch begins.
	best          Found

	// It is either of a node,
	breakpoints map[string]map[NodeKey]Breakpoint
	anyone      bool
	culprit     *Inspection
	// or of something about the inspected agent.
	read func(*Inspection) string
	last string
}

// Found is how a search ended.
type Found struct {
	// OK is false if it has not happened in all the Past. The game is then back where it was.
	OK   bool
	Step int
	// Was and Is are a value before and after it changed.
	Was, Is string
}

// Found is how the latest search ended, or nil until it has.
func (d *Debugger) Found() *Found { return d.found }

// IsSearching reports whether a search is under way. A [Debugger.Seek] ends it.
func (d *Debugger) IsSearching() bool { return d.search != nil }

// FindNode pauses the game and sends it to the latest step before this one that would have set off a breakpoint.
// The agent that did so becomes the inspected one.
func (d *Debugger) FindNode(t *Tree, node int, b Breakpoint) {
	d.find(&search{breakpoints: map[string]map[NodeKey]Breakpoint{t.Name: {t.keys[node]: b}}, anyone: !b.OnlyInspected})
}

// FindKey is [Debugger.FindNode] for a change to a key of the inspected agent's blackboard.
func (d *Debugger) FindKey(key string) {
	d.find(&search{read: func(in *Inspection) string {
		for _, entry := range in.group.Crowd.Blackboard(in.index) {
			if entry.Key == key {
				return Text(entry.Value)
			}
		}
		return "unset"
	}})
}

// FindFact is [Debugger.FindNode] for a change to one of the inspected agent's facts.
func (d *Debugger) FindFact(name string) {
	d.find(&search{read: func(in *Inspection) string {
		for _, fact := range d.describe(in.Agent).Facts {
			if fact.Name == name {
				return fact.Value
			}
		}
		return "unset"
	}})
}

func (d *Debugger) find(s *search) {
	if d.Past == nil {
		return
	}
	s.origin = d.Goal()
	d.Paused, d.found, d.search = true, nil, s
	s.lookBefore(d, s.origin-1)
}

// lookBefore begins the stretch that ends with a step, or gives up.
func (s *search) lookBefore(d *Debugger, step int) {
	if oldest, _ := d.Past.Span(); step <= oldest {
		d.search, d.found = nil, &Found{}
		d.setGoal(s.origin)
		return
	}
	d.setGoal(step)
}

func (s *search) beginStretch(d *Debugger) {
	s.start, s.last = d.Past.Now(), s.value(d)
}

func (s *search) value(d *Debugger) string {
	if s.read == nil || d.inspection == nil {
		return ""
	}
	d.inspection.relocate(d.target)
	if d.inspection.Gone {
		return "unset"
	}
	return s.read(d.inspection)
}

// goOn looks at one more step, or ends the stretch.
func (s *search) goOn(d *Debugger) error {
	if d.Past.Left() == 0 {
		s.endStretch(d)
		return nil
	}
	if s.read == nil {
		d.watchOnly(d.inspection, s.breakpoints, false)
	}
	err := d.Past.Approach()
	if value := s.value(d); value != s.last {
		s.best = Found{OK: true, Step: d.Past.Now(), Was: s.last, Is: value}
		s.last = value
	}
	for _, t := range d.trees {
		if hit, ok := t.Crowd.Hit(); ok && len(t.watch) > 0 {
			s.best, s.culprit = Found{OK: true, Step: d.Past.Now()}, nil
			if s.anyone && hit.Agent >= 0 {
				s.culprit = d.newInspection(d.target.AgentAt(t.Group, hit.Agent))
			}
		}
	}
	return err
}

func (s *search) endStretch(d *Debugger) {
	if oldest, _ := d.Past.Span(); !s.best.OK || s.best.Step < oldest {
		s.best = Found{}
		s.lookBefore(d, s.start)
		return
	}
	d.search, d.found, d.hit = nil, &s.best, nil
	d.setGoal(s.best.Step)
	if s.culprit != nil {
		d.inspection = s.culprit
	}
}
