package ai

import (
	"fmt"
	"strings"
)

// Changes tells what of a save did not fit the trees and types as they are now.
type Changes struct {
	// Fresh is what is new or has changed, and starts as for a new agent. Dropped is what is no longer there.
	Fresh, Dropped []string
	// Restarted is the agents that were running in such a node. They start again from the root, unhalted.
	Restarted []int
	// Nodes has, for each node of the saved tree, its index now, or -1; see [Setup.Index].
	Nodes []int
}

// IsEmpty reports whether all goes on just as it was saved.
func (c Changes) IsEmpty() bool { return len(c.Fresh)+len(c.Dropped)+len(c.Restarted) == 0 }

// String is a sentence for a person, or "" if nothing has changed.
func (c Changes) String() string {
	var parts []string
	list := func(items []string, what string) {
		const most = 8
		if more := len(items) - most; more > 0 {
			items = append(items[:most:most], fmt.Sprintf("and %d more", more))
		}
		if len(items) > 0 {
			parts = append(parts, what+strings.Join(items, ", "))
		}
	}
	list(c.Fresh, "starting afresh: ")
	list(c.Dropped, "dropped: ")
	if len(c.Restarted) > 0 {
		parts = append(parts, fmt.Sprint("agents that start again from the root: ", len(c.Restarted)))
	}
	return strings.Join(parts, "; ")
}
