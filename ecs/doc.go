// Package ecs is Porta's world: agents, doors and a ghost in an arche ECS, and
// the step that moves them. It draws nothing, so the window, the headless run
// and the tests all run the same code.
//
// # Where to start
//
//   - Make a world and give it trees: [NewWorld], [World.LoadTrees].
//   - Change it, always through a [Command]: [Spawn], [Enter], [SlamDoor], [Use].
//   - Run it: [World.Step], which calls each system in turn (step.go).
//   - Look at it: [World.AgentsIn], [World.WingsIn], [World.Inspect].
//   - Extend it: [AddComponent], [World.AddLeaves], [World.AddSystem].
//
// # One step
//
//	commands → think → move → doors → rules
//
// Think ticks each agent's behaviour tree. A leaf writes only its own agent: it
// gives it an [Order], or a wish. Move carries orders out and gathers wishes.
// Doors and rules grant the wishes in a fixed order. So neither the order of
// agents nor the number of workers matters, and a seed and a list of commands
// decide a run.
package ecs
