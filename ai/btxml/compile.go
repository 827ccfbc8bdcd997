package btxml

import "github.com/porta/porta/ai"

// A job is a tree that has been built and measured, but not yet expanded.
type job struct {
	definition *definition
	node       ai.Node
	// fromCaller is true of the keys that the tree may read without writing them.
	fromCaller func(key string) bool
}

func noKey(string) bool  { return false }
func anyKey(string) bool { return true }

// declaredPorts is true of the keys that the model says a tree's caller gives it.
func (b *builder) declaredPorts(id string) func(key string) bool {
	declared := map[string]bool{}
	for _, port := range b.ports[id] {
		declared[port.Port] = true
	}
	return func(key string) bool { return declared[key] }
}

func (b *builder) plan(d *definition, fromCaller func(key string) bool) job {
	built := b.build(d)
	b.spend(&b.partsPlanned, built.parts, d.pos)
	return job{d, built.node, fromCaller}
}

// planAll builds every tree that has been read. Each of tops sees only its own
// includes; any other file sees what the first to include it does.
func (l *loader) planAll(tops []*file) (jobs []job) {
	planned, included := map[*file]bool{}, map[*file]bool{}
	for _, top := range tops {
		planned[top] = true
		for f := range top.reaches {
			included[f] = true
		}
	}
	for _, top := range tops {
		b := l.builderFor(top)
		b.checkMain()
		main := b.trees[top.mainID()]
		if included[top] && top.main.Value == "" { // Its lone tree is there to be called.
			main = nil
		}
		if main != nil {
			jobs = append(jobs, b.plan(main, b.declaredPorts(main.id)))
		}
		for _, f := range l.reader.files {
			if f != top && (planned[f] || !top.reaches[f]) {
				continue
			}
			planned[f] = true
			for _, d := range f.trees {
				if d != main {
					jobs = append(jobs, b.plan(d, anyKey))
				}
			}
		}
	}
	return jobs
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
	tree, err := ai.Compile[A](j.node)
	if err != nil {
		l.problems.Merge(ai.Check[A](j.node, j.fromCaller))
	}
	return result[A]{tree, err}
}

// compileAll compiles every tree that has been read, once all are known to be
// within the limits.
func compileAll[A any](l *loader, tops ...*file) map[*definition]result[A] {
	results := map[*definition]result[A]{}
	for _, j := range l.planAll(tops) {
		results[j.definition] = compile[A](l, j)
	}
	return results
}
