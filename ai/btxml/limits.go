package btxml

// Limits on one load: a file and its includes, or a folder. With [ai.MaxNodes]
// and [ai.MaxDepth], which apply to each tree, they bound the time and memory
// that any input can take. The largest public tree files are tens of kilobytes.
const (
	MaxBytes = 2 << 20
	MaxFiles = 512
	// MaxParts counts the nodes and ports of all trees, with their subtrees expanded.
	MaxParts = 250_000
	// MaxAttribute is the bytes in a name and its value. Editors' notes, whose
	// names start with an underscore, may be longer, and so may scripts.
	MaxAttribute = 1024
)
