package sound

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/porta/porta/ai/edit"
)

const (
	settingsFile   = "sound.json"
	settingsFormat = 1
	defaultPercent = 80
)

// settings is the JSON in settingsFile. The zero value is the defaults.
type settings struct {
	Format int  `json:"format"`
	Muted  bool `json:"muted"`
	Volume *int `json:"volume_percent"`
}

func (s settings) percent() int {
	if s.Volume == nil {
		return defaultPercent
	}
	return *s.Volume
}

// readSettings returns the defaults with any error. After none or a damagedError, saving would lose nothing.
func readSettings(store edit.Store) (settings, error) {
	place := store.Locate(settingsFile)
	data, err := fs.ReadFile(store, settingsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return settings{}, nil
	}
	if err != nil {
		return settings{}, fmt.Errorf("%s cannot be read, so sound settings will not be saved: %w", place, err)
	}
	found, err := parseSettings(data)
	if found.Format > settingsFormat {
		const message = "%s was saved by a newer Porta (format %d); it is left as it is, and changes will not be saved"
		return settings{}, fmt.Errorf(message, place, found.Format)
	}
	if err != nil {
		return settings{}, setAside(store, data, err)
	}
	return found, nil
}

func parseSettings(data []byte) (found settings, err error) {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err := json.Unmarshal(text, &found); err != nil {
		return found, err
	}
	if found.Format != settingsFormat {
		return found, fmt.Errorf(`"format" must be %d`, settingsFormat)
	}
	if found.percent() < 0 || found.percent() > 100 {
		return found, errors.New(`"volume_percent" must be from 0 to 100`)
	}
	return found, nil
}

// A damagedError tells of settings that have been set aside.
type damagedError struct{ error }

// setAside keeps a copy of damaged settings, and puts the defaults in their place.
func setAside(store edit.Store, data []byte, damage error) error {
	place, aside := store.Locate(settingsFile), fmt.Sprintf("sound-damaged-%08x.json", crc32.ChecksumIEEE(data))
	if err := store.Write(aside, data); err != nil {
		return fmt.Errorf("%s is damaged and could not be set aside, so sound settings will not be saved: %w", place, err)
	}
	told := fmt.Errorf("%s was damaged (%w), and has been set aside as %s", place, damage, aside)
	return damagedError{errors.Join(told, overwriteSettings(store, settings{}))}
}

// writeSettings looks first at what it would write over, which a newer game may have saved since.
func writeSettings(store edit.Store, s settings) error {
	_, err := readSettings(store)
	if _, wasSetAside := errors.AsType[damagedError](err); err != nil && !wasSetAside {
		return err
	}
	return errors.Join(err, overwriteSettings(store, s))
}

func overwriteSettings(store edit.Store, s settings) error {
	s.Format, s.Volume = settingsFormat, new(s.percent())
	data, _ := json.MarshalIndent(s, "", "  ") // Numbers and booleans always marshal.
	if err := store.Write(settingsFile, append(data, '\n')); err != nil {
		return fmt.Errorf("sound settings could not be saved: %w", err)
	}
	return nil
}
