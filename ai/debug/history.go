package debug

import "iter"

// History keeps the latest of something, in constant memory.
type History[T any] struct {
	items []T
	added int
}

// NewHistory returns a history that keeps up to limit items.
func NewHistory[T any](limit int) History[T] { return History[T]{items: make([]T, limit)} }

// Add appends an item, forgetting the oldest if it must.
func (h *History[T]) Add(item T) {
	h.items[h.added%len(h.items)] = item
	h.added++
}

// Len is how many items are kept.
func (h *History[T]) Len() int { return min(h.added, len(h.items)) }

// Back is the item that many before the latest, which must be fewer than Len.
func (h *History[T]) Back(n int) T { return h.items[(h.added-1-n)%len(h.items)] }

// Latest yields up to n items, oldest first, with how far back each is.
func (h *History[T]) Latest(n int) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		for back := min(n, h.Len()) - 1; back >= 0 && yield(back, h.Back(back)); back-- {
		}
	}
}
