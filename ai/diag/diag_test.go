package diag_test

import (
	"errors"
	"testing"

	"github.com/porta/porta/ai/diag"
)

func TestProblemsComeInFileOrderOnceEach(t *testing.T) {
	var all, more diag.Problems
	if all.Merge(nil); all.Err() != nil {
		t.Fatal("no problems is an error")
	}
	all.Add(diag.Pos{File: "a", Line: 10, Column: 1}, "late")
	all.Add(diag.Start("b"), "other")
	more.Add(diag.Pos{File: "a", Line: 9, Column: 3}, "early")
	all.Merge(more)
	all.Merge(more)
	all.Merge(errors.New("nowhere"))
	if got, want := all.Err().Error(), "nowhere\na:9:3: early\na:10:1: late\nb:1:1: other"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSuggest(t *testing.T) {
	for wrong, want := range map[string]string{
		"SEQUENCE": `; did you mean "Sequence"?`,
		"Slepe":    `; did you mean "Sleep"?`,
		"Banana":   "",
		"y":        "",
	} {
		if got := diag.Suggest(wrong, []string{"Sequence", "Sleep", "x"}); got != want {
			t.Errorf("%s: got %q, want %q", wrong, got, want)
		}
	}
}
