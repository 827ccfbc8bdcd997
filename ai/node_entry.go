package ai

// These nodes write, unset and watch a blackboard key of any type.

// UnsetBlackboard is a leaf that takes a key's value away, and succeeds.
func UnsetBlackboard(key string) Node {
	return leaf("UnsetBlackboard", "Removes a key's value and succeeds.", func(s *Setup) rule {
		target := s.untyped("key", "The key, without braces.", erased)
		return func(f *frame, m mask) (success, running mask) {
			target.column.erase(f, m)
			return m, 0
		}
	}).With("key", key)
}

// WasEntryUpdated is a leaf that succeeds if a key has been written, even with the value
// that it had, since this node last looked.
func WasEntryUpdated(key string) Node {
	const doc = "Succeeds if the key has been written since this node last looked."
	return leaf("WasEntryUpdated", doc, func(s *Setup) rule {
		updated := s.updates()
		return func(f *frame, m mask) (success, running mask) { return updated(f, m), 0 }
	}).With("entry", key)
}

// SkipUnlessUpdated starts its child if [WasEntryUpdated], and is otherwise skipped.
func SkipUnlessUpdated(key string, child Node) Node {
	const doc = "Starts the child if the key has been written since this node last looked, and is otherwise skipped."
	return decorator("SkipUnlessUpdated", doc, child, whenUpdated(Skipped)).skipping().With("entry", key)
}

// WaitValueUpdate runs until [WasEntryUpdated], and then runs its child.
func WaitValueUpdate(key string, child Node) Node {
	const doc = "Runs until the key has been written since this node last looked, then runs the child."
	return decorator("WaitValueUpdate", doc, child, whenUpdated(Running)).With("entry", key)
}

func whenUpdated(otherwise Status) func(*Setup) rule {
	return func(s *Setup) rule {
		n, updated := s.node, s.updates()
		return func(f *frame, m mask) (success, running mask) {
			asking := n.children[0].fresh(f, m)
			stale := asking &^ updated(f, asking)
			success, running = otherwise.masks(stale)
			succeeded, unfinished := n.children[0].tick(f, m&^stale)
			return success | succeeded, running | unfinished
		}
	}
}

// updates declares the port "entry", and returns a function that looks at its key.
func (s *Setup) updates() func(f *frame, m mask) mask {
	entry, seenAt := s.untyped("entry", "The key, with or without braces.", watched), s.words(1)
	if entry.key != nil {
		entry.key.seenWords = append(entry.key.seenWords, seenAt)
	}
	return func(f *frame, m mask) mask {
		updated := m & entry.known(f) &^ f.words[seenAt]
		f.words[seenAt] |= updated
		return updated
	}
}

// SetBlackboard is a leaf that writes value, a literal or a "{key}" to copy,
// to the blackboard entry named key.
func SetBlackboard(key, value string) Node {
	return leaf("SetBlackboard", "Writes a value to the blackboard and succeeds.", func(s *Setup) rule {
		n := s.node
		target := s.untyped("output_key", "The key to write, without braces.", assigned)
		source := s.untyped("value", "A literal, or a {key} to copy.", copied)
		return func(f *frame, m mask) (success, running mask) {
			return target.column.write(f, n, m, source), 0
		}
	}).With("output_key", key).With("value", value)
}
