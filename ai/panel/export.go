package panel

import (
	"cmp"
	"runtime"
	"time"

	"github.com/porta/porta/ai/profile"
)

// recordedSteps are taken before an export, if no panel has been counting.
const recordedSteps = 120

// Export writes frames.csv, nodes.csv and tree.pprof into ExportDir.
func (p *Panel) Export() {
	switch {
	case runtime.GOOS == "js":
		p.Notices.Tell("A browser has no folder to export to; use the desktop game.")
	case p.Paused || p.Profiling && !p.wantsExport:
		p.Profiling = true // So that the files list the nodes, if only to say that there is no data.
		p.Sync()
		p.writeExport()
	default:
		p.wantsExport = true
		p.Notices.Tell("Recording two seconds of steps, then exporting…")
	}
}

func (p *Panel) exportWhenReady() {
	if _, steps := p.Summary(); p.wantsExport && steps >= recordedSteps {
		p.writeExport()
	}
}

func (p *Panel) writeExport() {
	p.wantsExport = false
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
