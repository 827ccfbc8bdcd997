// Package progress keeps the player's best times, puzzles and settings: in the user's config folder,
// or in the browser. Start at [Open].
package progress

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

const formatVersion = 1

type saved struct {
	Format int `json:"format"`
	// Best is milliseconds by level name.
	Best map[string]int64 `json:"best_ms"`
}

// Progress is the best time for each level that has been won.
type Progress struct {
	store Store
	best  map[string]int64
}

// Open reads the saved progress. It always returns one that can be used; the
// error is something to tell the player.
func Open(store Store) (*Progress, error) {
	p := &Progress{store, map[string]int64{}}
	_, err := p.merge()
	return p, err
}

// key keeps apart the times set under each set of mods. mods is "" for none.
func key(mods, level string) string {
	if mods == "" {
		return level
	}
	return "mod:" + mods + "/" + level
}

// Edited ends the name of a set of mods whose trees have been changed in the editor.
const Edited = "+edited"

// anyMod starts the key of a time that was stored without the name of its mod. It stands
// for every mod until it is beaten there, but not for edited trees, which never set such a time.
const anyMod = "mod/"

// Best is the best time for a level under some mods, if it has been won.
func (p *Progress) Best(mods, level string) (time.Duration, bool) {
	ms, ok := p.best[key(mods, level)]
	if !ok && mods != "" && !strings.HasSuffix(mods, Edited) {
		ms, ok = p.best[anyMod+level]
	}
	return time.Duration(ms) * time.Millisecond, ok
}

// Record notes a win and saves it, and reports whether it is a new best.
func (p *Progress) Record(mods, level string, took time.Duration) (isBest bool, err error) {
	writable, err := p.merge() // Another window may have saved since.
	took = max(took.Truncate(time.Millisecond), time.Millisecond)
	best, isWon := p.Best(mods, level)
	isBest = !isWon || took < best
	if isBest {
		p.best[key(mods, level)] = took.Milliseconds()
	}
	if !writable {
		return isBest, err
	}
	return isBest, errors.Join(err, writeSaved(p.store, "progress", saved{formatVersion, p.best}))
}

// merge takes in what the store holds, and reports whether writing over it would lose nothing.
func (p *Progress) merge() (writable bool, err error) {
	s, writable, err := readSaved[saved](p.store, "progress", "times")
	for level, ms := range s.Best {
		if own, ok := p.best[level]; !ok || ms < own {
			p.best[level] = ms
		}
	}
	return writable, err
}

func (s saved) format() int { return s.Format }

func (s saved) check() error {
	if s.Best == nil {
		return errors.New(`it lacks "best_ms"`)
	}
	for level, ms := range s.Best {
		if ms <= 0 {
			return fmt.Errorf("the time of %s is %d, and has to be above zero", level, ms)
		}
	}
	return nil
}
