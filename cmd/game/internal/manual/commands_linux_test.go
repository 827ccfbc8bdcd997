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

// A reader follows one page from top to bottom, in an empty folder, with the game installed.
type reader struct {
	t        *testing.T
	bin, dir string
}

func TestCommandsWork(t *testing.T) {
	testenv.Need(t, "xvfb-run")
	bin := t.TempDir()
	reader{t, bin, root}.succeed("go install ./cmd/game ./docs/pasture")
	for _, p := range readPages() {
		t.Run(filepath.Base(p.path), func(t *testing.T) {
			r := reader{t, bin, t.TempDir()}
			r.succeed(fmt.Sprintf("mkdir docs && cp -r %q docs", must(filepath.Abs(root+"/docs/example-mod"))))
			for _, b := range p.blocks {
				r.follow(b)
			}
			for _, span := range p.spans {
				r.checkFlags(span)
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
	case b.file != "":
		path := filepath.Join(r.dir, b.file)
		if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(b.text), 0o666) != nil {
			r.t.Fatal("cannot write", path)
		}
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
		return inRepository.findTests(command)
	case command == "go run ./docs/pasture":
		const stillRunning = 124
		return r.expect(stillRunning, atHome+"xvfb-run -a timeout 2 pasture")
	case matches(`^go (run|install) \./`, command):
		return inRepository.succeed(command)
	case strings.HasPrefix(command, "go get "):
		return r.succeed(r.fromThisCopy(command))
	case matches(`^game *($|--|crowd|replay|classic --window)`, command) && !strings.Contains(command, "--verify"):
		return r.succeed(atHome + "xvfb-run -a " + command + " --screenshot shot.png --frames 2")
	case strings.Contains(remark, "exits with 1"):
		return r.expect(1, command)
	}
	return r.succeed(command)
}

// fromThisCopy has a new module take Porta from the repository, since no version is published.
func (r reader) fromThisCopy(get string) string {
	repository := must(filepath.Abs(root))
	return fmt.Sprintf("go mod edit -replace github.com/porta/porta=%[1]q && cp %[1]q/go.sum . && %s", repository, get)
}

// findTests stands in for benchmarks and fuzzing, which take minutes: what the command names must be there.
func (r reader) findTests(command string) string {
	name := regexp.MustCompile(`-(?:fuzz|bench|run) (\w+|\.) ?`).FindStringSubmatch(command)
	packages := regexp.MustCompile(`\./\S+`).FindAllString(command, -1)
	if name == nil {
		r.t.Fatal(command, "names no test")
	}
	sources := strings.Join(packages, " ")
	return r.succeed(fmt.Sprintf(`grep -rqE '^func (Test|Fuzz|Benchmark)?\w*%s' %s`, name[1], strings.ReplaceAll(sources, "/...", "")))
}

func (r reader) checkFlags(span string) {
	command := regexp.MustCompile(`^game( [a-z]+)?( |$)`).FindString(span)
	if command == "" {
		return
	}
	help := r.succeed(command + " --help")
	for _, flag := range regexp.MustCompile(`--[a-z-]+`).FindAllString(span, -1) {
		if !matches(flag+`\s`, help) {
			r.t.Errorf("%s: there is no %s", span, flag)
		}
	}
}
