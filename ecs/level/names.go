package level

import (
	"cmp"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/porta/porta/ai/files"
)

// Path is where the level of a name is kept.
func Path(name string) string { return path.Join(Dir, name+Extension) }

// Names lists the levels in playing order: by number, and then by name.
func Names(fsys fs.FS) ([]string, error) { return NamesIn(fsys, Dir) }

// NamesIn is Names for another folder.
func NamesIn(fsys fs.FS, dir string) ([]string, error) {
	names, err := files.List(fsys, dir, Extension)
	for i, name := range names {
		names[i] = name[:len(name)-len(Extension)]
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(Number(a), Number(b)) })
	return names, err
}

// split parts a name such as "2-attic" or "2 attic" into its number and the rest.
func split(name string) (number, rest string) {
	rest = strings.TrimLeft(name, "0123456789")
	return name[:len(name)-len(rest)], strings.TrimLeft(rest, " -_.)")
}

// Number is the one that a name starts with. Names without one come last, and have the largest.
func Number(name string) int {
	digits, _ := split(name)
	if number, err := strconv.Atoi(digits); err == nil {
		return number
	}
	return math.MaxInt
}

// Find takes a level's name, or just its number or the rest of it, and returns its index.
func Find(names []string, wanted string) (int, error) {
	index := slices.Index(names, wanted)
	if index < 0 && wanted != "" {
		index = slices.IndexFunc(names, func(name string) bool {
			number, rest := split(name)
			return wanted == number || strings.EqualFold(wanted, rest) || strings.EqualFold(wanted, name)
		})
	}
	if index < 0 {
		return 0, fmt.Errorf("there is no level %q; the levels are %s", wanted, strings.Join(names, ", "))
	}
	return index, nil
}
