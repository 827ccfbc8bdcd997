//go:build !js

package main

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/cmd/game/internal/sim"
	"github.com/porta/porta/ecs/replay"
)

// An endFile is written when a run ends. It is created before, so that a bad path costs no run.
type endFile struct {
	flag, path string
	write      func(io.Writer) error
	pending    *files.Pending
}

type endFiles []endFile

func (f *simFlags) createFiles(s *sim.Sim) (created endFiles, err error) {
	var recorder *replay.Recorder
	for _, file := range []endFile{
		{flag: "dump", path: f.dump, write: func(w io.Writer) error { s.Dump(w); return nil }},
		{flag: "save", path: f.save, write: s.World.Save},
		{flag: "record", path: f.record, write: func(w io.Writer) error { return recorder.Recording().Write(w) }},
	} {
		if file.path == "" {
			continue
		}
		for _, other := range created {
			if filepath.Clean(other.path) == filepath.Clean(file.path) {
				return created, fmt.Errorf("--%s and --%s would both write %s; give each a file of its own",
					other.flag, file.flag, file.path)
			}
		}
		file.pending, err = files.Create(file.path)
		if err != nil {
			return created, fmt.Errorf("--%s: %w", file.flag, err)
		}
		created = append(created, file)
	}
	if f.record != "" {
		recorder, err = replay.Record(s.World, 1)
	}
	return created, err
}

func (e endFiles) discard() {
	for _, file := range e {
		file.pending.Discard()
	}
}

func (e endFiles) finish() error {
	var written []*files.Pending
	for _, file := range e {
		if err := file.write(file.pending); err != nil {
			return fmt.Errorf("--%s: %w", file.flag, err)
		}
		written = append(written, file.pending)
	}
	return files.Commit(written...)
}
