package btxml

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/porta/porta/ai/diag"
)

// A longer list is not read.
const longestList = 20

// hint ends a message with the near miss for a wrong name, or else the choices.
func hint(problems diag.Problems, wrong string, known []string, intro string) string {
	if len(known) == 0 {
		return ""
	}
	return cmp.Or(problems.Suggest(wrong, known), "; "+intro+" "+list(known))
}

func list(names []string) string {
	if len(names) > longestList {
		return fmt.Sprintf("%s and %d more", list(names[:longestList]), len(names)-longestList)
	}
	return strings.Join(names, ", ")
}
