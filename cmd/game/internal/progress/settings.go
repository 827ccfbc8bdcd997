package progress

import (
	"errors"
	"fmt"
)

// Settings are the player's. The zero value has the defaults, and remembers nothing.
type Settings struct {
	store Store
	saved savedSettings
}

type savedSettings struct {
	Format int  `json:"format"`
	Muted  bool `json:"muted"`
	Volume *int `json:"volume_percent,omitempty"`
}

func (s savedSettings) format() int { return s.Format }

func (s savedSettings) check() error {
	if s.Volume != nil && (*s.Volume < 0 || *s.Volume > 100) {
		return fmt.Errorf("volume_percent is %d, and has to be from 0 to 100", *s.Volume)
	}
	return nil
}

// OpenSettings always returns settings that can be used; the error is something to tell the player.
func OpenSettings(store Store) (Settings, error) {
	saved, _, err := readSettings(store)
	return Settings{store, saved}, err
}

func readSettings(store Store) (_ savedSettings, writable bool, err error) {
	return readSaved[savedSettings](store, "the settings file", "settings")
}

// Muted reports whether the sound is off.
func (s *Settings) Muted() bool { return s.saved.Muted }

// Volume is in percent. Muting leaves it as it is.
func (s *Settings) Volume() int {
	const unlessSet = 80
	if s.saved.Volume == nil {
		return unlessSet
	}
	return *s.saved.Volume
}

// SetSound takes effect whatever the error, which says why it will not be remembered.
func (s *Settings) SetSound(muted bool, volume int) error {
	s.saved = savedSettings{formatVersion, muted, &volume}
	if s.store == nil {
		return nil
	}
	_, writable, err := readSettings(s.store) // A newer game may have saved since.
	if !writable {
		return err
	}
	return errors.Join(err, writeSaved(s.store, "the settings", s.saved))
}
