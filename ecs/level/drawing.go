package level

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ecs/floor"
)

// scenery is the character for each floor.Cell, in order.
const scenery = " #+.~=&%$!"

const ghostGlyph, keyGlyph = '@', '*'

func isKeeper(r rune) bool    { return 'a' <= r && r <= 'z' }
func isNamedDoor(r rune) bool { return 'A' <= r && r <= 'Z' }
func isPost(r rune) bool      { return '0' <= r && r <= '9' }

// A mark is a character of the map that is more than scenery.
type mark struct {
	glyph rune
	at    floor.Point
	pos   diag.Pos
}

// drawing reads the map, and then the cast that stands on it.
func (p *parser) drawing(mapAt diag.Pos, rows []span) {
	unindent(rows)
	width := 0
	for y, row := range rows {
		width = max(width, utf8.RuneCountInString(row.text))
		if width > MaxSide || y >= MaxSide {
			p.problems.Add(row.pos, "the map is larger than %d by %d, which is the limit", MaxSide, MaxSide)
			return
		}
	}
	before := len(p.problems)
	cells, marks := p.scan(width, rows)
	if len(p.problems) > before {
		return
	}
	plan, err := floor.NewPlan(width, cells)
	if bad, ok := errors.AsType[floor.BadDoors](err); ok {
		for _, door := range bad[:min(len(bad), maxProblems)] {
			pos := rows[door.Y].pos
			pos.Column += door.X
			p.problems.Add(pos, "a door needs floor (.) on two opposite sides and wall (#) on the other two")
		}
	} else if err != nil {
		p.problems.Add(mapAt, "%v", err)
	} else {
		p.Plan = plan
		p.cast(mapAt, marks)
	}
}

// unindent drops the spaces or tabs that all the rows start with.
func unindent(rows []span) {
	indent := strings.TrimSuffix(rows[0].text, rows[0].trimmed().text)
	for _, row := range rows {
		same := 0
		for same < min(len(indent), len(row.text)) && indent[same] == row.text[same] && indent[same] < utf8.RuneSelf {
			same++
		}
		indent = indent[:same]
	}
	for i, row := range rows {
		rows[i] = row.from(len(indent))
	}
}

func (p *parser) scan(width int, rows []span) (cells []floor.Cell, marks []mark) {
	cells = make([]floor.Cell, width*len(rows))
	for y, row := range rows {
		for x, glyph := range []rune(row.text) {
			pos, cell := row.pos, &cells[y*width+x]
			pos.Column += x
			switch known := strings.IndexRune(scenery, glyph); {
			case glyph == '+' || isNamedDoor(glyph):
				*cell, marks = floor.Doorway, append(marks, mark{glyph, floor.Centre(x, y), pos})
			case known >= 0:
				*cell = floor.Cell(known)
			case glyph == ghostGlyph || glyph == keyGlyph || isKeeper(glyph) || isPost(glyph):
				*cell, marks = floor.Floor, append(marks, mark{glyph, floor.Centre(x, y), pos})
			case len(p.problems) > maxProblems:
			case glyph == '\t':
				p.problems.Add(pos, "a tab has no fixed width, so the columns of the map are unclear; use spaces")
			default:
				p.problems.Add(pos, "%q means nothing on a map; use # wall, . floor, + or A-Z door, @ ghost, "+
					"a-z keeper, * key, 0-9 post, or furniture ~=&%%$!", glyph)
			}
		}
	}
	carpet(width, cells, marks)
	return cells, marks
}

// carpet continues a rug under whoever stands on it.
func carpet(width int, cells []floor.Cell, marks []mark) {
	isRug := func(i int) bool { return i >= 0 && i < len(cells) && cells[i] == floor.Rug }
	for _, m := range marks {
		x, y := m.at.Cell()
		if i := y*width + x; cells[i] == floor.Floor && (isRug(i-1) && isRug(i+1) || isRug(i-width) && isRug(i+width)) {
			cells[i] = floor.Rug
		}
	}
}
