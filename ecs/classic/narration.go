package classic

import (
	"fmt"

	"github.com/porta/porta/ai"
)

// Language is a language of the narration.
type Language int

// The languages. The Italian is the article's own.
const (
	English Language = iota
	Italian
)

// ParseLanguage reads "en" or "it".
func ParseLanguage(code string) (Language, error) {
	switch code {
	case "en":
		return English, nil
	case "it":
		return Italian, nil
	}
	return 0, fmt.Errorf("the language must be en or it, not %q", code)
}

// narrate gives a leaf's line, if it has one. The leaves stay silent themselves,
// so that a million agents can run them.
func (l Language) narrate(leaf string, event ai.Event, moved bool) string {
	succeeded := event.Status == ai.Success
	var line [2]string
	switch {
	case event.Halted:
	case leaf == "MyDoorIsOpen" && succeeded:
		line = [...]string{"The door is open", "La Porta è aperta"}
	case leaf == "MyDoorIsOpen":
		line = [...]string{"The door is shut!", "La Porta è chiusa!"}
	case leaf == "ApproachMyDoor" && moved:
		line = [...]string{"I step closer!", "Mi avvicino!"}
	case leaf == "OpenMyDoor" && succeeded:
		line = [...]string{"I open the door!", "Apro la porta!"}
	case leaf == "OpenMyDoor":
		line = [...]string{"Still too far away!", "Ancora troppo lontano!"}
	}
	return line[l]
}
