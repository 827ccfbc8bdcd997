package level

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"time"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/files"
)

// TreeCheck says why keepers cannot run the tree of an ID, or returns nil if they can.
type TreeCheck func(id string) error

// Load reads and checks a level. The error is a [diag.Problems] with every fault.
func Load(fsys fs.FS, file string, checkTree TreeCheck) (*Level, error) {
	return LoadAs(fsys, file, file, checkTree)
}

// LoadAs is Load with errors that call the file by another name, such as its path on disk.
func LoadAs(fsys fs.FS, file, shownAs string, checkTree TreeCheck) (*Level, error) {
	return LoadWith(fsys, file, shownAs, checkTree, nil)
}

// LoadWith is LoadAs for a file that has some settings besides a level's, by their names in small letters.
func LoadWith(fsys fs.FS, file, shownAs string, checkTree TreeCheck, extras map[string]Extra) (*Level, error) {
	p := &parser{file: shownAs, checkTree: checkTree, extras: extras, roles: map[rune]*role{}, seen: map[string]bool{}}
	p.Name = strings.TrimSuffix(path.Base(file), path.Ext(file))
	p.Title, p.Dawn, p.Abilities = p.Name, 90*time.Second, Slam|Lock|Boo
	if text, ok := p.read(fsys, file); ok {
		p.parse(text)
	}
	if err := p.problems.Err(); err != nil {
		return nil, err
	}
	return &p.Level, nil
}

type parser struct {
	Level
	file      string
	checkTree TreeCheck
	extras    map[string]Extra
	problems  diag.Problems
	seen      map[string]bool // Settings.
	roles     map[rune]*role

	parAt        diag.Pos
	isDawnFaulty bool
}

func (p *parser) read(fsys fs.FS, file string) (text string, ok bool) {
	raw, err := files.Read(fsys, file, MaxBytes+1)
	if err != nil {
		p.problems.Add(diag.Start(p.file), "cannot read the file: %v", err)
		return "", false
	}
	if len(raw) > MaxBytes {
		p.problems.Add(diag.Start(p.file), "the file is larger than %d KiB, which is the limit", MaxBytes>>10)
		return "", false
	}
	// Decoders replace what they cannot read, which parse reports by line.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(declaredEncoding(raw).NewDecoder()), raw)
	return string(decoded), true
}

// declaredEncoding is the one that an "encoding:" line names, or else UTF-8.
func declaredEncoding(raw []byte) encoding.Encoding {
	setting := regexp.MustCompile(`(?i)(?:^|[\r\n])[ \t]*encoding[ \t]*:[ \t]*(\S+)`)
	if match := setting.FindSubmatch(raw); match != nil {
		// If the line can be read here, the file is not UTF-16, whatever it once was.
		if declared, name := charset.Lookup(string(match[1])); declared != nil && !strings.HasPrefix(name, "utf-16") {
			return declared
		}
	}
	return unicode.UTF8
}

func (p *parser) parse(text string) {
	var rows []span
	var mapAt diag.Pos
	for i, raw := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		line := span{strings.TrimRight(raw, " \t\u00a0\x1a"), diag.Pos{File: p.file, Line: i + 1, Column: 1}}
		content := line.trimmed()
		if bad := strings.IndexAny(line.text, "\x00\ufffd"); bad >= 0 {
			p.problems.Add(line.from(bad).pos, "this is not UTF-8, or UTF-16 with a byte order mark; "+
				`save the file as UTF-8, or add a line such as "encoding: windows-1252"`)
			return
		}
		switch {
		case content.text == "" || strings.HasPrefix(content.text, "//"):
		case mapAt.Line > 0:
			rows = append(rows, line)
		case strings.EqualFold(strings.ReplaceAll(content.text, " ", ""), "map:"):
			mapAt = content.pos
		default:
			p.setting(content)
		}
		if len(p.problems) > maxProblems {
			return
		}
	}
	p.checkPar()
	if len(rows) == 0 {
		p.problems.Add(diag.Start(p.file),
			`the file has no map; after the settings, write "map:" and draw it on the lines below`)
		return
	}
	p.drawing(mapAt, rows)
}

// maxProblems keeps a file that is no level at all from filling the screen.
const maxProblems = 100
