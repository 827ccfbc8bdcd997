//go:build !js

package ui

import "github.com/hajimehoshi/ebiten/v2"

// InBrowser tells whether [Download] and [WarnOnLeaving] do anything.
const InBrowser = false

// Download has a browser save a file.
func Download(name string, data []byte) {}

// WarnOnLeaving has a browser ask before the page is closed or reloaded, or stop asking.
func WarnOnLeaving(warn bool) {}

// Only in a browser is there input that Ebitengine misses.
type page struct{}

func listenToPage() *page                   { return &page{} }
func (*page) firstDevice() Device           { return Keyboard }
func (*page) keyName(key ebiten.Key) string { return ebiten.KeyName(key) }
func (*page) complete(*Input)               {}
