package scene

import (
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs/haunt"
)

// followTimeline keeps the screens and the camera true to the step on show,
// and gives the ghost back to the player when time runs on.
func (p *play) followTimeline() {
	if p.IsSeeking() {
		p.halted = false // The pause screen would hide what is being looked for.
	} else if !p.Paused {
		p.TakeOver()
	}
	if at := p.ghost().At; p.Paused && at != p.ghostWasAt && !p.Following && !p.goal.Visible().Contains(at) {
		p.goal.Centre = view.Tiles(at)
	}
	p.ghostWasAt = p.ghost().At
	if p.night().Outcome == haunt.Playing && p.WasRewound() {
		p.overFor, p.verdict = 0, ""
	}
	if p.WasRewound() && !p.toldOfRewind && !p.Past.IsRecording() && !p.IsSearching() {
		p.toldOfRewind = true
		p.Notices.Tell("A rewound run sets no best time. Unpause to take over from the step on show.")
	}
}
