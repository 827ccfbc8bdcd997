package scene

import (
	"fmt"

	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/ecs/replay"
)

// record starts to record the stage's world, after an earlier recording if there is one and it fits.
func (s *stage) record(earlier *replay.Recording, hashEvery int) (err error) {
	if earlier != nil {
		if s.recorder = earlier.Continue(s.World); s.recorder != nil {
			return nil
		}
	}
	s.recorder, err = replay.Record(s.World, hashEvery)
	return err
}

// checkRecordPath finds a bad path before there is a run to lose.
func checkRecordPath(path string) error {
	if path == "" {
		return nil
	}
	file, err := files.Create(path)
	if err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	file.Discard()
	return nil
}

// leave stores what the scene has to keep. It comes before the next scene opens, which may read that.
func (a *app) leave() error {
	s := a.scene.base()
	if leaver, ok := a.scene.(interface{ leave() }); ok {
		leaver.leave()
	}
	if a.Record == "" || s.recorder == nil {
		return nil
	}
	s.Settle()
	if err := save.ToFile(a.Record, s.recorder.Recording().Write); err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	return nil
}
