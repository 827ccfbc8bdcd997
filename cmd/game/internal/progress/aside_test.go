package progress

import (
	"testing"

	"github.com/porta/porta/ai/edit"
)

func TestANightThatIsSetAsideDoesNotReplaceAnother(t *testing.T) {
	store := edit.InMemory(nil)
	runs, places := Runs{store}, map[string]string{}
	for _, damaged := range []string{"first", "second"} {
		_ = store.Write(runPath("left", "", "1-lodge"), []byte(damaged))
		places[damaged], _ = runs.SetAside("", "1-lodge")
	}
	for want, place := range places {
		if got, err := store.ReadFile(place); string(got) != want {
			t.Errorf("%s has %q, %v", place, got, err)
		}
	}
}
