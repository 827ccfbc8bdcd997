package btxml

import "github.com/porta/porta/ai"

// agreeOnSharedKeys gives each shared key one type in all trees. Those that only guessed
// at it are compiled again, with the type that another shows.
func agreeOnSharedKeys[A any](l *loader, jobs []job, results map[root]result[A]) {
	keysOf := func(j job) []ai.SharedKey {
		if tree := results[j.root].tree; tree != nil {
			return tree.SharedKeys()
		}
		return nil
	}
	agreed := map[string]ai.SharedKey{}
	for _, j := range jobs {
		for _, key := range keysOf(j) {
			if earlier, ok := agreed[key.Name]; !ok || earlier.IsGuessed && !key.IsGuessed {
				agreed[key.Name] = key
			}
		}
	}
	for _, j := range jobs {
		for _, key := range keysOf(j) {
			if other := agreed[key.Name]; key.Type != other.Type && key.IsGuessed {
				l.sharedTypes[j.root] = append(l.sharedTypes[j.root], other.Declaration())
			} else if key.Type != other.Type {
				l.problems.Add(key.Pos, "type clash: the shared key %s is %s here, and %s at %v; "+
					"use two keys, or use it alike",
					key.Name, key.Type, other.Type, other.Pos)
			}
		}
		if l.sharedTypes[j.root] != nil {
			results[j.root] = compile[A](l, j)
		}
	}
}
