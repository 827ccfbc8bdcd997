// Package cause marks the two compile faults that the XML loader may excuse.
package cause

// NoKind is a Node with no definition. The loader leaves one wherever it has
// already reported a fault, so that the compiler goes on to find the others.
type NoKind struct{}

func (NoKind) Error() string { return "not a node" }

// Unwritten is a key of the root scope that is read and never written. It is no
// fault in a tree that is meant to be called, whose caller gives the key.
type Unwritten struct{ Key string }

func (u Unwritten) Error() string { return u.Key + " is never written" }
