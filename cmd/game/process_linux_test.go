package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/porta/porta/cmd/game/internal/sim"
	"github.com/porta/porta/cmd/game/internal/testenv"
)

func TestWithNoDisplayOneLinePointsToSim(t *testing.T) {
	if _, err := os.Stat("/dev/fb0"); err == nil {
		t.Skip("Ebitengine would draw on this machine's framebuffer")
	}
	out, err := process(t).CombinedOutput()
	if err == nil || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "game sim") {
		t.Errorf("%v: %s", err, out)
	}
}

// awaitSteps waits for rows in the frames.csv that is still being written.
func awaitSteps(t *testing.T, dir string) {
	testenv.Eventually(t, "some steps", func() bool {
		pending, _ := filepath.Glob(filepath.Join(dir, ".frames.csv.*"))
		return len(pending) == 1 && read(t, pending[0]) != ""
	})
}

func TestALongSimReloadsAndSurvivesCtrlC(t *testing.T) {
	modDir, logPath := t.TempDir(), filepath.Join(t.TempDir(), "log")
	log, err := os.Create(logPath)
	must(t, err)
	defer log.Close()
	var stdout bytes.Buffer
	cmd := process(t, "sim", "--json", "--agents", "3000", "--frames", "1000000000", "--profile", "out", "--mod", modDir)
	cmd.Stdout, cmd.Stderr = &stdout, log
	must(t, cmd.Start())
	frames := filepath.Join(cmd.Dir, "out", "frames.csv")
	awaitSteps(t, filepath.Dir(frames))

	write(t, "<root", modDir, "trees", "keeper.xml")
	testenv.Eventually(t, "the fault", func() bool { return strings.Contains(read(t, logPath), "keeper.xml:1:") })
	write(t, strings.Replace(statue, "Statue", "Keeper", 1), modDir, "saving")
	must(t, os.Rename(filepath.Join(modDir, "saving"), filepath.Join(modDir, "trees", "keeper.xml")))
	testenv.Eventually(t, "the reload", func() bool { return strings.Contains(read(t, logPath), "Reloaded") })

	must(t, os.Rename(modDir, filepath.Join(t.TempDir(), "old")))
	testenv.Eventually(t, "the loss of the folder", func() bool { return strings.Contains(read(t, logPath), "no mod folder") })
	write(t, "<root", modDir, "trees", "restored.xml")
	testenv.Eventually(t, "the new folder", func() bool { return strings.Contains(read(t, logPath), "restored.xml:1:") })

	must(t, cmd.Process.Signal(os.Interrupt))
	_ = cmd.Wait()
	var report sim.Report
	must(t, json.Unmarshal(stdout.Bytes(), &report))
	steps, _ := checkProfile(t, filepath.Dir(frames))
	if cmd.ProcessState.ExitCode() != 130 || !report.Interrupted || steps != report.Frames || report.Activity["hiding"] == 0 {
		t.Errorf("status %d, %d rows for %+v", cmd.ProcessState.ExitCode(), steps, report)
	}
}

// BenchmarkPeakMemory is the whole process of a sim of a million agents.
func BenchmarkPeakMemory(b *testing.B) {
	for b.Loop() {
		cmd := process(b, "sim", "--json", "--agents", "1000000", "--frames", "300")
		must(b, cmd.Run())
		b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6, "bytes/agent")
	}
}
