package ai

// perWorker is room that each worker has of its own.
type perWorker[T any] struct{ items []*T }

// newPerWorker takes a nil machine from a setup that is only being listed.
func newPerWorker[T any](m *machine) *perWorker[T] {
	p := &perWorker[T]{}
	if m != nil {
		m.workerRooms = append(m.workerRooms, p)
		p.grow(len(m.frames))
	}
	return p
}

func (p *perWorker[T]) grow(workers int) {
	for len(p.items) < workers {
		p.items = append(p.items, new(T))
	}
}

func (p *perWorker[T]) of(worker int) *T { return p.items[worker] }
