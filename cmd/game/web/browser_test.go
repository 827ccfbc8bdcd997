package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/porta/porta/cmd/game/internal/testenv"
)

type browser struct {
	t   *testing.T
	ctx context.Context
}

func openBrowser(t *testing.T) browser {
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(testenv.Need(t, "chromium")), chromedp.Headless, chromedp.WindowSize(640, 540),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	}
	for _, flag := range []string{
		"enable-unsafe-swiftshader", "disable-quic", "no-first-run", "disable-background-networking",
		"disable-component-update", "disable-sync",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	t.Cleanup(func() {
		const state = `document.title + ": " + document.querySelector("canvas")?.ariaLabel`
		if t.Failed() {
			t.Log(chromedp.Run(ctx, chromedp.Evaluate[string](state)))
		}
	})
	return browser{t, ctx}
}

func (b browser) must(err error) {
	if err != nil {
		b.t.Helper()
		b.t.Fatal(err)
	}
}

func (b browser) eval(script string) string {
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](script))
	b.must(err)
	return result
}

func (b browser) key(kind input.DispatchKeyEventType, code string) {
	_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code})
	b.must(err)
}

const down, up = input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp

// tapUntil presses a key again and again until the title has some text.
func (b browser) tapUntil(code, title string) {
	b.t.Helper()
	testenv.Eventually(b.t, title, func() bool {
		if strings.Contains(b.eval("document.title"), title) {
			return true
		}
		b.press(code)
		return false
	})
}

// noPixels drops the game's draws at the last moment. With no GPU they take most of a frame's time,
// and no test looks at them. The tests of the download and of the start leave them in.
const noPixels = `WebGL2RenderingContext.prototype.drawElements = () => {};`

func TestInChromium(t *testing.T) {
	url := serveUnpacked(t)
	atMenu := func(t *testing.T) browser {
		b := visit(t, url, noPixels)
		b.awaitMenu()
		return b
	}
	t.Run("a level is played and remembered", func(t *testing.T) { playAndReload(atMenu(t)) })
	t.Run("the profiler's times add up", func(t *testing.T) { profileTheCrowd(atMenu(t)) })
	t.Run("an edited tree is there after a reload", func(t *testing.T) { editAndReload(atMenu(t)) })
	t.Run("a tree is edited by touch", func(t *testing.T) { editByTouch(atMenu(t)) })
	t.Run("a puzzle is solved and remembered", func(t *testing.T) { solveAndReload(atMenu(t)) })
	t.Run("a file is dropped in and downloaded", func(t *testing.T) { dropAndDownload(atMenu(t)) })
}

func TestTheGameStartsFromAPlainFileServer(t *testing.T) {
	server := httptest.NewServer(http.FileServer(http.Dir(builtGame(t).dir)))
	t.Cleanup(server.Close)
	b := visit(t, server.URL, "")
	b.awaitMenu()
	b.tapUntil("Enter", "The Lodge, 0 of 4")
}

func (b browser) awaitMenu() {
	testenv.Eventually(b.t, "the menu", func() bool { return b.eval("document.title") == "Porta" })
}

func playAndReload(b browser) {
	b.tapUntil("Enter", "The Lodge, 0 of 4")

	b.key(down, "ArrowDown")
	b.tapUntil("Space", "The Lodge, 1 of 4")

	// The night waits through a reload.
	b.press("Escape")
	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	b.awaitMenu()
	b.tapUntil("Enter", "The Lodge, 1 of 4")

	// With the first level won, Play starts on the second.
	released, err := os.ReadFile("../testdata/e5025fe/progress.json")
	b.must(err)
	b.eval(fmt.Sprintf(`localStorage["porta.progress"] = %q`, released))
	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	b.awaitMenu()
	b.tapUntil("Enter", "Under Lock")
}

// profileTheCrowd reads the figures that the canvas offers to a screen reader.
func profileTheCrowd(b browser) {
	b.tapUntil("KeyC", "of 10,000")
	b.press("KeyT")
	var nodes, aiTime float64
	for range 10 {
		before := nodes
		testenv.Eventually(b.t, "new figures", func() bool {
			text := b.spoken()
			if !strings.Contains(text, "All nodes") {
				return false
			}
			// Several nodes are about level, so naming the costliest may take longer.
			_, times, _ := strings.Cut(text, "All nodes")
			if _, err := fmt.Sscanf(times, ": %f ms a step. AI time: %f ms a step.", &nodes, &aiTime); err != nil {
				b.t.Fatal(text)
			}
			return nodes != before
		})
		if nodes < 0.8*aiTime || nodes > 1.2*aiTime {
			b.t.Fatalf("the nodes come to %g ms, of an AI time of %g", nodes, aiTime)
		}
	}
}

func TestAnotherPageIsNotOverwritten(t *testing.T) {
	index := filepath.Join(t.TempDir(), "index.html")
	if err := os.WriteFile(index, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	err := build(filepath.Dir(index))
	if kept, _ := os.ReadFile(index); err == nil || string(kept) != "mine" {
		t.Errorf("got %v, and the page is now %.20q", err, kept)
	}
}
