package debug

import (
	"fmt"

	"github.com/cespare/xxhash/v2"

	"github.com/porta/porta/ai"
)

// NodeKey stands for a node's path, so that it outlasts a reload.
type NodeKey uint64

// KeysOf gives each node of a tree its key.
func KeysOf(nodes []ai.NodeInfo) []NodeKey {
	keys := make([]NodeKey, len(nodes))
	for i, n := range nodes {
		twins := map[string]int{}
		for _, child := range n.Children {
			name := nodes[child].Label()
			twins[name]++
			keys[child] = NodeKey(xxhash.Sum64String(fmt.Sprint(keys[i], name, twins[name])))
		}
	}
	return keys
}

// SameNodes reports whether two lists of nodes are of one compiled tree.
func SameNodes(a, b []ai.NodeInfo) bool { return len(a) == len(b) && len(a) > 0 && &a[0] == &b[0] }
