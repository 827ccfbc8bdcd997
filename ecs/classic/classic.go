// Package classic runs the article's example on the game's engine and world:
// one agent, some steps from a door that it wants open. Start at [New].
package classic

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
)

// How far the agent starts from its door in the article, and at most.
const DefaultSteps, MaxSteps = 3, 1000

const treeID = "Classic"

// Options set the scene.
type Options struct {
	Steps    int // From the door.
	Open     bool
	Language Language
}

// Story is the example, to be told a tick at a time.
type Story struct {
	World *ecs.World
	Agent ecs.Entity

	options Options
}

// New sets the scene, with the tree called Classic from the given assets.
func New(assets fs.FS, options Options) (*Story, error) {
	if options.Steps < 0 || options.Steps > MaxSteps {
		return nil, fmt.Errorf("the agent can start 0 to %d steps from the door, not %d", MaxSteps, options.Steps)
	}
	s := &Story{World: ecs.NewWorld(ecs.Config{Workers: 1}), options: options}
	if err := s.World.LoadTrees(assets); err != nil {
		return nil, err
	}
	hall, err := corridor(options.Steps)
	if err != nil {
		return nil, err
	}
	if err := s.World.Do(ecs.Enter{Level: hall}); err != nil {
		return nil, err
	}
	for agent := range s.World.Agents() {
		s.Agent = agent.Entity
	}
	if options.Open {
		return s, nil
	}
	return s, s.World.Do(ecs.SlamAll{})
}

// corridor is a hall with a door at its east end, and the agent some steps
// short of the tile in front of it.
func corridor(steps int) (*level.Level, error) {
	doorX := max(steps, 3) + 3
	width := doorX + 4
	cells := slices.Repeat([]floor.Cell{floor.Wall}, width*5)
	for x := 1; x < width-1; x++ {
		if x != doorX {
			cells[width+x], cells[2*width+x], cells[3*width+x] = floor.Floor, floor.Rug, floor.Floor
		}
	}
	cells[2*width+doorX], cells[width+1], cells[2*width-2] = floor.Doorway, floor.Plant, floor.Lamp
	plan, err := floor.NewPlan(width, cells)
	agent := level.Keeper{At: floor.Centre(doorX-1-steps, 2), Tree: treeID, Count: 1, Doors: []int{0}}
	return &level.Level{Plan: plan, Keepers: []level.Keeper{agent}}, err
}

// Line is what one leaf had to say.
type Line struct {
	Node int
	Text string
}

// Tick is what happened in one tick.
type Tick struct {
	Events []ai.Event
	Lines  []Line
	Done   bool // The root succeeded.
}

// Nodes is the agent's tree.
func (s *Story) Nodes() []ai.NodeInfo {
	group, _, _ := s.World.Trees.Find(s.Agent)
	return group.Crowd.Nodes()
}

// Tick ticks the tree once.
func (s *Story) Tick() (Tick, error) {
	group, index, _ := s.World.Trees.Find(s.Agent)
	group.Crowd.Watch(&ai.Watch{Follow: &index})
	before, _ := s.World.Inspect(s.Agent)
	err := s.World.Step()
	after, _ := s.World.Inspect(s.Agent)
	tick := Tick{Events: slices.Clone(group.Crowd.Events()), Done: after.Status == ai.Success}
	for _, event := range tick.Events {
		text := s.options.Language.narrate(s.Nodes()[event.Node].ID, event, after.Position != before.Position)
		if text != "" {
			tick.Lines = append(tick.Lines, Line{event.Node, text})
		}
	}
	return tick, err
}
