package profile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/files"
)

// MaxStages is the most parts that a step's time can be told in.
const MaxStages = 8

// Step is what one step of a game cost.
type Step struct {
	Number   int
	Time     [MaxStages]time.Duration // By stage. The game names them.
	Thinking ai.Report
}

// Total is what all the stages took.
func (s Step) Total() (total time.Duration) {
	for _, spent := range s.Time {
		total += spent
	}
	return total
}

// Milliseconds converts a duration.
func Milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// Folder is frames.csv, nodes.csv and tree.pprof, being written. Any that were
// there stay as they are until [Folder.Finish] has written all three whole.
type Folder struct {
	files  []*files.Pending
	stages int
	row    []byte
}

// CreateFolder opens all the files at once, so that a folder that cannot be written
// is found out before a long run. Defer [Folder.Discard].
func CreateFolder(dir string, stages []string) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("cannot write the profile: %w", err)
	}
	f := &Folder{stages: len(stages)}
	for _, name := range []string{"frames.csv", "nodes.csv", "tree.pprof"} {
		file, err := files.Create(filepath.Join(dir, name))
		if err != nil {
			f.Discard()
			return nil, err
		}
		f.files = append(f.files, file)
	}
	header := []string{"step"}
	for _, stage := range stages {
		header = append(header, AsText(stage+"_ms"))
	}
	header = append(header, "step_ms", "ticked", "deferred", "max_wait_frames", "asleep")
	_ = csv.NewWriter(f.files[0]).WriteAll([][]string{header}) // A pending file keeps its first error for Finish.
	return f, nil
}

// Add writes a row of frames.csv, without allocating.
func (f *Folder) Add(s Step) {
	row := strconv.AppendInt(f.row[:0], int64(s.Number), 10)
	for _, spent := range s.Time[:f.stages] {
		row = strconv.AppendFloat(append(row, ','), Milliseconds(spent), 'f', 5, 64)
	}
	row = strconv.AppendFloat(append(row, ','), Milliseconds(s.Total()), 'f', 5, 64)
	for _, count := range [...]int{s.Thinking.Ticked, s.Thinking.Deferred, s.Thinking.MaxWait, s.Thinking.Asleep} {
		row = strconv.AppendInt(append(row, ','), int64(count), 10)
	}
	f.row = append(row, '\n')
	f.files[0].Write(f.row)
}

// Finish writes the trees' profiles and puts the files in place.
func (f *Folder) Finish(profiles ...*Profile) error {
	if err := errors.Join(WriteCSV(f.files[1], profiles...), WritePprof(f.files[2], profiles...)); err != nil {
		return fmt.Errorf("cannot write the profile: %w", err)
	}
	return files.Commit(f.files...)
}

// Discard gives up the files, unless they have been finished.
func (f *Folder) Discard() {
	for _, file := range f.files {
		file.Discard()
	}
}
