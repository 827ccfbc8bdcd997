package session

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newCrowd(t testing.TB, agents int) *Session {
	world := ecs.NewWorld(ecs.Config{Seed: 1, SlamRate: ecs.DefaultSlamRate, Workers: 1})
	t.Cleanup(world.Close)
	must(t, world.LoadTrees(assets.FS()))
	must(t, world.Do(ecs.Spawn{Count: agents}))
	return New(world)
}

func (s *Session) run(t testing.TB, steps int) {
	for range steps {
		must(t, s.Step(s.Take))
	}
}

func (s *Session) goTo(t testing.TB, step int) {
	s.Seek(step)
	must(t, s.FinishSeek())
}

// waiting is the world's trees, with another wait between strolls.
func waiting(w *ecs.World, msec int) ecs.Reload {
	files := maps.Clone(w.Sources())
	before, after, _ := strings.Cut(files["trees/shared.xml"], `<Wait msec="`)
	_, after, _ = strings.Cut(after, `"`)
	files["trees/shared.xml"] = fmt.Sprintf(`%s<Wait msec="%d"%s`, before, msec, after)
	return files
}

func TestEveryStepOfARunWithCommandsBudgetsAndEditsComesBack(t *testing.T) {
	for seed := range uint64(3) {
		s, random := newCrowd(t, 200), rand.New(rand.NewPCG(seed, 0))
		s.Profiling = seed == 1
		hashes := []string{s.World.Hash()}
		for range 40 {
			s.goTo(t, len(hashes)-1-random.IntN(2)*random.IntN(30))
			s.TakeOver()
			hashes = hashes[:s.World.Now()+1]
			commands := []ecs.Command{
				ecs.Spawn{Count: 70}, ecs.Spawn{Count: 3, Trees: []string{"Hothead"}}, ecs.Despawn(50), ecs.SlamAll{},
				ecs.SetBudget(time.Nanosecond), ecs.SetBudget(0), waiting(s.World, 100+random.IntN(900)),
			}
			if s.World.Now() > 0 {
				must(t, s.World.Do(commands[random.IntN(len(commands))]))
			}
			for range 1 + random.IntN(40) {
				s.run(t, 1)
				hashes = append(hashes, s.World.Hash())
			}
			step := random.IntN(len(hashes))
			s.goTo(t, step)
			if s.World.Now() != step || s.World.Hash() != hashes[step] {
				t.Fatalf("seed %d: step %d of %d is not as it was", seed, step, len(hashes))
			}
			s.Inspect(s.World.Trees.Entities(ecs.DefaultTree)[0])
		}
	}
}

func TestRunningOnFromBeforeAnEditUsesTheEditedTrees(t *testing.T) {
	s := newCrowd(t, 10)
	s.run(t, 50)
	original, edited := s.World.Sources(), waiting(s.World, 123)
	must(t, s.World.Do(edited))
	s.run(t, 50)
	s.goTo(t, 20)
	if !maps.Equal(s.World.Sources(), original) {
		t.Error("the past does not have its own trees")
	}
	s.run(t, 1)
	if _, newest := s.Past.Span(); !maps.Equal(s.World.Sources(), edited) || newest != 21 {
		t.Errorf("it ran on with the old trees, or kept the steps up to %d", newest)
	}
}

func TestARecordingCanBeSoughtAheadAndBack(t *testing.T) {
	play := func(w *ecs.World) func() error {
		return func() error {
			if w.Now()%70 == 10 {
				must(t, w.Do(ecs.Spawn{Count: 5}))
			}
			return w.Step()
		}
	}
	first, hashes := newCrowd(t, 10), map[int]string{}
	for first.Take = play(first.World); first.World.Now() < 400; {
		first.run(t, 1)
		hashes[first.World.Now()] = first.World.Hash()
	}
	s := newCrowd(t, 10)
	s.Take = play(s.World)
	s.ShowRecording(400)
	for _, step := range []int{300, 11, 400, 150} {
		s.goTo(t, step)
		if s.World.Hash() != hashes[step] {
			t.Errorf("step %d differs", step)
		}
	}
	s.Paused = false
	s.run(t, 300)
	if !s.Paused || s.World.Hash() != hashes[400] {
		t.Errorf("running on led to step %d", s.World.Now())
	}
}

func TestStateOutsideTheWorldCanBeRewoundWithIt(t *testing.T) {
	s := newCrowd(t, 1)
	tree, err := ai.Compile[int](ai.Action("Count", func(n *int) ai.Status { *n++; return ai.Success }))
	must(t, err)
	other := ai.NewCrowd(tree, ai.Options{})
	other.Agents = []int{0}
	s.World.AddSystem(func() { must(t, other.Tick()) })
	RewindAlso(s, other.Snapshot, func(from *ai.Snapshot[int]) error { other.Restore(from); return nil })
	s.run(t, 300)
	s.goTo(t, 130)
	if other.Agents[0] != 130 {
		t.Errorf("it has counted to %d", other.Agents[0])
	}
}

// BenchmarkSeek goes to steps all over a minute of 10,000 agents, on one worker.
func BenchmarkSeek(b *testing.B) {
	s, random := newCrowd(b, 10_000), rand.New(rand.NewPCG(1, 2))
	s.run(b, 3600)
	var slowest time.Duration
	for b.Loop() {
		began := time.Now()
		s.goTo(b, random.IntN(3600))
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	b.ReportMetric(float64(s.Past.Bytes())/(1<<20), "MB/minute")
}

// BenchmarkHistory tells what keeping the past adds to the steps, and how far back it reaches.
func BenchmarkHistory(b *testing.B) {
	for _, agents := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(agents), func(b *testing.B) {
			s := newCrowd(b, agents)
			var stepping time.Duration
			step := func() error {
				began := time.Now()
				defer func() { stepping += time.Since(began) }()
				return s.World.Step()
			}
			for b.Loop() {
				must(b, s.Past.StepWith(step))
			}
			oldest, newest := s.Past.Span()
			b.ReportMetric(100*float64(b.Elapsed()-stepping)/float64(stepping), "%-added")
			b.ReportMetric(float64(newest-oldest)/ecs.StepsPerSecond, "s-kept")
			b.ReportMetric(float64(s.Past.Bytes())/(1<<20), "MB")
		})
	}
}
