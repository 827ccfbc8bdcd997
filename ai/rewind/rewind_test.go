package rewind_test

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/rewind"
)

// A state's sum depends on every step and change so far, in their order.
type state struct{ step, sum, rule, bytes int }

func (s *state) Bytes() int { return s.bytes }

// A game's steps and snapshots take set times.
type game struct {
	state
	*rewind.History
	t                      *testing.T
	stepCost, snapshotCost time.Duration
	stepping, snapshotting time.Duration
	buffers                map[*state]bool
	refusal                error
}

func newGame(t *testing.T, bytes int, options rewind.Options) *game {
	g := &game{bytes: bytes, t: t, stepCost: 100 * time.Microsecond, buffers: map[*state]bool{}}
	options.Clock = clock.Func(func() time.Duration { return g.stepping + g.snapshotting })
	g.History = rewind.New(rewind.Game[state]{
		Snapshot: func(into *state) error {
			*into, g.buffers[into] = g.state, true
			g.snapshotting += g.snapshotCost
			return g.refusal
		},
		Restore: func(from *state) error { g.state = *from; return nil },
		Step: func() error {
			g.step, g.sum, g.stepping = g.step+1, g.sum*31+g.rule+1, g.stepping+g.stepCost
			return nil
		},
	}, options)
	return g
}

func (g *game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

func (g *game) run(steps int) {
	for range steps {
		g.must(g.Step())
	}
}

// change notes itself again when it is redone, as a game's observer would.
func (g *game) change(by int) error {
	g.sum = g.sum*7 + by
	g.Note(func() error { return g.change(by) })
	return nil
}

func (g *game) edit(rule int) error {
	g.rule = rule
	g.NoteEdit(func() error { return g.edit(rule) })
	return nil
}

func (g *game) reach() int {
	oldest, newest := g.Span()
	return newest - oldest
}

func TestSeekingAnywhereGivesTheStateThatWasThere(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		options := rewind.Options{Bytes: 100_000 * (1 + random.IntN(12)), Steps: 200 + random.IntN(2000)}
		g := newGame(t, 90_000, options)
		g.Begin()
		after, present, rule := []state{g.state}, g.state, 0
		for range 150 {
			switch random.IntN(6) {
			case 0:
				g.must(g.change(random.IntN(100)))
				after, present = after[:g.step+1], g.state
			case 1:
				rule = random.IntN(100)
				g.must(g.edit(rule))
				after, present = after[:g.step+1], g.state
			case 2, 3:
				for range random.IntN(150) {
					isNew := !g.IsPast() || g.IsBeforeEdit()
					if g.run(1); isNew {
						after, present = append(after[:g.step], g.state), g.state
					}
					if isNew && g.rule != rule || g.IsPast() && g.state != after[g.step] {
						t.Fatalf("seed %d: running on gave %+v", seed, g.state)
					}
				}
			default:
				oldest, newest := g.Span()
				step := oldest + random.IntN(newest-oldest+1)
				want := after[step]
				if step == newest {
					want = present
				}
				if g.must(g.Seek(step)); g.state != want || g.Now() != step {
					t.Fatalf("seed %d: step %d is %+v, want %+v", seed, step, g.state, want)
				}
			}
			if _, newest := g.Span(); newest != len(after)-1 || g.History.Bytes() > options.Bytes+10_000 || g.reach() > options.Steps {
				t.Fatalf("seed %d: it holds %d steps up to %d, in %d bytes", seed, g.reach(), newest, g.History.Bytes())
			}
		}
	}
}

func TestSnapshotsKeepToTheirShareOfTimeAndSeeksAreShort(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct{ step, snapshot, longestSeek time.Duration }{
		{ms / 2, ms / 2, 60 * ms}, {3 * ms, ms, 100 * ms}, {ms, 20 * ms, 500 * ms},
	} {
		g := newGame(t, 2<<20, rewind.Options{})
		g.stepCost, g.snapshotCost = c.step, c.snapshot
		if g.run(20_000); g.snapshotting*20 > g.stepping || g.reach() < 3600 {
			t.Errorf("%v: %v of snapshots in %v of steps, reaching back %d", c, g.snapshotting, g.stepping, g.reach())
		}
		for step := 19_000; step > 18_000; step-- {
			before := g.stepping
			if g.must(g.Seek(step)); g.stepping-before > c.longestSeek {
				t.Fatalf("%v: a seek took %v", c, g.stepping-before)
			}
		}
	}
}

func TestMemoryIsReusedAndALargerGameReachesBackLessFar(t *testing.T) {
	small, large := newGame(t, 1000, rewind.Options{}), newGame(t, 60<<20, rewind.Options{})
	small.run(100_000)
	large.run(100_000)
	if small.reach() != rewind.DefaultSteps || small.IsFull() || len(small.buffers) > 302 {
		t.Errorf("the small one reaches back %d, with %d snapshots", small.reach(), len(small.buffers))
	}
	if large.reach() < 360 || large.reach() > 480 || !large.IsFull() || len(large.buffers) != 4 {
		t.Errorf("the large one reaches back %d, with %d snapshots", large.reach(), len(large.buffers))
	}
}

func TestAGameThatCannotBeKeptRunsOnSaysSoAndIsTriedAgain(t *testing.T) {
	g := newGame(t, 1000, rewind.Options{})
	g.run(200)
	g.bytes = 300 << 20
	g.run(200)
	if err := g.Seek(10); !errors.Is(err, rewind.ErrTooLarge) || !strings.Contains(err.Error(), "300 MB") || g.step != 400 || g.History.Bytes() != 0 {
		t.Errorf("at step %d: %v", g.step, err)
	}
	g.bytes, g.refusal = 1000, errors.New("a channel cannot be copied")
	if g.run(3600); !errors.Is(g.Trouble(), g.refusal) {
		t.Error(g.Trouble())
	}
	g.refusal = nil
	if g.run(3700); g.Trouble() != nil || g.reach() == 0 {
		t.Errorf("it reaches back %d: %v", g.reach(), g.Trouble())
	}
}

func TestOnlyGoingBackCountsAsRewinding(t *testing.T) {
	g := newGame(t, 1, rewind.Options{})
	g.run(10)
	if g.must(g.Seek(10)); g.WasRewound() {
		t.Error("watching the last step again counts")
	}
	g.must(g.Seek(9))
	if g.must(g.Seek(10)); !g.WasRewound() {
		t.Error("going back and returning does not count")
	}
}

func TestALongRecordingKeepsItsStartAndCannotBeChanged(t *testing.T) {
	g := newGame(t, 1000, rewind.Options{Recorded: 100_000, Bytes: 20_000})
	g.must(g.Seek(100_000))
	before := g.stepping
	g.must(g.Seek(60_000))
	g.Note(func() error { return errors.New("a note was kept") })
	if steps := (g.stepping - before) / g.stepCost; g.reach() != 100_000 || g.step != 60_000 || steps > 12_000 {
		t.Errorf("it reaches back %d, and took %d steps to step %d", g.reach(), steps, g.step)
	}
	if g.must(g.Seek(0)); g.step != 0 || g.History.Bytes() > 20_000 {
		t.Errorf("at step %d, with %d bytes", g.step, g.History.Bytes())
	}
}

func TestALoadIsRepeatedWithTheFilesAsTheyWere(t *testing.T) {
	g, files := newGame(t, 1, rewind.Options{}), fstest.MapFS{}
	load := func(fsys fs.FS, dir string) error {
		text, err := fs.ReadFile(fsys, dir+"/rule")
		g.rule = len(text)
		return err
	}
	for _, text := range []string{"x", "xx"} {
		g.run(10)
		files["trees/rule"] = &fstest.MapFile{Data: []byte(text)}
		g.must(g.Load(load, files, "trees"))
	}
	if g.must(g.Seek(15)); g.rule != 1 {
		t.Errorf("the rule is %d", g.rule)
	}
}

func TestALoadIsRepeatedWithItsIncludesAndNamesThoughItsFilesChangeAtOnce(t *testing.T) {
	g, folder := newGame(t, 1, rewind.Options{}), fstest.MapFS{
		"trees/main.xml": {Data: []byte(`<root><include path="../common/nap.xml"/></root>`)},
		"common/nap.xml": {Data: []byte(`<root><BehaviorTree ID="Nap"><AlwaysSuccess/></BehaviorTree></root>`)},
	}
	var loads []string
	load := func(fsys fs.FS, dir string) error {
		library, err := btxml.LoadDir[int](fsys, dir)
		clear(folder)
		if err == nil {
			loads = append(loads, fmt.Sprint(library.IDs(), library.Name("a")))
		}
		return err
	}
	g.run(10)
	g.must(g.Load(load, btxml.WithNames(folder, func(path string) string { return "mod/" + path }), "trees"))
	g.run(10)
	g.must(g.Seek(15))
	if want := "[Nap]mod/a"; len(loads) != 2 || loads[0] != want || loads[1] != want {
		t.Errorf("the loads gave %q", loads)
	}
}

func TestAnEditThatDoesNotFitThePastIsToldOfOnce(t *testing.T) {
	g, misfit := newGame(t, 1, rewind.Options{}), errors.New("agents are running that tree")
	g.run(10)
	g.NoteEdit(func() error { return misfit })
	g.must(g.Seek(5))
	if first, second := g.Step(), g.Step(); !errors.Is(first, misfit) || second != nil || g.step != 7 {
		t.Errorf("at step %d: %v, then %v", g.step, first, second)
	}
}
