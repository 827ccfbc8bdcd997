package ai

import (
	"fmt"
	"maps"
	"slices"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/script"
	"github.com/porta/porta/ai/internal/xmltext"
)

// A purpose is what a script is run for.
type purpose uint8

const (
	forEffect purpose = iota
	forTruth
	forScores // Each statement is a number, for one child.
)

// A source is one script at one place in a tree, with its names resolved.
type source struct {
	*script.Script
	attr    Attr
	purpose purpose
	slots   map[string]*slot
}

// wireScript parses a script and finds its names' slots. It returns nil after a fault.
func (c *compiler) wireScript(n Node, attr Attr, wanted purpose, sc *scope) *source {
	parsed, known := c.parsed[attr.Value]
	if !known {
		var err *script.Error
		parsed, err = script.Parse(attr.Value)
		if err != nil {
			c.reportScript(attr, err)
			c.hasBrokenScript = true
			return nil
		}
		c.parsed[attr.Value] = parsed
	}
	switch {
	case wanted == forTruth && parsed.Len() == 0:
		c.problems.Add(attr.Pos, "%s's %s is empty; give it a condition, such as n > 0", n.ID, attr.Port)
		return nil
	case wanted == forScores && parsed.Len() != len(n.Children):
		c.problems.Add(attr.Pos, "%s needs a score for each of its %d children, parted by semicolons, and has %d",
			n.ID, len(n.Children), parsed.Len())
		return nil
	}
	src := &source{parsed, attr, wanted, map[string]*slot{}}
	for _, mention := range parsed.Mentions {
		if _, isEnum := c.Enum(mention.Name); isEnum {
			continue
		}
		s := sc.resolve(mention.Name)
		if src.slots[mention.Name] == nil {
			src.slots[mention.Name] = s
			s.scripts = append(s.scripts, src)
		}
		s.created, s.assigned = s.created || mention.Creates, s.assigned || mention.Assigns
		s.written = s.written || s.created
		u := use{node: n.ID, port: attr.Port, key: mention.Name, scope: sc, inScript: true}
		if s.first.node == "" || !mention.Creates && len(s.readers) < mostReadersTold {
			u.pos = attr.posAt(mention.At)
			s.noteUse(u, !mention.Creates)
		}
	}
	c.sources = append(c.sources, src)
	return src
}

// Finding a place in a script takes a pass over it, so only so many uses of an unwritten key are told of.
const mostReadersTold = 8

func (c *compiler) reportScript(attr Attr, err *script.Error) {
	c.problems.Add(attr.posAt(err.At), "in %s: %v", attr.scriptName(), err)
}

// scriptName is for messages. With no file to point into, it quotes the script.
func (a Attr) scriptName() string {
	if a.Written == "" {
		return fmt.Sprintf("%s=%.60q", a.Port, a.Value)
	}
	return a.Port
}

// A scriptScope is how one source sees a program.
type scriptScope struct {
	*enums
	slots   map[string]*slot
	machine *machine // Nil if the script is only being checked.
	learn   func(*slot, script.Type, script.Evidence)
}

func (sc scriptScope) Lookup(name string) script.Symbol { return sc.symbol(sc.slots[name]) }

func (sc scriptScope) symbol(s *slot) script.Symbol {
	symbol := script.Symbol{
		Type: sc.scriptType(s.typ), ReadOnly: s.field != nil && s.field.readOnly,
		NeedsCreating: !s.declared && !s.inPort, Accumulates: s.isShared(),
	}
	if sc.machine != nil {
		symbol.Variable = sc.machine.variable(s)
	}
	return symbol
}

func (sc scriptScope) Learn(name string, t script.Type, evidence script.Evidence) {
	if sc.learn != nil {
		sc.learn(sc.slots[name], t, evidence)
	}
}

// compile returns what goes with the source's purpose, and its faults.
func (src *source) compile(sc scriptScope) (c code, errs []*script.Error) {
	sc.slots, c.attr = src.slots, &src.attr
	switch src.purpose {
	case forEffect:
		c.action, errs = script.CompileAction(src.Script, sc)
	case forTruth:
		c.condition, errs = script.CompileTest(src.Script, sc)
	case forScores:
		for i := range src.Len() {
			formula, more := script.CompileFormula(src.Statement(i), sc)
			c.scores = append(c.scores, formula)
			errs = append(errs, more...)
		}
	}
	return c, errs
}

func (c *compiler) checkScripts() {
	for _, src := range c.sources {
		_, errs := src.compile(scriptScope{enums: &c.enums})
		for _, err := range errs[:min(len(errs), mostReadersTold)] {
			c.reportScript(src.attr, err)
		}
	}
}

// meaning spells the script out for [program.meaning].
func (src *source) meaning(describe func(*slot) string) string {
	text := src.attr.Port + "=" + src.String()
	for _, name := range slices.Sorted(maps.Keys(src.slots)) {
		text += describe(src.slots[name])
	}
	return text
}

// posAt is where a byte of the value stands in the file.
func (a Attr) posAt(offset int) diag.Pos {
	if a.Written == "" {
		return a.Pos
	}
	return xmltext.PosInValue(a.Pos, a.Written, offset)
}
