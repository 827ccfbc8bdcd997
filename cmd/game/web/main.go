// Command web builds the game for the browser into a folder of static files
// that any web server can host.
//
//	go run ./cmd/game/web web
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed index.html
var page string

func main() {
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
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
	index := filepath.Join(dir, "index.html")
	if old, err := os.ReadFile(index); err == nil && !strings.Contains(string(old), "porta.wasm") {
		return fmt.Errorf("%s is some other page, and would be overwritten; choose another folder", index)
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	// The loader has to come from the same Go as the binary.
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	if err = errors.Join(err, os.MkdirAll(dir, 0o777)); err != nil {
		return err
	}
	compile := exec.Command(
		"go",
		"build",
		"-trimpath",
		"-ldflags=-s -w",
		"-o",
		filepath.Join(dir, "porta.wasm"),
		"github.com/porta/porta/cmd/game",
	)
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return err
	}
	return errors.Join(os.WriteFile(filepath.Join(dir, "wasm_exec.js"), loader, 0o666), os.WriteFile(index, []byte(page), 0o666))
}
