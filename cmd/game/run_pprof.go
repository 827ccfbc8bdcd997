//go:build !js

package main

import (
	"fmt"
	"runtime"
	"runtime/pprof"

	"github.com/porta/porta/ai/files"
)

// goProfiles are Go's own. Either may be nil.
type goProfiles struct{ cpu, memory *files.Pending }

func startGoProfiles(cpuPath, memoryPath string) (p goProfiles, err error) {
	if memoryPath != "" {
		p.memory, err = files.Create(memoryPath)
		if err != nil {
			return p, fmt.Errorf("--memprofile: %w", err)
		}
	}
	if cpuPath != "" {
		p.cpu, err = files.Create(cpuPath)
		if err != nil {
			return p, fmt.Errorf("--cpuprofile: %w", err)
		}
		err = pprof.StartCPUProfile(p.cpu)
	}
	return p, err
}

func (p goProfiles) finish() error {
	var written []*files.Pending
	if p.cpu != nil {
		pprof.StopCPUProfile()
		written = append(written, p.cpu)
	}
	if p.memory != nil {
		runtime.GC()                         // The heap profile is as of the last collection.
		_ = pprof.WriteHeapProfile(p.memory) // The file keeps the error for Commit.
		written = append(written, p.memory)
	}
	return files.Commit(written...)
}

func (p goProfiles) discard() {
	if p.cpu != nil {
		pprof.StopCPUProfile()
		p.cpu.Discard()
	}
	if p.memory != nil {
		p.memory.Discard()
	}
}
