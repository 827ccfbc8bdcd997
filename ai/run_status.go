package ai

import (
	"errors"
	"strings"
)

// Status is the result of ticking a node.
type Status uint8

// The statuses. Success and Running are one bit each, which lets a leaf's loop
// turn them into masks without a branch.
const (
	Failure Status = iota
	Success
	Running
	// Skipped is the result of a node that a script such as _skipIf has passed over. It is both
	// bits at once. Decorators and composites can return it, and leaves cannot.
	Skipped
)

func (s Status) String() string {
	switch s {
	case Success:
		return "Success"
	case Running:
		return "Running"
	case Skipped:
		return "Skipped"
	}
	return "Failure"
}

// UnmarshalText reads a status's name, whatever its capitals.
func (s *Status) UnmarshalText(text []byte) error {
	for status := Failure; status <= Skipped; status++ {
		if strings.EqualFold(strings.TrimSpace(string(text)), status.String()) {
			*s = status
			return nil
		}
	}
	return errors.New("it must be SUCCESS, FAILURE, RUNNING or SKIPPED")
}

// SuccessIf returns Success for true and Failure for false.
func SuccessIf(ok bool) Status {
	if ok {
		return Success
	}
	return Failure
}

// Letter is F, S, R, or K for Skipped, as in traces.
func (s Status) Letter() string { return "FSRK"[s&Skipped:][:1] }
