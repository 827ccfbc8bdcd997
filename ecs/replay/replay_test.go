package replay_test

import (
	"bytes"
	"errors"
	"os"
	"testing"
	"testing/fstest"

	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/overlay"
	"github.com/porta/porta/ecs/replay"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func newWorld(t *testing.T, config ecs.Config) *ecs.World {
	w := ecs.NewWorld(config)
	t.Cleanup(w.Close)
	return w
}

func run(t *testing.T, w *ecs.World, steps int) {
	for range steps {
		must(t, w.Step())
	}
}

func record(t *testing.T) (*ecs.World, *replay.Recorder) {
	w := newWorld(t, ecs.Config{Seed: 2, Workers: 1, SlamRate: 1})
	must(t, w.LoadTrees(assets.FS()))
	recorder, err := replay.Record(w, 1)
	must(t, err)
	return w, recorder
}

// play takes a recording through a file, and verifies it in a world.
func play(t *testing.T, recorder *replay.Recorder, w *ecs.World) error {
	var file bytes.Buffer
	must(t, recorder.Recording().Write(&file))
	recording, err := replay.Read(&file)
	must(t, err)
	player, err := recording.Start(w)
	must(t, err)
	player.Verify = true
	return player.Finish()
}

func wantSame(t *testing.T, recorder *replay.Recorder, original *ecs.World) {
	t.Helper()
	again := newWorld(t, ecs.Config{Workers: 3})
	if must(t, play(t, recorder, again)); again.Hash() != original.Hash() {
		t.Error("the replay ends otherwise")
	}
}

func TestCommandsReloadsAndBudgetsAreRepeated(t *testing.T) {
	w, recorder := record(t)
	must(t, w.Do(ecs.Spawn{Count: 300, Trees: []string{"Keeper", "Warden"}}))
	run(t, w, 20)
	must(t, w.Do(ecs.SetBudget(1)), w.Do(ecs.SlamAll{}), w.Do(ecs.RemoveDoor(w.Doors.In(2))), w.Do(ecs.SlamDoor(w.Doors.In(3))))
	run(t, w, 20)
	statue := fstest.MapFS{"trees/statue.xml": {Data: []byte("\xef\xbb\xbf" + `<root BTCPP_format="4"><BehaviorTree ID="Statue"><Sleep msec="90"/></BehaviorTree></root>`)}}
	must(t, w.LoadTrees(overlay.FS(statue, assets.FS())), w.Do(ecs.Spawn{Count: 9, Trees: []string{"Statue"}}), w.Do(ecs.SetSlamRate(2)))
	run(t, w, 20)
	must(t, w.Do(ecs.Despawn(7)), w.Do(ecs.RemoveAgent(w.Trees.Entities("Keeper")[0])))
	wantSame(t, recorder, w)
}

func TestALevelIsRepeated(t *testing.T) {
	w, recorder := record(t)
	l, err := level.Load(assets.FS(), "levels/1-lodge.txt", w.Trees.Check)
	must(t, err)
	must(t, w.Do(ecs.Enter{Level: l, Haunted: true}), w.Do(ecs.Steer{X: 1}))
	for range 100 {
		_ = w.Do(ecs.Use(level.Slam))
		run(t, w, 1)
	}
	wantSame(t, recorder, w)
}

func TestARewoundRunIsRecordedAsItFinallyWent(t *testing.T) {
	w, recorder := record(t)
	var early, late ecs.Snapshot
	must(t, w.Do(ecs.Spawn{Count: 50}), w.Snapshot(&early), w.Do(ecs.SlamAll{}))
	run(t, w, 30)
	must(t, w.Snapshot(&late), w.Restore(&early), w.Restore(&late))
	wantSame(t, recorder, w)
	must(t, w.Restore(&early))
	run(t, w, 5)
	must(t, w.Do(ecs.Despawn(3)))
	run(t, w, 5)
	wantSame(t, recorder, w)
}

func TestTheFirstStepThatDiffersIsNamed(t *testing.T) {
	w, recorder := record(t)
	must(t, w.Do(ecs.Spawn{Count: 50}))
	run(t, w, 30)
	meddled := newWorld(t, ecs.Config{})
	meddled.AddSystem(func() {
		if meddled.Now() == 16 {
			meddled.Doors.Get(meddled.Doors.In(1)).Slams++
		}
	})
	if differs, ok := errors.AsType[*replay.Differs](play(t, recorder, meddled)); !ok || differs.Step != 17 {
		t.Errorf("got %v", differs)
	}
}

// FuzzRead changes a recording's content, and gives it a right checksum, so as to get past that.
func FuzzRead(f *testing.F) {
	w := ecs.NewWorld(ecs.Config{Workers: 1})
	recorder, err := replay.Record(w, 1)
	var file bytes.Buffer
	statue := ecs.Reload{"trees/a.xml": `<root BTCPP_format="4"><BehaviorTree ID="Keeper"><Sleep msec="90"/></BehaviorTree></root>`}
	err = errors.Join(err, w.Do(statue), w.Do(ecs.Spawn{Count: 1}), w.Step(), w.Do(ecs.SlamAll{}), recorder.Recording().Write(&file))
	content, failure := save.Unpack(&file, "recording")
	if err = errors.Join(err, failure); err != nil {
		f.Fatal(err)
	}
	f.Add(content)
	f.Fuzz(func(t *testing.T, content []byte) {
		var file bytes.Buffer
		must(t, save.Pack(&file, "recording", content))
		if recording, err := replay.Read(&file); err == nil {
			must(t, recording.Write(&file))
		}
	})
}

// A later version may behave otherwise, and so not end as the recording does.
func TestAReleasedRecordingOpens(t *testing.T) {
	file, err := os.ReadFile("../testdata/saves/recording-1.porta")
	must(t, err)
	recording, err := replay.Read(bytes.NewReader(file))
	must(t, err)
	w := newWorld(t, ecs.Config{})
	player, err := recording.Start(w)
	must(t, err)
	_ = player.Finish()
	if night := w.Haunt.Night(); night.Level.Title != "The Lodge" || w.Now() != 360 || w.Stats().OpenDoors == 4 {
		t.Errorf("at step %d: %+v", w.Now(), night)
	}
}
