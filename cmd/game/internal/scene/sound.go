package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// hear plays what the frame's steps have done.
func (s *stage) hear() {
	volume := float64(s.app.settings.Volume()) / 100
	if s.app.settings.Muted() || s.Paused || s.IsSeeking() {
		volume = 0
	}
	s.app.sound.Hear(s.World, s.camera, volume)
}

// muteOnM works in every scene.
func (s *stage) muteOnM(f *ui.Frame) {
	if !f.Pressed(ebiten.KeyM) {
		return
	}
	settings := &s.app.settings
	s.Notices.Tell(soundLabel(!settings.Muted()))
	s.setSound(!settings.Muted(), settings.Volume())
}

func soundLabel(muted bool) string {
	if muted {
		return "Sound: off (M)"
	}
	return "Sound: on (M)"
}

// soundControls fills a row with the switch and the volume.
func (s *stage) soundControls(f *ui.Frame, row paint.Rect) {
	const percentAStop = 10
	muted, volume := s.app.settings.Muted(), s.app.settings.Volume()
	if f.Button(soundLabel(muted), row.CutLeft(112)) {
		s.setSound(!muted, volume)
	}
	row.CutLeft(8)
	if stop := f.Slider(row.Inset(0, 3), volume/percentAStop, 100/percentAStop); stop != volume/percentAStop {
		s.setSound(false, stop*percentAStop)
	}
}

func (s *stage) setSound(muted bool, volume int) {
	if err := s.app.settings.SetSound(muted, volume); err != nil {
		s.Notices.Tell(err.Error())
	}
}
