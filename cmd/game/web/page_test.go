package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/porta/porta/cmd/game/internal/testenv"
)

// A sender answers a request for a file that has these contents.
type sender func(w http.ResponseWriter, r *http.Request, contents []byte)

// sendBare is the least that a server can do: no type, no length and no compression.
func sendBare(w http.ResponseWriter, _ *http.Request, contents []byte) {
	w.Header()["Content-Type"] = nil
	w.(http.Flusher).Flush()
	w.Write(contents)
	w.(http.Flusher).Flush()
}

// A host serves a folder, and counts what it sends.
type host struct {
	url  string
	sent atomic.Int64
}

// serve serves the shared build. The packed game goes through sendGame.
func serve(t *testing.T, sendGame sender) *host {
	h, dir := &host{}, builtGame(t).dir
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		contents, err := os.ReadFile(filepath.Join(dir, r.URL.Path))
		h.sent.Add(int64(len(contents)))
		switch filepath.Ext(r.URL.Path) {
		case ".gz":
			w.Header().Set("Content-Encoding", "gzip")
		case ".bin":
			sendGame(w, r, contents)
			return
		}
		if err != nil {
			http.NotFound(w, r)
			return
		}
		sendBare(w, r, contents)
	}))
	t.Cleanup(server.Close)
	t.Cleanup(server.CloseClientConnections)
	h.url = server.URL + "/index.html"
	return h
}

// visit opens a page in a new browser.
func visit(t *testing.T, url, script string) browser {
	b := openBrowser(t)
	b.open(url, script)
	return b
}

// open goes to a page, with a script that runs before the page's own.
func (b browser) open(url, script string) {
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	b.must(err)
	b.must(chromedp.Do(b.ctx, chromedp.Navigate(url)))
}

// shown is the text on the page, outside the canvas.
func (b browser) shown() string { return b.eval(`document.body.innerText`) }

func (b browser) awaitFailure(causes ...string) {
	b.t.Helper()
	testenv.Eventually(b.t, "a failure", func() bool { return strings.Contains(b.shown(), "Try again") })
	for _, cause := range causes {
		if shown := b.shown(); !strings.Contains(shown, cause) {
			b.t.Fatalf("the page says %q, want %q", shown, cause)
		}
	}
}

func (b browser) retry() {
	b.eval(`window.isOldPage = true; setTimeout(() => document.querySelector("button").click()); ""`)
	testenv.Eventually(b.t, "a reload", func() bool {
		isNew, err := chromedp.Run(b.ctx,
			chromedp.Evaluate[bool](`!window.isOldPage && document.readyState == "complete"`))
		return err == nil && isNew // A page that is being replaced cannot answer.
	})
}

func TestTheDownloadIsSmallAndShowsItsProgress(t *testing.T) {
	const first, mostBytes = 2_000_000, 6_000_000
	goOn := make(chan struct{})
	h := serve(t, func(w http.ResponseWriter, r *http.Request, contents []byte) {
		sendBare(w, r, contents[:first])
		select {
		case <-goOn:
			w.Write(contents[first:])
		case <-r.Context().Done():
		}
	})
	b := visit(t, h.url, "")
	testenv.Eventually(t, "2.0 MB", func() bool { return strings.Contains(b.shown(), "2.0 of ") })
	filled := b.eval(`document.querySelector("progress").position.toFixed(1)`)
	if want := fmt.Sprintf("%.1f", first/float64(h.sent.Load())); filled != want {
		t.Errorf("the bar is at %s, want %s", filled, want)
	}
	close(goOn)
	b.awaitMenu()
	if last := b.eval(`amount.textContent`); last != "Starting…" || strings.TrimSpace(b.shown()) != "" {
		t.Errorf("the page ended on %q, and shows %q over the game", last, b.shown())
	}
	t.Logf("%d bytes were served", h.sent.Load())
	if h.sent.Load() > mostBytes {
		t.Errorf("that is over %d", mostBytes)
	}
}

func TestAFailedDownloadGivesItsCause(t *testing.T) {
	status := func(code int) sender {
		return func(w http.ResponseWriter, _ *http.Request, _ []byte) { w.WriteHeader(code) }
	}
	cases := []struct {
		name, cause string
		send        sender
	}{
		{"missing", "does not have the game's file", status(http.StatusNotFound)},
		{"refused", "(503)", status(http.StatusServiceUnavailable)},
		{"no answer", "could not be reached", func(http.ResponseWriter, *http.Request, []byte) {
			panic(http.ErrAbortHandler)
		}},
		{"half a file", "cut short",
			func(w http.ResponseWriter, _ *http.Request, game []byte) { w.Write(game[:500_000]) }},
		{"a broken connection", "cut short", func(w http.ResponseWriter, r *http.Request, game []byte) {
			sendBare(w, r, game[:500_000])
			panic(http.ErrAbortHandler)
		}},
		{"a page in its place", "damaged", func(w http.ResponseWriter, _ *http.Request, _ []byte) {
			fmt.Fprint(w, "<!DOCTYPE html><p>Welcome")
		}},
		{"a wrong bit, cached for good", "damaged", func(w http.ResponseWriter, _ *http.Request, game []byte) {
			game[len(game)-1] ^= 1
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
			w.Write(game)
		}},
	}
	var current atomic.Value
	current.Store(cases[0].send)
	h := serve(t, func(w http.ResponseWriter, r *http.Request, game []byte) { current.Load().(sender)(w, r, game) })
	b := visit(t, h.url, "")
	for _, c := range cases {
		t.Log(c.name)
		current.Store(c.send)
		b.retry()
		b.awaitFailure(c.cause)
	}
	current.Store(sender(sendBare))
	b.retry()
	b.awaitMenu()
}

func TestAStalledDownloadIsGivenUp(t *testing.T) {
	h := serve(t, func(w http.ResponseWriter, r *http.Request, game []byte) {
		sendBare(w, r, game[:1000])
		<-r.Context().Done()
	})
	const hurry = `const wait = setTimeout;
		setTimeout = (then, delay, ...rest) => wait(then, bar.value > 0 ? 0 : delay, ...rest)`
	visit(t, h.url, hurry).awaitFailure("cut short")
}

func TestAnUnfitBrowserIsToldWhy(t *testing.T) {
	url := serveUnpacked(t)
	for name, c := range map[string]struct{ script, cause string }{
		"no WebGL":       {`HTMLCanvasElement.prototype.getContext = () => null`, "needs WebGL 2"},
		"no WebAssembly": {`delete window.WebAssembly`, "needs WebAssembly"},
		"no streams":     {`delete window.ReadableStream`, "too old"},
		// A name that is taken is a syntax error in the page's script, as new syntax is to an old browser.
		"old JavaScript":  {`let Failure`, "too old"},
		"old WebAssembly": {`WebAssembly.instantiate = () => WebAssembly.compile(new Uint8Array(8))`, "too old"},
	} {
		t.Run(name, func(t *testing.T) { visit(t, url, c.script).awaitFailure(c.cause) })
	}
	t.Run("a file", func(t *testing.T) {
		visit(t, "file://"+filepath.Join(builtGame(t).dir, "index.html"), "").awaitFailure("from a file", "over HTTP")
	})
}

func TestAGameThatStopsSaysSo(t *testing.T) {
	b := visit(t, serveUnpacked(t), noPixels)
	// Ebitengine reads this in every frame.
	const sabotage = `Object.defineProperty(document.body, "clientWidth", { get() { %s } }); ""`
	for _, c := range []struct{ getter, cause string }{
		{`return "wide"`, "panic: syscall/js"},
		{`throw new RangeError("out of memory")`, "out of memory"},
	} {
		b.awaitMenu()
		b.eval(fmt.Sprintf(sabotage, c.getter))
		b.awaitFailure("Porta has stopped", c.cause)
		b.retry()
	}
}

func TestAGameThatExitsSaysSo(t *testing.T) {
	const onlyOnce = `const prototype = HTMLCanvasElement.prototype, getContext = prototype.getContext;
		prototype.getContext = function (kind) { return this.isConnected ? null : getContext.call(this, kind) }`
	visit(t, serveUnpacked(t), onlyOnce).awaitFailure("Porta has stopped", "webgl2 failed")
}

func TestThePageUnpacksWhatWasPacked(t *testing.T) {
	noise := make([]byte, 50_000)
	rand.NewChaCha8([32]byte{}).Read(noise)
	b := visit(t, "file://"+filepath.Join(builtGame(t).dir, "index.html"), "")
	for name, data := range map[string][]byte{
		"one byte": {255}, "zeros": make([]byte, 70_000), "a cycle": bytes.Repeat([]byte("banana"), 999),
		"noise": noise,
	} {
		got := b.eval(fmt.Sprintf(`{
			const block = new Uint8Array(%d);
			unpack(Uint8Array.from(atob(%q), (letter) => letter.charCodeAt()), block);
			btoa(Array.from(block, (byte) => String.fromCharCode(byte)).join(""))
		}`, len(data), base64.StdEncoding.EncodeToString(pack(data))))
		if got != base64.StdEncoding.EncodeToString(data) {
			t.Errorf("%s came out changed", name)
		}
	}
}
