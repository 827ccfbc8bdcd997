package sound

import (
	"io/fs"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/porta/porta/ai/edit"
)

func storeWith(contents string) edit.Memory {
	return edit.InMemory(map[string][]byte{settingsFile: []byte(contents)})
}

func TestMuteAndVolumeAreRemembered(t *testing.T) {
	store := edit.Folder(t.TempDir() + "/new")
	s, err := Open(store)
	if s.Muted() || s.Volume() != 0.8 || err != nil {
		t.Errorf("at first: %v, %v, %v", s.Muted(), s.Volume(), err)
	}
	must(t, s.SetMuted(true))
	for set, want := range map[float64]float64{0.1 + 0.2: 0.3, 0.29: 0.29, -1: 0, 7: 1} {
		must(t, s.SetVolume(set))
		if later, err := Open(store); !later.Muted() || later.Volume() != want || err != nil {
			t.Errorf("after %v: %v, %v, %v", set, later.Muted(), later.Volume(), err)
		}
	}
}

func TestSettingsOpenAsAnEditorSavesThem(t *testing.T) {
	const text = "{\r\n\t\"format\": 1, \"muted\": true, \"volume_percent\": 35}\r\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, contents := range []string{text, "\ufeff" + text, wide} {
		if s, err := Open(storeWith(contents)); !s.Muted() || s.Volume() != 0.35 || err != nil {
			t.Errorf("%q: %v, %v, %v", contents, s.Muted(), s.Volume(), err)
		}
	}
}

func TestDamagedSettingsAreSetAsideWholeAndToldOfOnce(t *testing.T) {
	for _, damaged := range []string{"", "null", `{"format": 1, "muted": tr`, `{"format": 1, "volume_percent": 900}`} {
		store := storeWith(damaged)
		s, err := Open(store)
		if err == nil || !strings.Contains(err.Error(), "set aside") || s.Volume() != 0.8 {
			t.Fatalf("%q: %v, %v", damaged, s.Volume(), err)
		}
		aside, _ := fs.Glob(store, "*damaged*")
		if len(aside) != 1 || string(store.MapFS[aside[0]].Data) != damaged {
			t.Errorf("%q was set aside as %v", damaged, aside)
		}
		must(t, s.SetMuted(true))
	}
}

func TestNewerSettingsAreLeftAlone(t *testing.T) {
	const newer = `{"format": 2, "muted": "at night"}`
	store := storeWith(newer)
	s, opening := Open(store)
	for _, err := range []error{opening, s.SetMuted(true)} {
		if err == nil || !strings.Contains(err.Error(), "newer") {
			t.Error(err)
		}
	}
	if !s.Muted() || string(store.MapFS[settingsFile].Data) != newer {
		t.Error("muting should work, and not be saved")
	}
}
