// Command web builds the game for the browser into a folder of static files
// that any web server can host.
//
//	go run ./cmd/game/web web
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	if len(os.Args) != 2 || os.Args[1] == "" || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/game/web DIR")
		os.Exit(2)
	}
	if err := build(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
	fmt.Println("Built. Serve the folder over HTTP and open index.html.")
}

func build(dir string) error {
	site, err := openSite(dir)
	if err != nil {
		return err
	}
	program, err := compile()
	if err != nil {
		return err
	}
	return site.publish(program)
}

// compile returns the game as WebAssembly.
func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "porta-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	wasm := filepath.Join(scratch, "porta.wasm")
	const game = "github.com/porta/porta/cmd/game"
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", wasm, game)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("cannot compile the game: %w", err)
	}
	return os.ReadFile(wasm)
}
