// Package ai is a behaviour-tree engine for crowds. It knows nothing of any
// particular game: an agent is a value of your own type.
//
// # Where to start
//
//   - Write leaves, each a function of one agent: [Condition], [Action].
//   - Give a leaf ports, state or a halt hook: [NewCondition], [NewAction],
//     [Input], [Output], [State]. Write a decorator: [NewDecorator].
//   - Put them in a tree: [Sequence], [Fallback], [SubTree] and the rest of
//     [Builtins], then [Compile]. Package btxml does the same from XML.
//   - Run it: [NewCrowd], [Crowd.Tick]. Swap it: [Crowd.Reload].
//   - Use several cores, or a time budget: [Scheduler].
//   - Look inside: [Crowd.Watch], [Crowd.Blackboard] and package profile.
//
// # The one rule
//
// A leaf writes only its own agent, and reads only what no other agent's leaf
// writes. A node runs for up to 64 agents before the next node runs for any,
// perhaps on several cores, so with a shared write Sequence(KeyIsFree, TakeKey)
// would give one key to all 64. Have the leaf note a wish on its agent, and
// settle the wishes after the tick. The order of agents then cannot matter.
//
// # How it works
//
// A [Node] is a plain definition. Compile checks it and resolves every port to
// a typed slot (compile.go). A crowd binds the result to columns that hold all
// its agents' state (machine.go) and ticks it a block of 64 agents at a time:
// a node takes the bit mask of the agents that reach it and returns the masks
// of those that succeeded and those still running (tick.go). Each built-in node
// is a few lines of mask arithmetic; sequence.go is the place to begin.
package ai
