package btxml

import (
	"maps"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// This file decides which definition a tree's ID means.
//
// A tree runs as seen from one file, its view. In a view, an ID means the tree of
// that file, or else of the nearest that it includes: so a file replaces a tree for
// its own trees and no others. In a project, an ID that the view lacks means the
// project's tree of that ID, which is seen from its own file, under the caller's replacements.

// A root is a tree and the file that it is seen from.
type root struct {
	*definition
	view *file
}

func (f *file) sees(other *file) bool { return f == other || f.reaches[other] }

func (f *file) hasReplacement() bool {
	return slices.ContainsFunc(f.trees, func(d *definition) bool { return d.replaces })
}

func (f *file) seesReplacement() bool {
	return f.hasReplacement() || slices.ContainsFunc(slices.Collect(maps.Keys(f.reaches)), (*file).hasReplacement)
}

// index lists the definitions of each ID and finds the project's, once all files are read.
func (l *loader) index(problems *diag.Problems) {
	for _, f := range l.reader.files {
		for _, d := range f.trees {
			l.define(d, problems)
		}
		for id := range f.ports {
			l.models[id] = append(l.models[id], f)
		}
	}
	for id, all := range l.definitions {
		// Of replacements that compete, none is the project's; what they replace is.
		chosen := all[0]
		for _, d := range all {
			competes := func(other *definition) bool { return !d.file.sees(other.file) && !other.file.sees(d.file) }
			if !slices.ContainsFunc(all, competes) {
				chosen = d
			}
		}
		l.roots[id] = root{chosen, chosen.file}
	}
	for _, f := range l.reader.files {
		l.adoptMain(f, problems)
	}
}

func (l *loader) define(d *definition, problems *diag.Problems) {
	if IsReserved(d.id) {
		problems.Add(d.attr("ID").Pos, "the tree %s has the name of a node; give it another ID", d.id)
	}
	earlier := l.definitions[d.id]
	switch {
	case len(earlier) > 0 && !d.file.reaches[earlier[0].file]:
		problems.Add(d.pos, "the tree %s is already defined at %v; rename one", d.id, earlier[0].pos)
	case len(earlier) > 0 && earlier[len(earlier)-1].file == d.file:
		problems.Add(d.pos, "the tree %s is already defined at %v; rename one", d.id, earlier[len(earlier)-1].pos)
	default:
		l.definitions[d.id] = append(earlier, d)
		d.replaces = len(earlier) > 0
	}
}

// adoptMain lets a file that replaces some trees, and names an included tree as its
// main one, be that tree's view.
func (l *loader) adoptMain(f *file, problems *diag.Problems) {
	main, ok := l.roots[f.main.Value]
	if !ok || main.file == f || !f.hasReplacement() {
		return
	}
	if !f.reaches[main.file] {
		problems.Add(f.main.Pos, "to replace parts of %s, include its file, %s", main.id, main.pos.File)
		return
	}
	if !f.sees(main.view) {
		problems.Add(f.main.Pos, "%v has made %s its main tree too, and both replace parts of it; "+
			"give this file a tree of its own that calls %[2]s", main.view.main.Pos, main.id)
		return
	}
	l.roots[main.id] = root{main.definition, f}
}

// find returns the definition that an ID means in a view. If the view includes two
// that compete, it returns the other as well.
func (l *loader) find(id string, view *file) (found, rival *definition) {
	for _, d := range slices.Backward(l.definitions[id]) { // A file comes after its includes.
		switch {
		case !view.sees(d.file):
		case found == nil:
			found = d
		case !found.file.sees(d.file):
			return found, d
		}
	}
	return found, nil
}

// resolve returns the definition that a call means, any rival to it, and the builder for it.
func (b *builder) resolve(id string) (found, rival *definition, from *builder) {
	if b.caller != nil {
		if found, rival, from := b.caller.resolve(id); found != nil && found.replaces {
			return found, rival, from
		}
	}
	found, rival = b.find(id, b.view)
	r, exists := b.roots[id]
	isAdopted := found == r.definition && exists && r.view != r.file && !b.view.sees(r.view)
	if !b.isProject || !exists || found != nil && !isAdopted {
		return found, rival, b
	}
	at := viewpoint{view: r.view}
	if b.replaces {
		at.caller = b
	}
	return r.definition, nil, b.builderAt(at)
}

// rootOf is the tree that runs when an ID is asked of a file.
func (l *loader) rootOf(id string, f *file) (r root, ok bool) {
	d, _ := l.find(id, f)
	if l.isProject && (d == nil || d.file != f) {
		r, ok = l.roots[id]
		return r, ok
	}
	return root{d, f}, d != nil
}

// ids lists the trees that can be called.
func (l *loader) ids() []string {
	if l.sortedIDs == nil {
		l.sortedIDs = slices.Sorted(maps.Keys(l.definitions))
	}
	return l.sortedIDs
}

// declaredPorts is what a model says of a tree's ports. The view's own models come
// first. Others count if they are a project's, or if the view is not all there is to go by.
func (l *loader) declaredPorts(id string, view *file, anyModel bool) (ports []ai.Attr) {
	for _, f := range l.models[id] {
		if view.sees(f) {
			ports = f.ports[id]
		}
	}
	for _, f := range l.models[id] {
		if ports == nil && (f.isProject() || anyModel || !view.isTop) {
			ports = f.ports[id]
		}
	}
	return ports
}
