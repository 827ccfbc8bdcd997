package scene

import (
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/cmd/game/internal/sound"
)

// openSound leaves a screenshot with no device. The error is something to tell the player.
func (a *app) openSound() (err error) {
	if a.photo == nil {
		a.sound, err = sound.Open(edit.UserStore("porta/settings"))
	}
	return err
}

// hear plays what the frame's steps have done.
func (s *stage) hear() { s.app.sound.Hear(s.World, s.camera, !s.Paused && !s.IsSeeking()) }
