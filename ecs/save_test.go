package ecs

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/assets"
)

func (r rig) saved() *bytes.Buffer {
	r.t.Helper()
	var file bytes.Buffer
	r.must(r.Save(&file))
	return &file
}

func (r rig) load(file *bytes.Buffer) Changes {
	r.t.Helper()
	changes, err := r.Load(file)
	r.must(err)
	return changes
}

func (r rig) wantSameRun(other rig, steps int) {
	r.t.Helper()
	for step := range steps {
		if r.Hash() != other.Hash() {
			r.t.Fatalf("the worlds differ after %d steps", step)
		}
		r.run(1)
		other.run(1)
	}
}

type (
	diary   struct{ entries []string }
	purse   struct{ coins int }
	weather struct{ rain map[string]int }
)

func TestAnotherWorldGoesOnFromASaveWithTheGamesOwnData(t *testing.T) {
	r := newRig(t, Config{Seed: 3, Workers: 1, SlamRate: 1})
	diaries, purses := AddComponent[diary](r.World), AddComponent[purse](r.World)
	arche.AddResource(r.Arche(), &weather{map[string]int{"today": 2}})
	r.do(Spawn{Count: 200, Trees: []string{"Warden", "Keeper", "Bellringer", "Hothead"}})
	r.run(100)
	agents := r.entities()
	*diaries.Of(r.Population.Get(agents[5])) = diary{[]string{"dear"}}
	*purses.Of(r.Population.Get(agents[5])) = purse{7}
	for i, e := range agents[10:14] {
		r.Arche().Add(e, id[follows](r))
		r.Arche().Relations().Set(e, id[follows](r), agents[i%2])
	}
	// The first leaves a relation with no target.
	r.do(RemoveAgent(agents[0]), RemoveDoor(r.door(2)), Despawn(9), Spawn{Count: 2})

	// This one meets its types and trees in another order.
	other := newRig(t, Config{Seed: 99, Workers: 3})
	other.do(Spawn{Count: 30, Trees: []string{"Timid", "Keeper"}})
	before := other.Hash()
	_, err := other.Load(r.saved())
	other.wantError(err, "which this world does not know")
	if other.Hash() != before {
		t.Error("a refused load changed the world")
	}
	arche.ResourceID[weather](other.Arche())
	id[follows](other)
	otherPurses, otherDiaries := AddComponent[purse](other.World), AddComponent[diary](other.World)
	if changes := other.load(r.saved()); !changes.IsEmpty() {
		t.Error(changes)
	}
	a := other.Population.Get(agents[5])
	if otherPurses.Of(a).coins != 7 || otherDiaries.Of(a).entries[0] != "dear" ||
		arche.GetResource[weather](other.Arche()).rain["today"] != 2 {
		t.Error("the game's own data is lost")
	}
	for _, w := range []rig{r, other} {
		w.do(Spawn{Count: 150, Trees: []string{"Locksmith", "Timid"}}, Despawn(20))
	}
	r.wantSameRun(other, 200)
}

func TestASaveLoadsAfterItsTreeIsEdited(t *testing.T) {
	tree := func(first string) string {
		return `<ReactiveFallback>` + first + `<SubTree ID="MindDoors"/></ReactiveFallback>`
	}
	r, edited := newRig(t, Config{SlamRate: 1}), newRig(t, Config{})
	r.must(r.LoadTrees(withTree(tree(""))))
	edited.must(edited.LoadTrees(withTree(tree("<AlwaysFailure/>"))))
	r.do(Spawn{Count: 100, Trees: []string{"Test"}})
	r.run(100)
	changes := edited.load(r.saved())
	if !strings.Contains(changes.String(), "AlwaysFailure") || len(changes.Trees["Test"].Restarted) > 0 {
		t.Errorf("got the changes %q", changes)
	}
	r.run(200)
	edited.run(200)
	for a := range r.Agents() {
		if r.PositionOf(a) != edited.PositionOf(edited.Population.Get(a.Entity)) {
			t.Fatalf("%v did not go on with its walk", a)
		}
	}
	_, err := newRig(t, Config{}).Load(r.saved())
	r.wantError(err, "its agents run the tree Test")
}

func TestOneAgentIsSavedByItself(t *testing.T) {
	r := newRig(t, Config{SlamRate: 1})
	diaries := AddComponent[diary](r.World)
	r.do(Spawn{Count: 20})
	r.run(50)
	e := r.entities()[3]
	diaries.Of(r.Population.Get(e)).entries = []string{"dear"}
	was, _ := r.Inspect(e)
	var file bytes.Buffer
	r.must(r.SaveAgent(&file, e))
	r.do(RemoveAgent(e))

	elsewhere := newRig(t, Config{Seed: 5})
	AddComponent[diary](elsewhere.World)
	for _, w := range []rig{r, elsewhere} {
		back, changes, err := w.LoadAgent(bytes.NewReader(file.Bytes()))
		w.must(err)
		is, _ := w.Inspect(back)
		if !changes.IsEmpty() || !slices.Equal(is.Running, was.Running) ||
			AddComponent[diary](w.World).Of(w.Population.Get(back)).entries[0] != "dear" {
			t.Errorf("it was %+v, and is %+v, with %q", was, is, changes)
		}
		if w == r && (is.Position != was.Position || is.Motion != was.Motion) {
			t.Errorf("it was %+v, and is %+v", was, is)
		}
		witness := newWitness(w)
		for range 200 {
			w.must(witness.watchStep())
		}
	}
}

func TestAReusedSnapshotAllocatesNothing(t *testing.T) {
	r := newRig(t, Config{Workers: 1, SlamRate: 1})
	r.do(Spawn{Count: 500, Trees: []string{"Keeper", "Bellringer"}})
	r.run(200)
	var early, late Snapshot
	r.must(r.Snapshot(&early))
	r.do(Despawn(10))
	r.run(10)
	allocations := testing.AllocsPerRun(10, func() {
		r.must(r.Snapshot(&late))
		r.must(r.Restore(&early))
		r.must(r.Step())
		r.must(r.Restore(&late))
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
	r.wantError(newRig(t, Config{}).Restore(&early), "not taken of this world")
}

func TestRestoringBringsBackTheTreesOfTheTime(t *testing.T) {
	r, twin := newRig(t, Config{SlamRate: 1}), newRig(t, Config{SlamRate: 1})
	for _, w := range []rig{r, twin} {
		w.must(w.LoadTrees(withTree(`<SubTree ID="Keeper"/>`)))
		w.do(Spawn{Count: 70, Trees: []string{"Test"}})
		w.run(30)
	}
	var snapshot Snapshot
	r.must(r.Snapshot(&snapshot))
	r.do(Despawn(MaxAgents), Spawn{Count: 5, Trees: []string{"Warden"}})
	r.must(r.LoadTrees(assets.FS()))
	r.run(30)
	r.must(r.Restore(&snapshot))
	r.wantSameRun(twin, 100)
}

// The files of testdata/saves are as releases wrote them, and are never written again.
func TestReleasedSavesOpen(t *testing.T) {
	file, err := os.ReadFile("testdata/saves/crowd-1.porta")
	r := newRig(t, Config{})
	r.must(err)
	r.load(bytes.NewBuffer(file))
	running := 0
	for _, e := range r.entities() {
		mind, _ := r.Inspect(e)
		running += min(1, len(mind.Running))
	}
	stats := r.Stats()
	if r.Now() != 250 || stats.Agents != 89 || stats.Doors != 16 || stats.DoorsOpened == 0 || running < 80 {
		t.Errorf("at step %d, with %d running: %+v", r.Now(), running, stats)
	}
	witness := newWitness(r)
	for range 300 {
		r.must(witness.watchStep())
	}
}

// FuzzLoad changes a save's content, and gives it a right checksum, so as to get past that.
func FuzzLoad(f *testing.F) {
	w := NewWorld(Config{Workers: 1})
	f.Cleanup(w.Close)
	var file bytes.Buffer
	for _, err := range []error{w.LoadTrees(assets.FS()), w.Do(Spawn{Count: 3, Trees: []string{"Bellringer"}}),
		w.Step(), w.Do(Despawn(1)), w.Save(&file)} {
		if err != nil {
			f.Fatal(err)
		}
	}
	content, err := save.Unpack(&file, "world")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(uint32(0), []byte{}, uint32(0), byte(0))
	f.Fuzz(func(t *testing.T, at uint32, patch []byte, other uint32, flip byte) {
		changed := slices.Clone(content)
		copy(changed[int(at)%len(changed):], patch)
		changed[int(other*2654435761)%len(changed)] ^= flip
		var file bytes.Buffer
		r, before := rig{w, t}, w.Hash()
		r.must(save.Pack(&file, "world", changed))
		if _, err := w.Load(&file); err != nil && w.Hash() != before {
			t.Fatalf("refused with %v, and yet changed the world", err)
		}
		r.must(w.Save(&file))
	})
}

func TestComponentsAddedSinceASaveStartAsZero(t *testing.T) {
	r := newRig(t, Config{})
	r.do(Spawn{Count: 5})
	r.run(5)
	var agent bytes.Buffer
	file := r.saved()
	r.must(r.SaveAgent(&agent, r.entities()[0]))
	diaries, purses := AddComponent[diary](r.World), AddComponent[purse](r.World)
	for a := range r.Agents() {
		diaries.Of(a).entries, purses.Of(a).coins = []string{"dear"}, 1
	}
	r.load(file)
	_, _, err := r.LoadAgent(&agent)
	r.must(err)
	for _, e := range r.entities() {
		if a := r.Population.Get(e); diaries.Of(a).entries != nil || purses.Of(a).coins != 0 {
			t.Errorf("%v has %v and %v", a, diaries.Of(a), purses.Of(a))
		}
	}
}
