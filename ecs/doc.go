// Package ecs is Porta's world: agents, doors, keys and a ghost in an arche ECS,
// and the step that moves them. It draws nothing, so the window, the headless run
// and the tests all run the same code.
//
// # Where to start
//
//   - Make a world and give it trees: [NewWorld], [World.LoadTrees].
//   - Change it with a [Command], such as [Spawn], [Enter], [SlamDoor] or [Use],
//     or with arche's own calls on [World.Arche].
//   - Run it: [World.Step], which calls each system in turn (step.go).
//   - Look at it: [World.AgentsIn], [World.WingsIn], [World.Inspect].
//   - Extend it: [AddComponent], [World.AddLeaves], [World.AddSystem].
//
// # Where things are
//
// This package only puts the parts together. Each subject has a folder:
//
//	btsys     runs trees on any arche world, and knows nothing of the rest
//	building  wings and doorways, over floor's plans and routes
//	door      doors, their index and the draught
//	agent     agents: their orders, leaves, moving and spawning
//	haunt     the ghost, keys and the night, which nothing above depends on
//
// All state is in components and resources (components.go), and [World.Hash] covers
// it. Whatever else a system keeps is an index, which it derives from those.
package ecs
