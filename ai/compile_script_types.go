package ai

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/porta/porta/ai/internal/script"
)

// inferFromScripts types the keys that no port has. As in BehaviorTree.CPP, a key has the type
// of its first value: a SubTree's literal, or else the first := in the tree. Failing those, its uses decide.
func (c *compiler) inferFromScripts() {
	for _, s := range c.keys {
		if s.typ == nil && s.literal != nil && s.scripts != nil {
			s.setType(c.typeOfLiteral(s.literal.Value), use{port: s.key, pos: s.literal.Pos})
		}
	}
	const mostPasses = 8 // Over one script, for each kind of evidence. It bounds the time that a load takes.
	for needed := script.Fraction; needed <= script.Used; needed++ {
		queue, passes := slices.Clone(c.sources), map[*source]int{}
		queued := map[*source]bool{}
		for _, src := range queue {
			queued[src] = true
		}
		learn := func(s *slot, t script.Type, evidence script.Evidence) {
			if evidence > needed || s.typ != nil {
				return
			}
			for _, typed := range s.setType(c.keyTypeFor(t), s.first) {
				for _, src := range typed.scripts {
					if !queued[src] && passes[src] < mostPasses {
						queue, queued[src] = append(queue, src), true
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
