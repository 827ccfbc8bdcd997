//go:build !js

package progress

import (
	"reflect"
	"testing"

	"github.com/porta/porta/ecs/puzzle"
)

func TestKeepsSolutionsAndBestsAcrossTwoWindows(t *testing.T) {
	store := storeWith(t, `{"format": 1, "puzzles": {}}`)
	first, _ := OpenPuzzles(store)
	second, _ := OpenPuzzles(store)
	small, quick := puzzle.Score{Open: 80, Nodes: 3, Calls: 900}, puzzle.Score{Open: 90, Nodes: 5, Calls: 500}
	for _, try := range []struct {
		by     *Puzzles
		xml    string
		score  puzzle.Score
		isBest bool
	}{
		{first, "small", small, true}, {second, "quick", quick, true},
		{first, "worse", puzzle.Score{Open: 70, Nodes: 9, Calls: 999}, false},
	} {
		if isBest, err := try.by.Record("", "a", []byte(try.xml), try.score); isBest != try.isBest || err != nil {
			t.Errorf("%s: %v, %v", try.xml, isBest, err)
		}
	}
	if err := second.SaveDraft("mine", "a", []byte("\xff\xfe<\x00")); err != nil {
		t.Error(err)
	}
	later, err := OpenPuzzles(store)
	want := Entry{Draft: []byte("worse"), Solution: []byte("quick"), Score: quick,
		Best: puzzle.Score{Open: 90, Nodes: 3, Calls: 500}}
	if got := later.Of("", "a"); !reflect.DeepEqual(got, want) || err != nil {
		t.Errorf("%+v, %v", got, err)
	}
	if got := later.Of("mine", "a"); string(got.Draft) != "\xff\xfe<\x00" || got.Solved() {
		t.Errorf("under a mod: %+v", got)
	}
}

func TestPuzzlesOfANewerGameAreLeftAlone(t *testing.T) {
	const newer = `{"format": 2, "puzzles": []}`
	store := storeWith(t, newer)
	p, _ := OpenPuzzles(store)
	err := p.SaveDraft("", "a", []byte("draft"))
	if left, _ := store.Read(); err == nil || string(left) != newer || string(p.Of("", "a").Draft) != "draft" {
		t.Errorf("%v, and the file has %s", err, left)
	}
}

func TestPuzzlesAreNotSavedInTheFileOfBestTimes(t *testing.T) {
	if PuzzleStore().(fileStore).path == UserStore().(fileStore).path {
		t.Error("an older game would drop them")
	}
}
