//go:build !js

package ui

import "github.com/porta/porta/ai/panel/paint"

// InBrowser tells whether [Download] and [WarnOnLeaving] do anything.
const InBrowser = false

// Download has a browser save a file.
func Download(name string, data []byte) {}

// WarnOnLeaving has a browser ask before the page is closed or reloaded, or stop asking.
func WarnOnLeaving(warn bool) {}

// Only a browser needs help with taps.
type taps struct{}

func listenForTaps() *taps { return &taps{} }

func (*taps) take() (at paint.Vec, ok bool) { return at, false }
