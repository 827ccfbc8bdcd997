package panel

import (
	"cmp"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/ui"
)

// offeredKinds has the nodes that most trees are made of first, unless the host has given an order.
func (e *Editor) offeredKinds() []edit.Kind {
	order := e.Palette
	if order == nil {
		order = []string{"Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback"}
	}
	kinds := slices.DeleteFunc(e.Kinds(), func(k edit.Kind) bool {
		isCall := k.Category == ai.SubTreeNode
		if isCall && k.ID == e.tree {
			return true
		}
		isOwnTree := isCall && e.allowsSubtrees() && (e.File == "" || k.File == e.File)
		return e.Palette != nil && !slices.Contains(e.Palette, k.ID) && !isOwnTree
	})
	rank := func(k edit.Kind) uint { return uint(slices.Index(order, k.ID)) } // One that is not there comes last.
	slices.SortStableFunc(kinds, func(a, b edit.Kind) int { return cmp.Compare(rank(a), rank(b)) })
	return kinds
}

// search keeps the choices that have every word, those whose labels match best first.
func search(choices []choice, text string) []choice {
	words := strings.Fields(strings.ToLower(text))
	whole := strings.Join(words, "")
	rank := func(c choice) int {
		label := strings.ToLower(c.label)
		return slices.Index([]bool{label == whole, strings.HasPrefix(label, whole), strings.Contains(label, whole), true}, true)
	}
	found := slices.DeleteFunc(slices.Clone(choices), func(c choice) bool {
		all := strings.ToLower(c.label + " " + c.tag + " " + c.doc)
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) })
	})
	slices.SortStableFunc(found, func(a, b choice) int { return rank(a) - rank(b) })
	return found
}

func (e *Editor) openSearch(title string, choices []choice) {
	s := &sheet{title: title, hidesKeys: true, list: func(text string) []choice { return search(choices, text) }}
	const fewestToSearch = 7
	if e.device == ui.Keyboard {
		s.field = &ui.Field{Placeholder: "Type to search"}
	} else if e.device == ui.Finger && len(choices) >= fewestToSearch {
		s.field = &ui.Field{Placeholder: "Tap to search"}
	}
	e.open(s)
}

func kindChoice(k edit.Kind, do func()) choice {
	color := kindColor(ai.NodeInfo{ID: k.ID, Category: k.Category})
	return choice{label: k.ID, tag: strings.ToLower(string(k.Category)), doc: k.Doc, color: color, do: do}
}

func (e *Editor) showPalette(title string, fits func(edit.Kind) bool, use func(edit.Kind) error) {
	var choices []choice
	for _, k := range e.offeredKinds() {
		if fits(k) {
			choices = append(choices, kindChoice(k, func() {
				if e.did(use(k)) {
					e.askForMissingPort()
				}
			}))
		}
	}
	e.openSearch(title, choices)
}

func (e *Editor) showAdd() {
	n := e.chosen()
	to := edit.Beside(n)
	if err := to.Check(); err != nil {
		e.tell("", err)
		return
	}
	title := "Add into " + to.Parent.Kind.ID
	if to.Parent == n.Parent {
		title = "Add after " + n.Kind.ID
	}
	e.showPalette(title, func(edit.Kind) bool { return true }, func(k edit.Kind) error { return e.Add(to, k) })
}

func (e *Editor) showWrap() {
	n := e.chosen()
	e.showPalette("Wrap "+n.Kind.ID+" in", edit.Kind.CanWrap, func(k edit.Kind) error { return e.Wrap(n, k) })
}

func (e *Editor) showReplace() {
	n := e.chosen()
	e.showPalette("Replace "+n.Kind.ID+" with", n.CanBecome, func(k edit.Kind) error { return e.Replace(n, k) })
}

func (e *Editor) showTrees() {
	var choices []choice
	for _, k := range e.Kinds() {
		if k.Category == ai.SubTreeNode {
			c := kindChoice(k, func() { e.Show(k.ID) })
			c.tag = k.File
			choices = append(choices, c)
		}
	}
	e.openSearch("Open a tree", choices)
}

func (e *Editor) showExtract() {
	n, field := e.chosen(), &ui.Field{Placeholder: "A name, such as GoHome"}
	s := &sheet{title: "Make " + n.Kind.ID + " a subtree", field: field}
	s.help = "The branch becomes a tree of its own, which can be added anywhere. It shares the keys of its caller."
	s.list = func(name string) []choice {
		return []choice{{label: "Make the subtree " + name, do: func() {
			if !e.did(e.Extract(n, strings.TrimSpace(name))) {
				e.sheet, s.help = s, e.message.text
			}
		}}}
	}
	e.open(s)
}
