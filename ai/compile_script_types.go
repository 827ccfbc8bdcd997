package ai

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/porta/porta/ai/internal/script"
)

// inferFromScripts types the keys that no port has. As in BehaviorTree.CPP, a key has the type
// of its first value: a SubTree's literal, or else the first := of a Script node, or of any
// script. Failing those it is text if SetBlackboard writes it, and otherwise its uses decide.
func (c *compiler) inferFromScripts() {
	for _, s := range c.keys {
		if s.typ == nil && s.literal != nil && s.scripts != nil {
			s.setType(c.typeOfLiteral(s.literal.Value), use{port: s.key, pos: s.literal.Pos})
		}
	}
	isAttribute := func(src *source) int { return int(SuccessIf(isScriptAttribute(src.attr))) }
	slices.SortStableFunc(c.sources, func(a, b *source) int { return isAttribute(a) - isAttribute(b) })
	const mostPasses = 8 // Over one script, for each kind of evidence. It bounds the time that a load takes.
	for needed := script.Created; needed <= script.Used; needed++ {
		if needed == script.Used {
			c.typeCopiedLiterals()
		}
		queue, passes := slices.Clone(c.sources), map[*source]int{}
		queued := map[*source]bool{}
		for _, src := range queue {
			queued[src] = true
		}
		learn := func(s *slot, t script.Type, evidence script.Evidence) {
			if evidence > needed || s.typ != nil {
				return
			}
			typ := c.keyTypeFor(t)
			if s.claims != nil && (t.Kind != script.Real || evidence != script.Created) { // See leavesTypeToScripts.
				typ = s.claims[0].typ
			}
			for _, typed := range s.setType(typ, s.first) {
				for _, src := range typed.scripts {
					if !queued[src] && passes[src] < mostPasses {
						queue = append(queue, src)
						queued[src] = true
					}
				}
			}
		}
		for len(queue) > 0 {
			src := queue[0]
			queue, queued[src] = queue[1:], false
			if src.hasUntyped() {
				passes[src]++
				src.compile(scriptScope{enums: &c.enums, learn: learn})
			}
		}
	}
}

// typeCopiedLiterals makes text of the keys that SetBlackboard gives a literal, and that nothing else has typed.
func (c *compiler) typeCopiedLiterals() {
	for _, wirings := range c.wirings {
		isCopy := len(wirings) >= 2 && wirings[0].role == assigned && wirings[1].slot == nil
		if isCopy && wirings[0].slot != nil && wirings[0].slot.claims == nil && !wirings[0].slot.isShared() {
			wirings[0].slot.setType(typeOf[string]{}, wirings[0].slot.first)
		}
	}
}

// leavesTypeToScripts is true of a key that a script creates, and that ports only read as a whole number.
// If it is created as a real it stays one, and is converted for them.
func (c *compiler) leavesTypeToScripts(s *slot) bool {
	t := c.scriptType(s.claims[0].typ)
	return s.created && !s.portWrites && s.literal == nil && t.Kind == script.Integer && t.Members == nil
}

func (src *source) hasUntyped() bool {
	for _, s := range src.slots {
		if s.typ == nil {
			return true
		}
	}
	return false
}

// typeOfLiteral is nil for a literal that could be of either of two types, which its uses then choose between.
func (c *compiler) typeOfLiteral(text string) valueType {
	text = strings.TrimSpace(text)
	if _, err := strconv.Atoi(text); err == nil {
		return typeOf[int]{}
	}
	if !math.IsNaN(numberIn(text)) {
		return typeOf[float64]{}
	}
	if _, isEnum := c.Enum(text); isEnum || text == "" || text == "true" || text == "false" {
		return nil
	}
	return typeOf[string]{}
}

// keyTypeFor is the type of a key that is made for a script's value.
func (c *compiler) keyTypeFor(t script.Type) valueType {
	switch t.Kind {
	case script.Integer:
		return typeOf[int]{}
	case script.Real:
		return typeOf[float64]{}
	case script.Text:
		return typeOf[string]{}
	}
	return c.opaque[t.Go]
}
