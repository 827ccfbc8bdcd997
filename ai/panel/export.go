package panel

import (
	"cmp"
	"runtime"
	"time"

	"github.com/porta/porta/ai/profile"
)

// An exporter writes a profile folder, once there is something to put in it.
type exporter struct{ waiting bool }

// recordedSteps are taken before an export, if no panel has been counting.
const recordedSteps = 120

// Export writes frames.csv, nodes.csv and tree.pprof into ExportDir.
func (p *Panel) Export() {
	switch {
	case runtime.GOOS == "js":
		p.Notices.Tell("A browser has no folder to export to; use the desktop game.")
	case p.Paused || p.Profiling && !p.exporter.waiting:
		p.Profiling = true // So that the files list the nodes, if only to say that there is no data.
		p.Sync()
		p.exporter.write(p)
	default:
		p.exporter.waiting = true
		p.Notices.Tell("Recording two seconds of steps, then exporting…")
	}
}

func (e *exporter) update(p *Panel) {
	if _, steps := p.Summary(); e.waiting && steps >= recordedSteps {
		e.write(p)
	}
}

func (e *exporter) write(p *Panel) {
	e.waiting = false
	dir, note := cmp.Or(p.ExportDir, time.Now().Format("porta-profile-20060102-150405")), ""
	if summary, _ := p.Summary(); !summary.Enough {
		note = ". There is " + profile.TooLittleData + " for times; let it run with a panel open."
	}
	if err := p.Debugger.Export(dir); err != nil {
		p.Notices.Tell(err.Error())
	} else {
		p.Notices.Tell("Wrote frames.csv, nodes.csv and tree.pprof in " + dir + note)
	}
}
