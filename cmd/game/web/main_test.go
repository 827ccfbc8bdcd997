package main

import (
	"bytes"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// A sharedBuild is one that all tests use, and none may change.
type sharedBuild struct {
	dir     string
	program []byte // Before it was packed.
}

// buildOnce is set by TestMain, which owns the folder.
var buildOnce func() (sharedBuild, error)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "porta-web-test")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	buildOnce = sync.OnceValues(func() (sharedBuild, error) {
		if output, err := exec.Command("go", "run", ".", dir).CombinedOutput(); err != nil {
			return sharedBuild{}, fmt.Errorf("%w: %s", err, output)
		}
		program, err := compile()
		return sharedBuild{dir, program}, err
	})
	m.Run()
}

func builtGame(t *testing.T) sharedBuild {
	t.Helper()
	built, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// serveUnpacked spares a test that is not about the download the seconds that unpacking takes. It returns the URL.
func serveUnpacked(t *testing.T) string {
	const call, plainDownload = "start({", `download = async () => (await fetch("program")).arrayBuffer();`
	built := builtGame(t)
	page, err := os.ReadFile(filepath.Join(built.dir, "index.html"))
	if err != nil || bytes.Count(page, []byte(call)) != 1 {
		t.Fatalf("the page should have %q once: %v", call, err)
	}
	page = bytes.Replace(page, []byte(call), []byte(plainDownload+call), 1)
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { w.Write(page) })
	mux.HandleFunc("/program", func(w http.ResponseWriter, _ *http.Request) { w.Write(built.program) })
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}
