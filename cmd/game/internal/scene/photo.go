package scene

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/cmd/game/internal/session"
)

// The last steps before a photo are taken one a frame, so that the HUD has real
// frames to report. The rest are not worth drawing.
const pacedSteps = 20

// A photo is a screenshot after an exact number of steps.
type photo struct {
	path      string
	stepsLeft int
	settled   bool // The scene has had an update since the last step.
	taken     bool
	err       error
}

func newPhoto(path string, steps int) (*photo, error) {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("cannot save the screenshot: %w", err)
	}
	return &photo{path: path, stepsLeft: steps}, nil
}

func (p *photo) advance(s *session.Session) {
	p.settled = p.stepsLeft == 0
	for first := true; p.stepsLeft > 0 && (first || p.stepsLeft > pacedSteps); first = false {
		s.TakeStep()
		p.stepsLeft--
	}
}

func (p *photo) take(screen *ebiten.Image) {
	if !p.settled || p.taken {
		return
	}
	pixels := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(pixels.Pix)
	var file bytes.Buffer
	p.taken, p.err = true, png.Encode(&file, pixels)
	if p.err == nil {
		p.err = files.Write(p.path, file.Bytes())
	}
}

// end is what Update returns to close the window.
func (p *photo) end() error {
	if p.err != nil {
		return fmt.Errorf("cannot save the screenshot: %w", p.err)
	}
	return ebiten.Termination
}
