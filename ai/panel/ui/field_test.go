package ui

import "testing"

func TestAFieldEditsWholeCharactersAndCompletesNames(t *testing.T) {
	var field Field
	field.Set("old", true)
	field.Insert("é := @he + 1")
	for range len(" + 1") {
		field.moveTo(field.before())
	}
	if field.Word() != "@he" {
		t.Errorf("the word is %q", field.Word())
	}
	field.Complete("@health")
	field.moveTo(0)
	field.remove(field.caret, field.after())
	field.remove(field.before(), field.caret)
	if field.Text() != " := @health + 1" {
		t.Errorf("the text is %q", field.Text())
	}
}
