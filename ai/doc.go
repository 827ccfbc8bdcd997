// Package ai is a behaviour-tree engine for crowds. It knows nothing of any
// particular game: an agent is a value of your own type.
//
// # Where to start
//
//   - Write leaves, each a function of one agent: [Condition], [Action].
//   - Give a leaf ports, state or a halt hook: [NewCondition], [NewAction],
//     [Input], [Output], [State]. Write a decorator or a control: [NewDecorator], [NewComposite].
//   - Let trees compute with your data: [Script], [Field], [Enum], [Key], [Crowd.SetKey].
//     Let agents talk: [Shared].
//   - Put them in a tree: [Sequence], [Fallback], [SubTree] and the rest of
//     [Builtins], then [Compile]. Package btxml does the same from XML.
//   - Run it: [NewCrowd], [Crowd.Tick]. Swap it: [Crowd.Reload].
//   - Let agents sleep while nothing changes: [Node.Steady], [Shared.Announce], [Crowd.Wake].
//   - Save it, or roll it back: [Crowd.Save], [Crowd.Load], [Crowd.Snapshot], [Crowd.Restore].
//   - Use several cores, or a time budget: [Scheduler].
//   - Look inside: [Crowd.Watch], [Crowd.Blackboard], and packages profile, debug and panel.
//   - Keep agents somewhere other than a slice: [Storage]. Package ecs/btsys does so for arche.
//
// # The one rule
//
// A leaf writes only its own agent, and reads only what no other agent's leaf
// writes. A node runs for up to 64 agents before the next node runs for any,
// perhaps on several cores, so with a shared write Sequence(KeyIsFree, TakeKey)
// would give one key to all 64. Have the leaf note its intent on its agent, and
// settle the intents after the tick. The order of agents then cannot matter.
//
// # How it works
//
// A file's name starts with its part of the engine:
//
//	node     a [Node] is a plain definition, and each built-in one a few lines of mask arithmetic
//	compile  checks a definition, and resolves every port to a typed slot
//	run      binds the result to columns that hold all agents' state, and ticks it
//	data     the fields and keys that a game declares; shared has what groups have in common
//	sleep    spares the ticks that could change nothing
//	state    copies and saves all that a crowd remembers, and carries it over an edit of the tree
//	trace    counts, times and watches nodes, only while someone asks
//
// A crowd is ticked a block of 64 agents at a time. A node takes the bit mask of the
// agents that reach it, and returns the masks of those that succeeded and those still
// running. Begin with run_tick.go, and then node_sequence.go.
package ai
