package ai

import (
	"maps"
	"slices"
)

// MostChildren is how many children n's kind can take: none for a leaf, and math.MaxInt for any number.
func (n Node) MostChildren() int {
	if n.kind == nil {
		return 0
	}
	return n.kind.maxChildren
}

// Declared is a name that a declaration gives to ports and scripts.
type Declared struct {
	Name, Type string // Type is spelt as in [Port].
	// IsConstant is true of an enum's member, and IsRootKey of what [Key] declares. Otherwise it is a field.
	IsConstant, IsRootKey bool
	ReadOnly              bool
}

// Declares lists what a declaration names, for an editor to offer.
func (n Node) Declares() (names []Declared) {
	if n.Category() != Declaration {
		return nil
	}
	d, typ := n.kind.declaration, ""
	if d.typ != nil {
		typ = d.typ.String()
	}
	switch d.what {
	case declaresKey, declaresUntypedKey:
		names = append(names, Declared{Name: n.ID, Type: typ, IsRootKey: true})
	case declaresField:
		names = append(names, Declared{Name: n.ID, Type: typ, ReadOnly: d.readOnly})
	case declaresEnum:
		for _, member := range slices.Sorted(maps.Keys(d.members)) {
			names = append(names, Declared{Name: member, Type: typ, IsConstant: true, ReadOnly: true})
		}
	}
	return names
}
