// Package script is BehaviorTree.CPP's scripting language, compiled to work on a
// block of 64 agents at a time. It knows nothing of trees: names come from a [Scope].
//
// Text becomes tokens (scan.go) and then expressions (parse.go). Compiling checks
// each expression's type and makes it a closure over its operands (compile*.go).
// A closure works out a value for each agent of a [Mask], so the cost of interpreting
// is shared among them, and a condition is a few passes of bit operations.
// Values stay where the game keeps them, in their own Go types (memory*.go).
//
// Functions that make hot closures are marked go:noinline: when Go inlines a function it
// copies its closures, and then inlines nothing into the copies.
package script

// The language has no loops or calls, so these bound all that a script can cost.
const (
	// MaxBytes limits a script's text.
	MaxBytes = 4096
	// MaxDepth limits how deeply its expressions nest.
	MaxDepth = 64
	// MaxText limits the bytes in a text that a script makes.
	MaxText = 1024
)
