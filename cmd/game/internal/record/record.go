// Package record writes a profile folder: frames.csv, nodes.csv and tree.pprof.
// Start at [Create].
package record

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/ecs"
)

// Step is what one step cost.
type Step struct {
	Number   int
	Time     [ecs.Systems]time.Duration
	Thinking ai.Report
}

// Latest describes the step that a world has just taken.
func Latest(w *ecs.World) Step {
	stats := w.Stats()
	return Step{w.Now(), stats.Time, stats.Thinking}
}

// Total is what all the systems took.
func (s Step) Total() (total time.Duration) {
	for _, spent := range s.Time {
		total += spent
	}
	return total
}

// Milliseconds converts a duration.
func Milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// Folder is a profile folder being written.
type Folder struct {
	frames, nodes, pprof *os.File
	rows                 *bufio.Writer // Keeps its first error for Flush.
	row                  []byte
}

// Create opens all the files at once, so that a folder that cannot be written
// is found out before a long run.
func Create(dir string) (*Folder, error) {
	f := &Folder{}
	err := os.MkdirAll(dir, 0o777)
	create := func(name string) (file *os.File) {
		if err == nil {
			file, err = os.Create(filepath.Join(dir, name))
		}
		return file
	}
	if f.frames, f.nodes, f.pprof = create("frames.csv"), create("nodes.csv"), create("tree.pprof"); err != nil {
		f.frames.Close()
		f.nodes.Close()
		return nil, fmt.Errorf("cannot write the profile: %w", err)
	}
	f.rows = bufio.NewWriter(f.frames)
	f.rows.WriteString("step")
	for system := range ecs.Systems {
		fmt.Fprintf(f.rows, ",%v_ms", system)
	}
	f.rows.WriteString(",step_ms,ticked,deferred,max_wait_frames\n")
	return f, nil
}

// Add writes a row of frames.csv, without allocating.
func (f *Folder) Add(s Step) {
	row := strconv.AppendInt(f.row[:0], int64(s.Number), 10)
	for _, spent := range s.Time {
		row = strconv.AppendFloat(append(row, ','), Milliseconds(spent), 'f', 5, 64)
	}
	row = strconv.AppendFloat(append(row, ','), Milliseconds(s.Total()), 'f', 5, 64)
	for _, count := range [...]int{s.Thinking.Ticked, s.Thinking.Deferred, s.Thinking.MaxWait} {
		row = strconv.AppendInt(append(row, ','), int64(count), 10)
	}
	f.row = append(row, '\n')
	f.rows.Write(f.row)
}

// Close writes the trees' profiles and finishes the files.
func (f *Folder) Close(profiles []*profile.Profile) error {
	return errors.Join(
		f.rows.Flush(), f.frames.Close(),
		profile.WriteCSV(f.nodes, profiles...), f.nodes.Close(),
		profile.WritePprof(f.pprof, profiles...), f.pprof.Close(),
	)
}
