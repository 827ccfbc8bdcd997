package ui

import "time"

// Memo keeps something that allocates, such as a label, for as long as what it is made from
// stays the same. The zero value is ready.
type Memo[From comparable, T any] struct {
	from  From
	value T
	made  bool
}

// Get calls build only if from has changed.
func (m *Memo[From, T]) Get(from From, build func() T) T {
	if !m.made || from != m.from {
		m.from, m.value, m.made = from, build(), true
	}
	return m.value
}

// Refresh paces figures that change all the time, so that they can be read. The zero value is due.
type Refresh struct{ left time.Duration }

// Due is for calling each frame, and is true four times a second.
func (r *Refresh) Due(elapsed time.Duration) bool {
	r.left -= elapsed
	if r.left > 0 {
		return false
	}
	r.left = time.Second / 4
	return true
}
