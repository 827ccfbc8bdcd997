package debug

import (
	"cmp"
	"runtime"
	"time"

	"github.com/porta/porta/cmd/game/internal/session"
)

// An exporter writes a profile folder on request.
type exporter struct {
	dir       string
	stepsLeft int // Of a recording that is to be exported.
}

func (e *exporter) request(s *session.Session, watching bool, tell func(string)) {
	switch {
	case runtime.GOOS == "js":
		tell("A browser has no folder to export to; use the desktop game.")
	case s.Paused || watching && e.stepsLeft == 0:
		e.write(s, tell)
	default: // Nodes are only counted while watched, so there is nothing to write yet.
		e.stepsLeft = windowSteps
		tell("Recording two seconds of steps, then exporting…")
	}
}

func (e *exporter) afterStep(s *session.Session, tell func(string)) {
	if e.stepsLeft == 1 {
		e.write(s, tell)
	}
	e.stepsLeft = max(0, e.stepsLeft-1)
}

func (e *exporter) write(s *session.Session, tell func(string)) {
	note := ". Nodes are counted only while a panel is open, so they are all zero."
	for _, p := range s.World.Profiles() {
		if p.Total[0].Calls > 0 {
			note = ""
		}
	}
	dir := cmp.Or(e.dir, time.Now().Format("porta-profile-20060102-150405"))
	if err := s.Export(dir); err != nil {
		tell(err.Error())
	} else {
		tell("Wrote frames.csv, nodes.csv and tree.pprof in " + dir + note)
	}
}
