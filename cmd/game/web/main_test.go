package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"sync"
	"testing"
)

// buildOnce is set by TestMain, which owns the folder.
var buildOnce func() (dir string, err error)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "porta-web-test")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	buildOnce = sync.OnceValues(func() (string, error) {
		if output, err := exec.Command("go", "run", ".", dir).CombinedOutput(); err != nil {
			return "", fmt.Errorf("%w: %s", err, output)
		}
		return dir, nil
	})
	m.Run()
}

// builtGame is the folder of a build that all tests share, and none may change.
func builtGame(t *testing.T) string {
	t.Helper()
	dir, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}
