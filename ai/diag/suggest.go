package diag

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Edit distance is quadratic, and a file can hold thousands of wrong names.
// Nobody misspells a name this long or picks among this many by eye.
const (
	longestName     = 64
	mostCandidates  = 256
	mostSuggestions = 100
)

// Suggest returns `; did you mean "X"?` for the known name nearest to a wrong
// one, ready to end a message, or "" if none is near.
func Suggest(wrong string, known []string) string {
	if len(wrong) > longestName {
		return ""
	}
	best, bestDistance := "", max(2, len(wrong)/3)+1
	for _, name := range known[:min(len(known), mostCandidates)] {
		if name == wrong || max(len(name)-len(wrong), len(wrong)-len(name)) >= bestDistance {
			continue
		}
		distance := levenshtein.ComputeDistance(strings.ToLower(wrong), strings.ToLower(name))
		if distance < bestDistance && distance < max(len(wrong), len(name)) {
			best, bestDistance = name, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// Suggest is the function [Suggest] until there are more faults than anyone
// reads, and then "", so that a file of nothing but faults is refused quickly.
func (ps Problems) Suggest(wrong string, known []string) string {
	if len(ps) > mostSuggestions {
		return ""
	}
	return Suggest(wrong, known)
}

// SuggestOrList is [Suggest] or, if no name is near, the known ones after some
// words such as "the trees are".
func SuggestOrList(wrong string, known []string, intro string) string {
	return Problems(nil).SuggestOrList(wrong, known, intro)
}

// SuggestOrList is the function [SuggestOrList], as quick as [Problems.Suggest].
func (ps Problems) SuggestOrList(wrong string, known []string, intro string) string {
	if len(known) == 0 {
		return ""
	}
	return cmp.Or(ps.Suggest(wrong, known), "; "+intro+" "+List(known))
}

// List joins names with commas, up to as many as anyone reads.
func List(names []string) string {
	const longest = 20
	if len(names) > longest {
		return fmt.Sprintf("%s and %d more", List(names[:longest]), len(names)-longest)
	}
	return strings.Join(names, ", ")
}
