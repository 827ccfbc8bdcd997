//go:build !linux

package sound

func silenceALSA() {}
