// Package replay records a run of the door world, and plays it again exactly.
// Start at [Record], or at [Read] and [Recording.Start].
package replay

import (
	"bytes"
	"maps"
	"slices"
	"strconv"

	"github.com/porta/porta/ecs"
)

// Recording is a run: its start, its commands, and hashes to check it by.
// It does not hold what a game changes through arche, other than from a system.
type Recording struct {
	// First and Last are the world's count of steps at the start and at the end.
	First, Last int

	trees     ecs.Reload
	start     []byte // A saved world.
	commands  []given
	hashEvery int
	hashes    []uint64 // After each hashEvery steps.
	finalHash uint64
}

type given struct {
	step    int // The one that it came before.
	command ecs.Command
}

// Recorder follows a world through its commands, steps and restored snapshots.
type Recorder struct {
	world      *ecs.World
	run        Recording
	firstGiven int
}

// Record starts to record a world, which must not be loaded afterwards, nor restored to an earlier time.
// It takes a hash after every so many steps, each of which costs about as much as a few steps.
func Record(w *ecs.World, hashEvery int) (*Recorder, error) {
	var start bytes.Buffer
	if err := w.Save(&start); err != nil {
		return nil, err
	}
	run := Recording{First: w.Trees.Steps(), trees: w.Sources(), start: start.Bytes(), hashEvery: max(1, hashEvery)}
	return follow(w, run), nil
}

// Continue records on, in a world that has been loaded from a save of the run's end.
// It returns nil if the world or its trees are not just as they were then.
func (r *Recording) Continue(w *ecs.World) *Recorder {
	trees := r.trees
	for _, g := range r.commands {
		if reload, ok := g.command.(ecs.Reload); ok {
			trees = reload
		}
	}
	if hashOf(w) != r.finalHash || w.Trees.Steps() != r.Last || !maps.Equal(trees, w.Sources()) {
		return nil
	}
	run := *r
	run.commands, run.hashes = slices.Clone(r.commands), slices.Clone(r.hashes)
	return follow(w, run)
}

func follow(w *ecs.World, run Recording) *Recorder {
	r := &Recorder{w, run, w.CommandsGiven() - len(run.commands)}
	w.OnCommand(r.noteCommand)
	w.OnStep(r.noteStep)
	return r
}

func (r *Recorder) noteCommand(c ecs.Command) {
	r.run.commands = put(r.run.commands, r.world.CommandsGiven()-1-r.firstGiven, given{r.world.Due(), c})
}

func (r *Recorder) noteStep() {
	if taken := r.world.Trees.Steps() - r.run.First; taken%r.run.hashEvery == 0 {
		r.run.hashes = put(r.run.hashes, taken/r.run.hashEvery-1, hashOf(r.world))
	}
}

// put keeps what follows an index, since a rewound world may be wound on again without a step.
func put[T any](list []T, index int, item T) []T {
	if index == len(list) {
		return append(list, item)
	}
	if index >= 0 && index < len(list) {
		list[index] = item
	}
	return list
}

func hashOf(w *ecs.World) uint64 {
	hash, _ := strconv.ParseUint(w.Hash(), 16, 64) // It is always sixteen such digits.
	return hash
}

// Recording is the run up to where the world is now.
func (r *Recorder) Recording() *Recording {
	run := r.run
	run.Last, run.finalHash = max(run.First, r.world.Trees.Steps()), hashOf(r.world)
	run.commands = firstOf(run.commands, r.world.CommandsGiven()-r.firstGiven)
	run.hashes = firstOf(run.hashes, (run.Last-run.First)/run.hashEvery)
	return &run
}

func firstOf[T any](list []T, count int) []T {
	return append([]T(nil), list[:min(max(count, 0), len(list))]...)
}
