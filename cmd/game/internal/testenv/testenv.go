// Package testenv finds the programs that tests of the real window and the
// browser need. Only tests import it.
package testenv

import (
	"os"
	"os/exec"
	"testing"
	"time"
)

// Need returns a program's path. If it is not installed the test is skipped, or
// fails when PORTA_NO_SKIP is set.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil && os.Getenv("PORTA_NO_SKIP") != "" {
		t.Fatalf("%s is not installed, and PORTA_NO_SKIP is set", program)
	} else if err != nil {
		t.Skipf("%s is not installed", program)
	}
	return path
}

// Eventually polls until something is so. The limit is for a hang, not for speed.
func Eventually(t testing.TB, what string, so func() bool) {
	t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !so(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
