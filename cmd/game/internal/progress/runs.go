package progress

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/ecs/replay"
)

// Runs keeps, for each level, the night that the player left unfinished and the replay of the best time.
type Runs struct{ Store edit.Store }

// Night is a level that was left while it was being played.
type Night struct {
	Level     []byte `cbor:"level"` // The text of its file at the time.
	World     []byte `cbor:"world"`
	Recording []byte `cbor:"recording"`
	Rewound   bool   `cbor:"rewound"`
}

const nightKind = "night"

func runPath(folder, mods, level string) string {
	return folder + "/" + url.QueryEscape(key(mods, level)) + ".porta"
}

// read returns no data for a file that is not there.
func (r Runs) read(path string) ([]byte, error) {
	data, err := fs.ReadFile(r.Store, path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// Leave keeps a night, in place of any before. Nil keeps none.
func (r Runs) Leave(mods, level string, night *Night) error {
	var file bytes.Buffer
	path := runPath("left", mods, level)
	if night != nil {
		if err := save.Write(&file, nightKind, &save.Encoder{}, night); err != nil {
			return err
		}
	} else if !r.has(path) {
		return nil
	}
	if err := r.Store.Write(path, file.Bytes()); err != nil {
		return fmt.Errorf("the night could not be kept for later: %w", err)
	}
	return nil
}

func (r Runs) has(path string) bool {
	info, err := fs.Stat(r.Store, path)
	return err == nil && info.Size() > 0
}

// HasLeft and HasBest report whether there is such a run.
func (r Runs) HasLeft(mods, level string) bool { return r.has(runPath("left", mods, level)) }
func (r Runs) HasBest(mods, level string) bool { return r.has(runPath("best", mods, level)) }

// Left is the night that was kept, or nil.
func (r Runs) Left(mods, level string) (night *Night, err error) {
	path := runPath("left", mods, level)
	data, err := r.read(path)
	if len(data) > 0 {
		_, err = save.Read(bytes.NewReader(data), nightKind, &night)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.Store.Locate(path), err)
	}
	return night, nil
}

// SetAside copies a night that cannot be resumed to where no other will replace it, and tells where.
func (r Runs) SetAside(mods, level string) (place string, err error) {
	data, err := r.read(runPath("left", mods, level))
	if err != nil {
		return "", err
	}
	aside := runPath("aside", mods, fmt.Sprintf("%s-%.4x", level, sha256.Sum256(data)))
	return r.Store.Locate(aside), r.Store.Write(aside, data)
}

// KeepBest keeps the replay of a best time.
func (r Runs) KeepBest(mods, level string, run *replay.Recording) error {
	var file bytes.Buffer
	err := run.Write(&file)
	if err == nil {
		err = r.Store.Write(runPath("best", mods, level), file.Bytes())
	}
	if err != nil {
		return fmt.Errorf("the replay could not be kept: %w", err)
	}
	return nil
}

// Best is the replay that was kept.
func (r Runs) Best(mods, level string) (run *replay.Recording, err error) {
	path := runPath("best", mods, level)
	data, err := r.read(path)
	if err == nil {
		run, err = replay.Read(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", r.Store.Locate(path), err)
	}
	return run, nil
}
