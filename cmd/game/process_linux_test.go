package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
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
	modDir, logPath := filepath.Join(t.TempDir(), "parent", "mod"), filepath.Join(t.TempDir(), "log")
	must(t, os.MkdirAll(modDir, 0o777))
	log, err := os.Create(logPath)
	must(t, err)
	defer log.Close()
	var stdout bytes.Buffer
	cmd := process(t, "sim", "--json", "--agents", "3000", "--frames", "1000000000", "--profile", "out", "--mod",
		modDir)
	cmd.Stdout, cmd.Stderr = &stdout, log
	must(t, cmd.Start())
	frames := filepath.Join(cmd.Dir, "out", "frames.csv")
	awaitSteps(t, filepath.Dir(frames))

	write(t, "<root", modDir, "trees", "keeper.xml")
	testenv.Eventually(t, "the fault", func() bool { return strings.Contains(read(t, logPath), "keeper.xml:1:") })
	write(t, strings.Replace(statue, "Statue", "Keeper", 1), modDir, "saving")
	must(t, os.Rename(filepath.Join(modDir, "saving"), filepath.Join(modDir, "trees", "keeper.xml")))
	testenv.Eventually(t, "the reload", func() bool { return strings.Contains(read(t, logPath), "Reloaded") })

	write(t, `<root><include path="part.bt"/></root>`, modDir, "trees", "whole.xml")
	testenv.Eventually(t, "the missing include", func() bool {
		return strings.Contains(read(t, logPath), "whole.xml:1:")
	})
	write(t, "<root", modDir, "trees", "part.bt")
	testenv.Eventually(t, "the include", func() bool { return strings.Contains(read(t, logPath), "part.bt:1:") })

	must(t, os.RemoveAll(filepath.Dir(modDir)))
	testenv.Eventually(t, "the loss of the folder", func() bool {
		return strings.Contains(read(t, logPath), "no mod folder")
	})
	write(t, "<root", modDir, "trees", "restored.xml")
	testenv.Eventually(t, "the new folder", func() bool {
		return strings.Contains(read(t, logPath), "restored.xml:1:")
	})

	must(t, cmd.Process.Signal(os.Interrupt))
	_ = cmd.Wait()
	var report sim.Report
	must(t, json.Unmarshal(stdout.Bytes(), &report))
	steps, _ := checkProfile(t, filepath.Dir(frames))
	if cmd.ProcessState.ExitCode() != 130 || !report.Interrupted || steps != report.Frames ||
		report.Activity["hiding"] == 0 {
		t.Errorf("status %d, %d rows for %+v", cmd.ProcessState.ExitCode(), steps, report)
	}
}

func TestAHangUpOrAClosedPipeLeavesWholeFiles(t *testing.T) {
	hungUp := process(t, "sim", "--frames", "1000000000", "--profile", "out")
	must(t, hungUp.Start())
	awaitSteps(t, filepath.Join(hungUp.Dir, "out"))
	must(t, hungUp.Process.Signal(syscall.SIGHUP))

	reader, writer, err := os.Pipe()
	must(t, err)
	must(t, reader.Close())
	defer writer.Close()
	unheard := process(t, "sim", "--frames", "20", "--profile", "out")
	unheard.Stdout = writer
	must(t, unheard.Start())

	for _, cmd := range []*exec.Cmd{hungUp, unheard} {
		err := cmd.Wait()
		if steps, _ := checkProfile(t, filepath.Join(cmd.Dir, "out")); err == nil || steps == 0 {
			t.Errorf("%v ended with %v, and %d steps", cmd.Args[1:], err, steps)
		}
	}
}

func TestAFullDiskIsAFailure(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	must(t, err)
	defer full.Close()
	for _, args := range []string{
		"classic", "check testdata/groot2-saved", "nodes", "sim --frames 1", "sim --frames 1 --json",
	} {
		var stderr strings.Builder
		if status := run(strings.Fields(args), full, &stderr); status != 1 ||
			!strings.Contains(stderr.String(), "no space") {
			t.Errorf("%s: status %d: %s", args, status, &stderr)
		}
	}
	for _, flag := range []string{"--cpuprofile", "--memprofile"} {
		if _, stderr, status := game("sim", "--frames", "1", flag, "/dev/full"); status != 1 ||
			!strings.Contains(stderr, "no space") {
			t.Errorf("%s: status %d: %s", flag, status, stderr)
		}
	}
}

func TestAPipeIsRefusedAndADanglingLinkIsNamed(t *testing.T) {
	for _, name := range []string{"levels/8-shed.txt", "trees/mine.xml", "levels", "trees"} {
		for kind, create := range map[string]func(path string) error{
			"pipe": func(path string) error { return syscall.Mkfifo(path, 0o666) },
			"link": func(path string) error { return os.Symlink("nowhere", path) },
		} {
			path := filepath.Join(t.TempDir(), "mod", name)
			must(t, os.MkdirAll(filepath.Dir(path), 0o777))
			must(t, create(path))
			stdout, stderr, status := game("check", "--strict", strings.TrimSuffix(path, name))
			if status != 1 || !strings.Contains(stdout+stderr, name) {
				t.Errorf("a %s at %s: status %d: %s%s", kind, name, status, stdout, stderr)
			}
		}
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
