// Package sound is what the player hears. Start at [Open], and call [Sound.Hear] once a frame.
//
// A listener reads the world around the camera, and never writes it. Package mix
// plays what the listener finds, from the clips of package synth, to the device.
package sound

import (
	"testing"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/cmd/game/internal/sound/mix"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
)

// Sound is the game's sound. Use it from one goroutine. The zero value has no device and remembers nothing.
type Sound struct {
	store    edit.Store
	settings settings
	listener listener

	connected <-chan connection // Gives one if there is a device, when it is ready.
	connection
}

// A connection is a mixer that a device is playing.
type connection struct {
	mixer *mix.Mixer
	stop  func()
}

// Open reads the player's settings, and looks for a device without waiting for it. The
// result can always be used; the error is something to tell the player. A test gets no device.
func Open(store edit.Store) (Sound, error) {
	if testing.Testing() {
		return open(store, nil)
	}
	return open(store, connect(openDevice))
}

func open(store edit.Store, connected <-chan connection) (s Sound, err error) {
	s = Sound{store: store, connected: connected}
	s.settings, err = readSettings(store)
	return s, err
}

// Hear plays what has happened in view since the last frame. isRunning is false while the
// game is paused or seeking, which is silent. So is whatever a jump in time has passed over.
func (s *Sound) Hear(world *ecs.World, camera view.Camera, isRunning bool) {
	if !s.isConnected() {
		return
	}
	if !isRunning || s.Muted() {
		s.listener.forget()
		s.mixer.SetLevels(0, false)
		return
	}
	s.mixer.SetLevels(s.Volume(), world.Haunt.Night().Outcome != haunt.Lost)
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

// Muted reports whether the player has turned the sound off.
func (s *Sound) Muted() bool { return s.settings.Muted }

// SetMuted turns the sound off or on, whatever the error, which says why that will not be remembered.
func (s *Sound) SetMuted(muted bool) error {
	s.settings.Muted = muted
	return s.save()
}

// Volume is from 0 to 1. Muting leaves it as it is.
func (s *Sound) Volume() float64 { return float64(s.settings.percent()) / 100 }

// SetVolume is to Volume as SetMuted is to Muted. It takes the nearest hundredth from 0 to 1.
func (s *Sound) SetVolume(volume float64) error {
	percent := min(max(int(100*volume+0.5), 0), 100)
	if percent == s.settings.percent() {
		return nil // A slider that is held asks in every frame.
	}
	s.settings.Volume = &percent
	return s.save()
}

func (s *Sound) save() error {
	if s.store == nil {
		return nil
	}
	return writeSettings(s.store, s.settings)
}

// Close ends the sound.
func (s *Sound) Close() {
	if s.isConnected() {
		s.stop()
	}
	s.connected, s.connection = nil, connection{}
}
