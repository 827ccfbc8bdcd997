package btsys

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
)

// Changes tells what of a save did not fit the trees and types as they are now.
type Changes struct {
	// Trees has those of each tree that entities were running. [System.Entities] tells who the agents are.
	Trees map[string]ai.Changes
	// Types has the fields, resources and shared keys.
	Types ai.Changes
}

// IsEmpty reports whether all goes on just as it was saved.
func (c Changes) IsEmpty() bool { return c.String() == "" }

// String has a line for a person about each part that has changed.
func (c Changes) String() string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(c.Trees)) {
		if !c.Trees[name].IsEmpty() {
			lines = append(lines, fmt.Sprintf("in the tree %s, %v", name, c.Trees[name]))
		}
	}
	if !c.Types.IsEmpty() {
		lines = append(lines, c.Types.String())
	}
	return strings.Join(lines, "\n")
}
