package sim

import (
	"fmt"
	"io"
	"slices"
)

// Notices prints each message once, and only so many in all: a fault that recurs
// every step, for other agents each time, is not worth more lines.
type Notices struct {
	Out  io.Writer
	told []string
}

func (n *Notices) tell(text string) {
	const most = 20
	if len(n.told) < most && !slices.Contains(n.told, text) {
		n.told = append(n.told, text)
		fmt.Fprintln(n.Out, text)
	}
}
