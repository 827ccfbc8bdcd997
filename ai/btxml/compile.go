package btxml

import (
	"errors"
	"slices"
	"sync"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/cause"
)

// A job is a tree that has been built and measured, but not yet expanded.
type job struct {
	root
	node     ai.Node
	defaults []ai.Node // The keys that the model gives it, when it runs as a root.
	// fromCaller is true of the keys that the tree may read without writing them.
	fromCaller func(key string) bool
}

func (j job) isAboutDefault(p diag.Problem) bool {
	return slices.ContainsFunc(j.defaults, func(key ai.Node) bool { return key.Pos == p.Pos })
}

// excuses is true of a complaint about a key that a caller may give.
func (j job) excuses(p diag.Problem) bool {
	unwritten, ok := p.Cause.(cause.Unwritten)
	return ok && j.fromCaller(unwritten.Key)
}

func noKey(string) bool  { return false }
func anyKey(string) bool { return true }

func (l *loader) plan(r root, fromCaller func(key string) bool) job {
	b := l.builderFor(r.view)
	built := b.build(r.definition)
	var defaults []ai.Node
	for _, port := range b.portsOfTree(r.id) {
		isGiven := slices.ContainsFunc(l.declarations, func(d ai.Node) bool { return d.ID == port.Port })
		if port.Value != "" && !isKey(port) && !isGiven {
			key := ai.UntypedKey(port.Port, port.Value)
			key.Pos = port.Pos
			defaults = append(defaults, key)
		}
	}
	l.spend(&l.partsPlanned, built.parts, r.pos)
	return job{r, built.node, defaults, fromCaller}
}

// planAll builds every tree of some files. Outside a project, all are seen from the last of them.
func (l *loader) planAll(files []*file) (jobs []job) {
	called := l.calledIDs()
	for _, f := range files {
		view := f
		if !l.isProject {
			view = files[len(files)-1]
		}
		var main root
		if f.isTop {
			l.checkMain(f)
			// A lone tree is not a main one if it is there to be called.
			if id := f.mainID(); f.main.Value != "" || !f.isIncluded && !called[id] {
				main, _ = l.rootOf(id, f)
			}
		}
		if main.definition != nil {
			ports := l.builderFor(main.view).portsOfTree(main.id)
			jobs = append(jobs, l.plan(main, func(key string) bool {
				_, declared := slices.BinarySearchFunc(ports, ai.Attr{Port: key}, byPort)
				return declared
			}))
		}
		for _, d := range f.trees {
			if r := (root{d, view}); r != main {
				jobs = append(jobs, l.plan(r, anyKey))
			}
		}
	}
	return jobs
}

// calledIDs is the trees that a file calls without including them.
func (l *loader) calledIDs() map[string]bool {
	called := map[string]bool{}
	for _, f := range l.reader.files {
		for _, d := range f.trees {
			for _, id := range d.calls() {
				if found, _ := l.find(id, f); found == nil {
					called[id] = true
				}
			}
		}
	}
	return called
}

// A result is a tree that can run as a root, or why it cannot.
type result[A any] struct {
	tree *ai.Tree[A]
	err  error
}

// compile reports a tree's faults. Needing keys from a caller may be no fault,
// but it does keep the tree from being a root.
func compile[A any](l *loader, j job) result[A] {
	if l.overLimit {
		return result[A]{}
	}
	declarations := slices.Concat(l.declarations, l.sharedTypes[j.root])
	tree, err := ai.Compile[A](j.node, slices.Concat(declarations, j.defaults)...)
	if problems, _ := errors.AsType[diag.Problems](err); slices.ContainsFunc(problems, j.isAboutDefault) {
		// A default that does not fit is no fault in a tree whose callers all give the port.
		misfits := slices.DeleteFunc(problems, func(p diag.Problem) bool { return !j.isAboutDefault(p) })
		l.warnings = append(l.warnings, misfits...)
		tree, err = ai.Compile[A](j.node, declarations...)
	}
	if err == nil {
		l.warnings = append(l.warnings, slices.DeleteFunc(tree.Warnings(), j.excuses)...)
	}
	problems, _ := errors.AsType[diag.Problems](err)
	for _, p := range problems {
		if p.Cause != (cause.NoKind{}) && !j.excuses(p) {
			l.problems = append(l.problems, p)
		}
	}
	return result[A]{tree, err}
}

// compileAll compiles every tree of some files, once all are known to be within the limits.
func compileAll[A any](l *loader, files []*file) map[root]result[A] {
	results := map[root]result[A]{}
	jobs := l.planAll(files)
	for _, j := range jobs {
		results[j.root] = compile[A](l, j)
	}
	agreeOnSharedKeys(l, jobs, results)
	for _, f := range files {
		l.warnOfIdleReplacements(f)
	}
	return results
}

// warnOfIdleReplacements tells of a tree that replaces another for its file's trees, none of which calls it.
func (l *loader) warnOfIdleReplacements(f *file) {
	callers := sync.OnceValue(func() map[string]*definition { return l.includedCallers(f) })
	for _, d := range f.trees {
		switch {
		case !d.replaces || d.isCalled || l.overLimit:
		case callers()[d.id] != nil:
			const idle = "this replaces %s only for this file's trees, and none of them calls it, " +
				"so %s is unchanged; add a tree here that calls %[2]s, or edit the original at %[3]v"
			l.warnings.Add(d.pos, idle, d.id, callers()[d.id].id, l.definitions[d.id][0].pos)
		case l.isProject && !l.roots[d.id].file.sees(f):
			l.warnings.Add(d.pos, "another file replaces %s too, so neither runs under that name; rename one", d.id)
		}
	}
}

// includedCallers gives, for each tree that is called in the files that f includes, one of its callers.
func (l *loader) includedCallers(f *file) map[string]*definition {
	callers := map[string]*definition{}
	for _, included := range l.reader.files {
		if !f.reaches[included] {
			continue
		}
		for _, d := range included.trees {
			for _, id := range d.calls() {
				callers[id] = d
			}
		}
	}
	return callers
}
