package mod

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/overlay"
	"github.com/porta/porta/ecs/puzzle"
)

// Unread is the files of the mods that the game does not read.
type Unread struct {
	// Misplaced hold a tree or a level, so leaving them out is unlikely to be meant.
	Misplaced diag.Problems
	Others    []string // A line for each.
}

// No mod has this many files; a home folder given by mistake has.
const mostEntries = 10_000

// Unread takes the tree files that a load has read. The error is for a mod whose trees
// and levels are all misplaced, as when it is unpacked one folder too deep: it would
// run as if it were not there.
func (a *Assets) Unread(treeFiles []string) (unread Unread, err error) {
	read := slices.Concat(treeFiles, a.puzzleFiles())
	levels, _ := level.Names(a.FS) // Whoever wants the levels reports that.
	for _, name := range levels {
		read = append(read, level.Path(name))
	}
	hidden := map[string]string{} // By path that is read: the higher mod that has it.
	levelMap := regexp.MustCompile(`(?im)(^|\r)\s*map\s*:\s*$`)
	for _, mod := range slices.Backward(a.mods) {
		s := survey{mod: mod, unread: &unread, verdicts: map[string]string{}, levelMap: levelMap}
		for _, name := range read {
			spelt, missing := overlay.Find(mod, name)
			if missing != nil {
				continue
			}
			s.verdicts[spelt], hidden[name] = hidden[name], mod.Dir
		}
		_ = fs.WalkDir(mod, ".", s.visit) // It returns only what visit does.
		if len(s.verdicts) == 0 {
			err = errors.Join(err, s.refusal)
		}
	}
	return unread, err
}

// A survey goes through one mod's files.
type survey struct {
	mod    Folder
	unread *Unread
	// verdicts has the files that would be read: "", or the mod that replaces one.
	verdicts map[string]string
	levelMap *regexp.Regexp
	seen     int
	refusal  error // For a mod of which nothing is read.
}

func (s *survey) visit(name string, entry fs.DirEntry, err error) error {
	shown := s.mod.Locate(name)
	replacer, isRead := s.verdicts[name]
	s.seen++
	switch {
	case s.seen > mostEntries:
		s.note(s.mod.Dir, fmt.Sprint("whatever is past the first ", mostEntries, " files"))
		return fs.SkipAll
	case err != nil:
		s.note(shown, files.Cause(err).Error())
		return fs.SkipDir
	case name != "." && entry.IsDir() && files.IsTemporary(entry.Name()):
		s.note(shown, "it is a hidden folder")
		return fs.SkipDir
	case entry.IsDir():
	case isRead && replacer != "":
		s.note(shown, replacer+" replaces it")
	case isRead:
	case files.IsTemporary(entry.Name()):
		s.note(shown, "it is hidden, or an editor's own")
	case entry.Type()&fs.ModeSymlink != 0:
		s.visitLink(name, shown)
	default:
		s.judge(name, shown)
	}
	return nil
}

func (s *survey) note(shown, why string) {
	s.unread.Others = append(s.unread.Others, shown+": not read: "+why)
}

func (s *survey) visitLink(name, shown string) {
	info, err := s.mod.Stat(name)
	switch {
	case err != nil:
		s.unread.Misplaced.Add(diag.Start(shown),
			"not read: it is a link that leads nowhere, or out of the mod; mend or remove it")
	case !info.IsDir():
		s.judge(name, shown)
	case IsAssetFolder(name):
		_ = fs.WalkDir(s.mod, name, s.visit)
	default:
		s.note(shown, "it is a link to a folder")
	}
}

// judge looks inside a file that is not read, for signs that it was meant to be.
func (s *survey) judge(name, shown string) {
	var text []byte
	top, _, _ := strings.Cut(name, "/")
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".bak", ".orig", ".old":
		s.note(shown, "its name marks it as notes or a backup")
		return
	case ".btproj":
		s.note(shown, "a project counts only in "+s.mod.Locate(ecs.TreeDir))
		return
	case ".xml", level.Extension:
		text, _ = files.Read(s.mod, name, level.MaxBytes)
	default:
		if IsAssetFolder(top) {
			text, _ = files.Read(s.mod, name, level.MaxBytes)
		}
	}
	text = bytes.ReplaceAll(text, []byte{0}, nil) // Enough to find ASCII in UTF-16.

	var cure string
	switch {
	case s.levelMap.Match(text) && bytes.Contains(bytes.ToLower(text), []byte("palette")):
		cure = "a mod's puzzles go straight in " + s.mod.Locate(puzzle.Dir) + " and end in " + level.Extension
	case bytes.Contains(text, []byte("<BehaviorTree")):
		cure = "a mod's trees go straight in " + s.mod.Locate(ecs.TreeDir) + " and end in .xml, or are included"
	case s.levelMap.Match(text):
		cure = "a mod's levels go straight in " + s.mod.Locate(level.Dir) + " and end in " + level.Extension
	default:
		s.note(shown, "it holds no tree or level")
		return
	}
	s.unread.Misplaced.Add(diag.Start(shown), "not read: %s", cure)
	s.refusal = errors.Join(s.refusal, fmt.Errorf("%s would not be read: %s", shown, cure))
}
