package scene

import (
	"strings"
	"testing"

	"github.com/porta/porta/ai/panel/ui"
)

// wantOnCard fails the test for each text that the open page lacks. A row of a table reads "name=value".
func (u solver) wantOnCard(texts ...string) {
	u.t.Helper()
	var page strings.Builder
	for _, e := range u.solving().card.entries {
		page.WriteString(e.text + "=" + e.value + "\n")
	}
	for _, text := range texts {
		if !strings.Contains(page.String(), text) {
			u.t.Errorf("the card lacks %q:\n%s", text, &page)
		}
	}
}

func onDesktop(t *testing.T, store *shelf, name string) solver {
	return newSolver(t, store, ui.Keyboard, desktop(), Puzzle(name))
}

func TestASolutionOverParIsToldWhatToCutAndTheProfilerAgrees(t *testing.T) {
	u := onDesktop(t, &shelf{}, "3")
	s := u.solving()
	s.replaceTree([]byte(`<root BTCPP_format="4"><BehaviorTree ID="Player"><Fallback><OpenMyDoor/>
		<Sequence><FetchKey/><WalkToMyDoor/><UnlockMyDoor/><OpenMyDoor/></Sequence></Fallback></BehaviorTree></root>`))
	u.Choose("To the end")
	calls := ui.Count(s.trial.Score.Calls)
	u.wantOnCard("not yet at par", "OpenMyDoor is there twice", "Calls="+calls)
	u.Choose("How to meet par")
	u.wantOnCard("one OpenMyDoor is enough")
	u.Choose("Profiler")
	u.wantOnCard(calls + " node calls")
}

func TestNotesShowEachKeepersBlackboardAtTheStepOnShow(t *testing.T) {
	u := onDesktop(t, &shelf{}, "9")
	u.Choose("To the end")
	u.Choose("Notes")
	u.wantOnCard("keeper 1=\nbadge=1\ndoor=door B", "keeper 2=\nbadge=2\ndoor=door B")
	u.solving().Seek(1)
	u.Wait(1)
	u.wantOnCard("badge=1\nThe blackboard of keeper 2")
}

func TestADraftOutlastsStartingOverAndLeaving(t *testing.T) {
	store := &shelf{}
	u := onDesktop(t, store, "2")
	s := u.solving()
	must(t, s.editor.Delete(s.node(2)))
	draft := s.solution().XML
	u.Wait(2)
	u.Choose("Start over")

	u = onDesktop(t, store, "2")
	if s = u.solving(); s.differsFrom(s.puzzle.Starting.XML) {
		t.Fatalf("after starting over, the tree is %s", s.solution().XML)
	}
	u.Choose("Back to my draft")
	if s.differsFrom(draft) {
		t.Errorf("the draft has come back as %s", s.solution().XML)
	}
}
