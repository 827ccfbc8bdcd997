package scene

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/porta/porta/cmd/game/internal/progress"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
)

func (s *stage) seekBy(frame func(), step int) {
	s.Seek(step)
	for frame(); s.IsSeeking(); {
		frame()
	}
	frame()
}

func repeatFrames(frame func(), times int) {
	for range times {
		frame()
	}
}

// An unusedStore holds no progress. To write to it panics.
type unusedStore struct{ progress.Store }

func (unusedStore) Read() ([]byte, error) { return nil, fs.ErrNotExist }

func openLodge(t *testing.T) (*player, *play) {
	p := newPlayer()
	must(t, p.start(t))
	var err error
	p.progress, err = progress.Open(unusedStore{})
	must(t, err)
	p.next = Level("lodge")
	p.frame()
	return p, p.scene.(*play)
}

func TestALevelKeepsItsFutureUntilItIsUnpaused(t *testing.T) {
	p, level := openLodge(t)
	repeatFrames(p.frame, 10)
	level.do(ecs.Steer{X: 1}) // No key is held, so the level would steer otherwise.
	for range 30 {
		level.TakeStep()
	}
	_, end := level.Past.Span()
	level.seekBy(p.frame, end-10)
	if _, newest := level.Past.Span(); newest != end || level.ghost().Heading.X != 1 {
		t.Errorf("paused, the future ends at %d of %d", newest, end)
	}
	level.Paused = false
	if p.frame(); level.Past.IsPast() || level.ghost().Heading.X != 0 {
		t.Error("the player has not taken over")
	}
}

func TestARewoundWinLosesItsDialogAndSetsNoBestTime(t *testing.T) {
	p, level := openLodge(t)
	repeatFrames(p.frame, 20)
	level.seekBy(p.frame, 10)
	level.Paused = false
	level.do(ecs.SlamAll{})
	repeatFrames(p.frame, 60)
	if _, has := p.progress.Best("", level.level.Name); has || !strings.Contains(level.dialog.text, "sets no best time") {
		t.Errorf("the dialog says %q", level.dialog.text)
	}
	if level.seekBy(p.frame, 5); level.night().Outcome != haunt.Playing || level.dialog.title != "" {
		t.Errorf("before the win, the dialog is %q", level.dialog.title)
	}
}

func TestAWaveIsRewoundAndStopsWhenThePlayerTakesOver(t *testing.T) {
	s, frame := openCrowd(t, 2000, 0)
	repeatFrames(frame, 5)
	s.slamAll(false)
	repeatFrames(frame, 40)
	now, hash := s.World.Now(), s.World.Hash()
	s.seekBy(frame, 2)
	if s.seekBy(frame, now); s.World.Hash() != hash {
		t.Error("the wave did not come back")
	}
	s.seekBy(frame, 2)
	s.TakeOver()
	s.Paused = false
	repeatFrames(frame, 60)
	if step, slammed := s.Past.NextChange(0); slammed {
		t.Errorf("the wave went on at step %d", step)
	}
}

func TestEveryZoomDrawsARewoundCrowd(t *testing.T) {
	s, frame := openCrowd(t, 5000, ecs.DefaultSlamRate)
	frame()
	s.Select(s.World.Trees.Entities(ecs.DefaultTree)[0])
	for _, zoom := range []float64{30, 5, 1} {
		s.goal.Zoom, s.camera.Zoom, s.steered, s.Paused = zoom, zoom, true, false
		repeatFrames(frame, 40)
		if s.seekBy(frame, 3); s.World.Now() != 3 || s.Inspection().Shown().Events == nil {
			t.Errorf("zoom %v: at step %d, with %+v", zoom, s.World.Now(), s.Inspection().Shown())
		}
	}
}
