package main

import (
	"bufio"
	"fmt"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/porta/porta/cmd/game/internal/testenv"
)

// A display is an Xvfb of the test's own.
type display struct {
	t     *testing.T
	name  string
	scale float64
}

func newDisplay(t *testing.T, scale float64) display {
	xvfb := exec.Command(testenv.Need(t, "Xvfb"), "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
		fmt.Sprintf("%.0fx%.0fx24", 1280*scale, 720*scale))
	announcement, err := xvfb.StdoutPipe()
	must(t, err)
	must(t, xvfb.Start())
	t.Cleanup(func() {
		_ = xvfb.Process.Signal(syscall.SIGTERM)
		_ = xvfb.Wait()
	})
	number, err := bufio.NewReader(announcement).ReadString('\n')
	must(t, err)
	d := display{t, ":" + strings.TrimSpace(number), scale}
	if scale != 1 {
		d.run("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
			fmt.Sprintf("Xft.dpi: %.0f", 96*scale))
	}
	return d
}

func (d display) run(program string, args ...string) string {
	cmd := exec.Command(testenv.Need(d.t, program), args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name)
	out, _ := cmd.Output() // Searching fails until the window is there.
	return strings.TrimSpace(string(out))
}

func (d display) game(args ...string) *exec.Cmd {
	cmd := process(d.t, args...)
	cmd.Env = append(cmd.Env, "DISPLAY="+d.name)
	return cmd
}

// A window is the game, running on a display.
type window struct {
	display
	id, dir string
}

func (d display) open(args ...string) window {
	testenv.Need(d.t, "xdotool")
	cmd := d.game(args...)
	log, err := os.Create(filepath.Join(cmd.Dir, "log"))
	must(d.t, err)
	cmd.Stderr = log
	must(d.t, cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Wait() // The test's context has killed it.
		log.Close()
	})
	w := window{display: d, dir: cmd.Dir}
	w.await("the window", func() bool {
		w.id = d.run("xdotool", "search", "--onlyvisible", "--name", "Porta")
		return w.id != ""
	})
	w.do("mousemove 400 300")
	return w
}

func (w window) do(commands string) { w.run("xdotool", strings.Fields(commands)...) }

func (w window) title() string { return w.run("xdotool", "getwindowname", w.id) }

// await fails at once if the game has panicked, or the race detector has spoken.
func (w window) await(what string, so func() bool) {
	w.t.Helper()
	testenv.Eventually(w.t, what, func() bool {
		if log := read(w.t, w.dir, "log"); strings.Contains(log, "goroutine ") || strings.Contains(log, "game:") {
			w.t.Fatal(log)
		}
		return so()
	})
}

func (w window) awaitTitle(part string) {
	w.t.Helper()
	w.await("the title "+part, func() bool { return strings.Contains(w.title(), part) })
}

// repeat does something until the title has some text.
func (w window) repeat(commands, part string) {
	w.t.Helper()
	w.await("the title "+part, func() bool {
		done := strings.Contains(w.title(), part)
		if !done {
			w.do(commands)
		}
		return done
	})
}

// click takes a place in a window of 1280 by 720 at scale 1.
func (w window) click(x, y float64) string {
	return fmt.Sprintf("mousemove --window %s %.0f %.0f sleep 0.1 click 1 sleep 0.3", w.id, x*w.scale, y*w.scale)
}

func TestScreenshotsShowTheStepAskedFor(t *testing.T) {
	d := newDisplay(t, 1)
	house := func(frames string) string {
		cmd := d.game("--screenshot", "shot.png", "--frames", frames)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		picture, err := png.Decode(strings.NewReader(read(t, cmd.Dir, "shot.png")))
		must(t, err)
		var below strings.Builder // The HUD, whose figures vary.
		for y := 60; y < 680; y += 3 {
			for x := 0; x < 1280; x += 3 {
				fmt.Fprint(&below, picture.At(x, y))
			}
		}
		return below.String()
	}
	if early := house("40"); early != house("40") || early == house("41") {
		t.Error("the same step should give the same picture, and the next another")
	}
}

func TestClicksLandAtAnyDisplayScale(t *testing.T) {
	for _, scale := range []float64{1, 1.25, 2} {
		t.Run(fmt.Sprint(scale), func(t *testing.T) {
			w := newDisplay(t, scale).open("classic", "--window", "--open")
			w.awaitTitle("door open")
			geometry := w.run("xdotool", "getwindowgeometry", w.id)
			if !strings.Contains(geometry, fmt.Sprintf("%.0fx%.0f", 1280*scale, 720*scale)) {
				t.Fatal(geometry)
			}
			w.repeat(w.click(535, 172), "tick 0, door shut")
			w.do(w.click(63, 702)) // Next tick.
			w.awaitTitle("tick 1")
		})
	}
}

func TestALevelIsReloadedWonAndRemembered(t *testing.T) {
	modDir := t.TempDir()
	write(t, "title: Shed\nmap:\n#########\n#@....+.#\n#########\n", modDir, "levels", "0-shed.txt")
	w := newDisplay(t, 1).open("--mod", modDir)
	w.repeat("key Return sleep 0.2", "Shed, 0 of 1")
	write(t, "title: Barn\nmap:\n#########\n#@....+.#\n#########\n", modDir, "levels", "0-shed.txt")
	w.awaitTitle("Barn")
	w.do("keydown d")
	w.repeat("key space", "Barn, won")
	w.repeat("keyup d key Return sleep 0.2", "The Lodge")
	if saved := read(t, w.dir, "porta", "progress.json"); !strings.Contains(saved, "0-shed") {
		t.Error(saved)
	}
}

func TestTheCrowdAnswersKeysButtonsAndTheBrush(t *testing.T) {
	w := newDisplay(t, 1).open("crowd", "--agents", "50", "--profile", "out")
	w.awaitTitle("of 50")
	w.do("key 2")
	w.awaitTitle("of 150")
	w.do(w.click(205, 58)) // -1.
	w.awaitTitle("of 149")
	w.do("key b key x mousemove 640 360 sleep 0.2 mousedown 1")
	w.await("brushed agents", func() bool { return !strings.HasSuffix(w.title(), "of 149") })
	w.await("the export", func() bool {
		info, err := os.Stat(filepath.Join(w.dir, "out", "tree.pprof"))
		return err == nil && info.Size() > 0
	})
}

func TestTheTimelineTakesTheCrowdBackByMouseAndKeys(t *testing.T) {
	w := newDisplay(t, 1).open("crowd", "--agents", "50")
	w.awaitTitle("of 50")
	// On a busy machine a key may come before the first step. These two see that a step precedes the hundred.
	for _, count := range []string{"of 51", "of 52"} {
		w.do("key 1")
		w.awaitTitle(count)
	}
	w.do("sleep 0.5 key 2")
	w.awaitTitle("of 152")
	w.repeat(w.click(187, 652), "of 5")
	w.repeat("key End sleep 0.2", "of 152")
	w.repeat("key Prior sleep 0.2", "of 5")
}

func TestRandomInputNeverPanics(t *testing.T) {
	keys := strings.Fields("g t t p p period comma less greater Prior Next End f w a s d space e q b k 0 1 2 " +
		"shift+1 shift+3 bracketleft bracketright plus minus F2 F2 F3 r u o Up Down Right Right Delete " +
		"Return shift+Up ctrl+z ctrl+c ctrl+v")
	for seed, args := range []string{
		"", "--level 7", "crowd --agents 3000 --tree Keeper --tree Warden", "classic --window",
	} {
		t.Run(args, func(t *testing.T) {
			w, random := newDisplay(t, 1).open(strings.Fields(args)...), rand.New(rand.NewPCG(uint64(seed), 0))
			for range 5 {
				width, height := 640+random.IntN(641), 400+random.IntN(321)
				script := fmt.Sprintf("windowsize %s %d %d", w.id, width, height)
				for range 30 {
					script += fmt.Sprintf(" mousemove --window %s %d %d sleep 0.01 ", w.id, random.IntN(width),
						random.IntN(height))
					script += []string{"key --delay 0 " + keys[random.IntN(len(keys))], "mousedown 1 mouseup 1",
						"mousedown 1", "mouseup 1", "mousedown 4 mouseup 4", "mousedown 5 mouseup 5"}[random.IntN(6)]
				}
				w.do(script + " mouseup 1")
			}
			// Wherever that has led, the game must still answer: every scene exports when paused.
			w.await("an answer", func() bool {
				w.do("key Escape sleep 0.1 key p sleep 0.1 key x sleep 0.1") // The editor, if it is open, has X.
				exports, _ := filepath.Glob(filepath.Join(w.dir, "porta-profile-*"))
				return exports != nil
			})
		})
	}
}

func TestATreeIsEditedAndSavedByKeyboardAlone(t *testing.T) {
	w := newDisplay(t, 1).open("crowd", "--agents", "50")
	w.awaitTitle("of 50")
	awaitFile := func(pattern, part string) (found []byte) {
		w.await(part, func() bool {
			paths, _ := filepath.Glob(filepath.Join(w.dir, "porta", pattern))
			for _, path := range paths {
				found, _ = os.ReadFile(path)
			}
			return strings.Contains(string(found), part)
		})
		return found
	}
	// Outside a text field, 2 would add a hundred agents.
	w.do("key --delay 600 F2 Right w")
	w.do("key --delay 600 c o o l Return 2 Return")
	awaitFile("editor/unsaved-*", "keeper.xml")
	w.do("key --delay 600 ctrl+s")
	awaitFile("mod/trees/keeper.xml",
		"      <Cooldown msec=\"2\">\n        <SubTree ID=\"Panic\"/>\n      </Cooldown>\n")
	if !strings.HasSuffix(w.title(), "of 50") {
		t.Error(w.title())
	}
}
