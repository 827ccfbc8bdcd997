package panel

import (
	"fmt"
	"runtime/debug"

	"github.com/porta/porta/ai/panel/ui"
)

// gcPauses reads the collector's, and keeps its memory for the next time.
type gcPauses struct{ stats debug.GCStats }

func (g *gcPauses) String() string {
	debug.ReadGCStats(&g.stats)
	if len(g.stats.Pause) == 0 {
		return "none yet"
	}
	return fmt.Sprintf("%d, last %s", g.stats.NumGC, ui.Duration(g.stats.Pause[0]))
}
