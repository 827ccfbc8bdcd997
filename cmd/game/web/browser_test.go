package main

import (
	"context"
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

func openBrowser(t *testing.T, chromium string) browser {
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(chromium), chromedp.Headless, chromedp.WindowSize(640, 540),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	}
	for _, flag := range []string{"enable-unsafe-swiftshader", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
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
		b.key(down, code)
		b.key(up, code)
		return false
	})
}

func TestALevelIsPlayedAndRememberedInChromium(t *testing.T) {
	chromium, dir := testenv.Need(t, "chromium"), t.TempDir()
	if err := build(dir); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()
	b := openBrowser(t, chromium)
	b.must(chromedp.Do(b.ctx, chromedp.Navigate(server.URL)))
	testenv.Eventually(t, "the menu", func() bool { return b.eval("document.title") == "Porta" })
	b.tapUntil("Enter", "The Lodge, 0 of 4")

	b.key(down, "ArrowDown")
	b.tapUntil("Space", "The Lodge, 1 of 4")

	// With the first level won, Play starts on the second.
	b.eval(`localStorage.setItem("porta.progress", '{"format": 1, "best_ms": {"1-lodge": 9000}}'); ""`)
	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	testenv.Eventually(t, "the menu again", func() bool { return b.eval("document.title") == "Porta" })
	b.tapUntil("Enter", "Under Lock")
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
