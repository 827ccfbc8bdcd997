//go:build !windows

package clock

import "time"

// System returns the finest clock that the platform has.
func System() Clock { return &system{time.Now()} }

type system struct{ epoch time.Time }

func (s *system) Now() time.Duration { return time.Since(s.epoch) }
