//go:build !js

package main

import (
	"os"
	"syscall"
)

// endingSignals end a run early, with its report and whole files. They include the
// loss of the terminal, and of whatever was reading the output.
func endingSignals() []os.Signal {
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE}
}
