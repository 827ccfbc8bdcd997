// Package sound is what the player hears. Start at [Open], and call [Sound.Hear] once a frame.
//
// A listener reads the world around the camera, and never writes it. Package mix
// plays what the listener finds, from the clips of package synth, to the device.
package sound

import (
	"github.com/porta/porta/cmd/game/internal/sound/mix"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
)

// Sound is the game's sound. Use it from one goroutine. The zero value has no device.
type Sound struct {
	listener listener

	connected <-chan connection // Gives one if there is a device, when it is ready.
	connection
}

// A connection is a mixer that a device is playing.
type connection struct {
	mixer *mix.Mixer
	stop  func()
}

// Open looks for a device without waiting for it. With none, the game is silent.
func Open() Sound { return Sound{connected: connect(openDevice)} }

// Hear plays what has happened in view since the last frame, at a volume from 0 to 1. What
// happened at 0 is not made up for later, nor is whatever a jump in time has passed over.
func (s *Sound) Hear(world *ecs.World, camera view.Camera, volume float64) {
	if !s.isConnected() {
		return
	}
	if volume == 0 {
		s.listener.forget()
		s.mixer.SetLevels(0, false)
		return
	}
	s.mixer.SetLevels(volume, world.Haunt.Night().Outcome != haunt.Lost)
	for _, cue := range s.listener.listen(world, camera) {
		s.mixer.Play(cue)
	}
}

func (s *Sound) isConnected() bool {
	select {
	case s.connection = <-s.connected:
	default:
	}
	return s.mixer != nil
}

// Close ends the sound.
func (s *Sound) Close() {
	if s.isConnected() {
		s.stop()
	}
	s.connected, s.connection = nil, connection{}
}
