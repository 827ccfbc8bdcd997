package main

import (
	"bytes"
	"embed"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"
)

//go:embed page
var pageFiles embed.FS

// writePage puts every script inside the page, so that none can be missing or stale.
func writePage(game download) ([]byte, error) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	// The loader has to come from the same Go as the binary.
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	description, err := json.Marshal(game)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	parts := struct{ Download, GoLoader string }{string(description), string(loader)}
	err = template.Must(template.ParseFS(pageFiles, "page/*")).ExecuteTemplate(&page, "index.html", parts)
	return page.Bytes(), err
}
