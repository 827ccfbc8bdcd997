//go:build !js

package progress

import "testing"

func TestMuteAndVolumeAreRemembered(t *testing.T) {
	store := storeWith(t, "\ufeff{\"format\": 1,\r\n\"muted\": true}")
	first, err := OpenSettings(store)
	if !first.Muted() || first.Volume() != 80 || err != nil {
		t.Errorf("at first: %v, %v, %v", first.Muted(), first.Volume(), err)
	}
	if err := first.SetSound(false, 0); err != nil {
		t.Fatal(err)
	}
	if later, err := OpenSettings(store); later.Muted() || later.Volume() != 0 || err != nil {
		t.Errorf("later: %v, %v, %v", later.Muted(), later.Volume(), err)
	}
}

func TestSettingsThatAreNotUnderstoodAreNotWrittenOver(t *testing.T) {
	const newer = `{"format": 2, "volume_percent": 5}`
	store := storeWith(t, newer)
	s, err := OpenSettings(store)
	if err == nil || s.SetSound(true, 10) == nil || !s.Muted() {
		t.Errorf("got %v, and muted is %v", err, s.Muted())
	}
	if kept, _ := store.Read(); string(kept) != newer {
		t.Errorf("the file is now %s", kept)
	}
	if s, err := OpenSettings(storeWith(t, `{"format": 1, "volume_percent": 900}`)); err == nil || s.Volume() != 80 {
		t.Errorf("got %v, and a volume of %d", err, s.Volume())
	}
}
