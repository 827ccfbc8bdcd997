package sound

import (
	"github.com/porta/porta/cmd/game/internal/sound/mix"
	"github.com/porta/porta/cmd/game/internal/sound/synth"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

// More steps than this between two frames are a jump in time. Fast-forward takes fewer.
const longestFrame = ecs.StepsPerSecond

// A listener finds what is to be heard, from the steps that the world notes
// and from how it differs from the last frame. The zero value is ready.
type listener struct {
	world *ecs.World // Nil if the last frame was not heard.
	// What happened from step from, and before step now, is new.
	from, now int
	ear       ear
	chorus    chorus

	doors  doorListener
	agents agentListener
	haunt  hauntListener
}

// forget makes the next frame a fresh start.
func (l *listener) forget() { l.world = nil }

// listen returns at most one cue of each kind. They are good until the next call.
func (l *listener) listen(world *ecs.World, camera view.Camera) []mix.Cue {
	if camera.Zoom <= 0 || camera.Viewport.W <= 0 || camera.Viewport.H <= 0 {
		l.forget()
		return nil
	}
	steps := world.Now() - l.now
	isFresh := world != l.world || steps < 0 || steps > longestFrame
	l.world, l.now, l.ear = world, world.Now(), ear{camera}

	l.doors.listen(l)
	l.agents.listen(l)
	l.haunt.listen(l)
	cues := l.chorus.take()

	if isFresh {
		l.from = l.now + 1 // Commands that set the scene, such as to slam every door, bear the step to come.
		return nil
	}
	l.from = max(l.from, l.now)
	return cues
}

func (l *listener) isNew(step int) bool { return l.from <= step && step < l.now }

// hear notes a sound at a place.
func (l *listener) hear(kind synth.Kind, at floor.Point) {
	pan, gain := l.ear.place(at)
	l.chorus.add(mix.Cue{Kind: kind, Pan: pan, Gain: gain})
}

// announce notes a sound that is heard wherever the camera is.
func (l *listener) announce(kind synth.Kind) { l.chorus.add(mix.Cue{Kind: kind, Gain: 1}) }
