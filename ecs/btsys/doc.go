// Package btsys runs behaviour trees on any arche world. An entity that has a
// [Tree] component thinks.
//
// # Where to start
//
//   - Choose the component that leaves are handed. Its first field is the entity;
//     [Agent] is the least that will do. Make the system: [New].
//   - Let leaves read and write other components of their entity: [System.Access].
//     Let them read other entities: [System.Observe].
//   - Give it leaves and trees: [System.AddLeaves], [System.Load], [System.Set].
//   - Give an entity a tree: [System.Give], or write what [System.Tree] returns.
//   - Let scripts see a component: [System.Expose].
//     Set and read keys: [System.SetKey], [System.KeyOf], [System.Shared].
//   - Let entities sleep while nothing changes: [ai.Node.Steady], [System.Wake].
//   - Each frame: [System.Update].
//
// Create, remove and change entities with arche's ordinary calls, between updates.
// Tree state follows its entity from table to table. Running actions are halted when
// the entity is removed, loses its Tree or gets another. A listener of the
// game's own goes on hearing events. Set it before [New]: arche has room for one, so
// from a later SetListener until the next update, removed entities are not halted.
//
// # What a leaf may do
//
// Leaves run side by side. Each may write its own entity's components and read
// snapshots, and must not query or change the arche world. To affect another entity,
// note the intent on your own, and let a system of yours carry it out afterwards.
//
// # How it works
//
// Each tree has one [ai.Crowd], whose storage (group.go) is a list of entities.
// Where 64 of them lie side by side in arche, leaves work on arche's own memory (blocks.go).
// Events keep the lists right (members.go).
package btsys
