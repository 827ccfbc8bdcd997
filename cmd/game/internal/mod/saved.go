package mod

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/replay"
)

// Saved asks for a crowd from a file.
type Saved struct {
	Path string
	// Given reports whether the user gave a flag, which then has to agree with the file.
	Given func(flag string) bool
	// Tell hears of what did not fit the trees as they are now.
	Tell func(changes string)
}

func readFile(path string, read func(io.Reader) error) error {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		err = read(bufio.NewReader(file))
	}
	if err != nil {
		return fmt.Errorf("cannot load %s: %w", path, files.Cause(err))
	}
	return nil
}

// ReadRecording opens a file of --record.
func ReadRecording(path string) (recording *replay.Recording, err error) {
	err = readFile(path, func(r io.Reader) error {
		recording, err = replay.Read(r)
		return err
	})
	return recording, err
}

func load(world *ecs.World, crowd Crowd) error {
	saved := crowd.Saved
	err := readFile(saved.Path, func(r io.Reader) error {
		changes, err := world.Load(r)
		if !changes.IsEmpty() {
			saved.Tell(fmt.Sprintf("Not all of %s fits the trees as they are now:\n%v", saved.Path, changes))
		}
		return err
	})
	if err != nil {
		return err
	}
	isUnused := func(tree string) bool { return len(world.Trees.Entities(tree)) == 0 }
	for _, check := range []struct {
		flag   string
		agrees bool
	}{
		{"agents", crowd.Agents == world.Population.Count()},
		{"seed", crowd.World.Seed == world.Building.Seed},
		{"tree", !slices.ContainsFunc(crowd.Trees, isUnused)},
		{"level", world.Building.IsLevel},
	} {
		if saved.Given(check.flag) && !check.agrees {
			return fmt.Errorf("%s was not saved with that --%s, and a load goes on as it was; leave the flag out",
				saved.Path, check.flag)
		}
	}
	if saved.Given("slam-rate") {
		return world.Do(ecs.SetSlamRate(crowd.World.SlamRate))
	}
	return nil
}
