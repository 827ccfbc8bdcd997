package manual

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/porta/porta/cmd/game/internal/testenv"
)

// A reader follows one page from top to bottom, with the game installed, in an empty folder beside the repository.
type reader struct {
	t        *testing.T
	bin, dir string
}

func TestCommandsWork(t *testing.T) {
	testenv.Need(t, "xvfb-run")
	bin := t.TempDir()
	installer := reader{t, bin, root}
	installer.succeed("go install ./cmd/game ./docs/pasture")
	allHelp := installer.succeed(`game --help; for c in $(game __complete "" 2>&- | cut -sf1); do game $c --help; done`)
	for _, p := range readPages() {
		t.Run(filepath.Base(p.path), func(t *testing.T) {
			t.Parallel()
			r := reader{t, bin, t.TempDir()}
			r.succeed(fmt.Sprintf("ln -s %q ../porta && ln -s ../porta/docs docs", must(filepath.Abs(root))))
			for _, b := range p.blocks {
				r.follow(b)
			}
			for _, span := range p.spans {
				r.checkFlags(span, allHelp)
			}
		})
	}
}

func (r reader) run(script string) (output string, status int) {
	cmd := exec.Command("sh", "-c", script)
	cmd.Dir = r.dir
	cmd.Env = append(os.Environ(), "PATH="+r.bin+":"+os.Getenv("PATH"), "GOBIN="+r.bin)
	out, _ := cmd.CombinedOutput()
	return string(out), cmd.ProcessState.ExitCode()
}

func (r reader) expect(want int, script string) string {
	output, status := r.run(script)
	if status != want {
		r.t.Errorf("%s: status %d, want %d\n%s", script, status, want, output)
	}
	return output
}

func (r reader) succeed(script string) string { return r.expect(0, script) }

func (r reader) follow(b block) {
	switch {
	case b.language == "diff":
		r.change(b.file, b.text)
	case b.file != "":
		r.write(b.file, b.text)
	case b.language == "console":
		command, want, _ := strings.Cut(strings.TrimPrefix(b.text, "$ "), "\n")
		if got := r.obey(command); got != want {
			r.t.Errorf("%s printed\n%s", command, got)
		}
	case b.language == "":
		for line := range strings.Lines(b.text) {
			r.obey(line)
		}
	}
}

func (r reader) write(file, text string) {
	path := filepath.Join(r.dir, file)
	if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(text), 0o666) != nil {
		r.t.Fatal("cannot write", path)
	}
}

// change applies a diff of two lines: what to find, and what to put there.
func (r reader) change(file, diff string) {
	before, after, _ := strings.Cut(strings.TrimSpace(diff)[1:], "\n+")
	text := r.succeed("cat " + file)
	if strings.Count(text, before) != 1 {
		r.t.Fatalf("%s does not have just one %s", file, before)
	}
	r.write(file, strings.Replace(text, before, after, 1))
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

// obey runs a line as it stands, but for what would never end.
func (r reader) obey(line string) string {
	command, remark, _ := strings.Cut(strings.TrimSpace(line), " #")
	command = regexp.MustCompile(`^go run ./cmd/game( |$)`).ReplaceAllString(strings.TrimSpace(command), "game ")
	// The player's own files are left alone. Go's are not, or it would fetch and build everything again.
	const atHome = "XDG_CONFIG_HOME=$PWD/config "
	inRepository := reader{r.t, r.bin, root}
	switch {
	case command == "go test ./..." || strings.HasPrefix(command, "go run ./cmd/game/web "):
		return "" // This is the one, and package web's tests start with the other.
	case strings.Contains(command, "go test "):
		inRepository.findTests(command)
		return ""
	case command == "go run ./docs/pasture":
		const stillRunning = 124
		return r.expect(stillRunning, atHome+"xvfb-run -a timeout 2 pasture")
	case matches(`^go (run|install) \./`, command):
		return inRepository.succeed(command)
	case strings.HasPrefix(command, "go get "):
		// With the checksums, it needs no network.
		return r.succeed("cp ../porta/go.sum . && GOPROXY=off " + command)
	case matches(`^game *($|--|crowd|replay|classic --window)`, command) && !strings.Contains(command, "--verify"):
		return r.succeed(atHome + "xvfb-run -a " + command + " --screenshot shot.png --frames 2")
	case strings.Contains(remark, "exits with 1"):
		return r.expect(1, command)
	}
	return r.succeed(command)
}

// findTests stands in for tests that run anyway, and for benchmarks and fuzzing, which take minutes.
// What the command names must be there.
func (r reader) findTests(command string) {
	kinds := map[string]string{"run": "Test", "fuzz": "Fuzz", "bench": "Benchmark"}
	chosen := regexp.MustCompile(`-(run|fuzz|bench) '?([\w.|]+)`).FindStringSubmatch(command)
	packages := regexp.MustCompile(`\./\S+`).FindAllString(command, -1)
	if chosen == nil || packages == nil {
		r.t.Fatal(command, "names no test")
	}
	for _, pkg := range packages {
		for name := range strings.SplitSeq(chosen[2], "|") {
			dir := strings.TrimSuffix(pkg, "/...")
			r.succeed(fmt.Sprintf(`grep -rh '^func %s' %s | grep -q %s`, kinds[chosen[1]], dir, name))
		}
	}
}

// checkFlags looks a span's flags up in its command's help, or in that of all commands if it names none.
func (r reader) checkFlags(span, help string) {
	if command := regexp.MustCompile(`^game( [a-z]+)?( |$)`).FindString(span); command != "" {
		help = r.succeed(command + " --help")
	}
	for _, flag := range regexp.MustCompile(`--[a-z][a-z-]*`).FindAllString(span, -1) {
		if !matches(flag+`(\[=true\|false\])?\s`, help) {
			r.t.Errorf("%s: there is no %s", span, flag)
		}
	}
}
