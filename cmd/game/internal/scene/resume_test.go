package scene

import (
	"strings"
	"testing"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/cmd/game/internal/progress"
	"github.com/porta/porta/ecs"
)

// forgetful takes any progress.
type forgetful struct{ unusedStore }

func (forgetful) Write([]byte) error { return nil }

func (p *player) open(scene Opener) {
	p.next = scene
	p.frame()
}

func openKeeping(t *testing.T, store edit.Store) (*player, *play) {
	p := newPlayer()
	must(t, p.start(t))
	var err error
	p.progress, err = progress.Open(forgetful{})
	must(t, err)
	p.runs = &progress.Runs{Store: store}
	p.open(Level("lodge"))
	return p, p.scene.(*play)
}

func TestANightIsResumedAndItsBestTimeReplayedWhole(t *testing.T) {
	store := edit.InMemory(nil)
	p, level := openKeeping(t, store)
	repeatFrames(p.frame, 30)
	hash := level.World.Hash()
	p.open(Menu())

	p, level = openKeeping(t, store)
	if level.World.Hash() != hash || !level.halted {
		t.Fatalf("it is at step %d, and halted is %v", level.World.Now(), level.halted)
	}
	level.Paused = false
	level.do(ecs.SlamAll{})
	repeatFrames(p.frame, 2)
	if repeatFrames(p.frame, 50); p.runs.HasLeft("", level.level.Name) || !strings.Contains(level.verdict, "best yet") {
		t.Fatalf("after the win, it says %q", level.verdict)
	}

	p.open(watchBest(level.level.Name))
	watched := p.scene.(*viewer)
	if watched.World.Now() > 1 {
		t.Errorf("the replay starts at step %d", watched.World.Now())
	}
	if repeatFrames(p.frame, 60); !watched.World.Haunt.Night().Over() || !watched.Paused || watched.Past.IsPast() {
		t.Errorf("the replay is at step %d", watched.World.Now())
	}
}

func TestLeavingDoesNotWashARewoundRunAndRestartingDropsIt(t *testing.T) {
	store := edit.InMemory(nil)
	p, level := openKeeping(t, store)
	repeatFrames(p.frame, 30)
	level.seekBy(p.frame, 10)
	p.open(Level("lodge"))
	if level = p.scene.(*play); level.World.Now() != 10 || !level.hasBentTime() {
		t.Errorf("it is at step %d, and rewound is %v", level.World.Now(), level.hasBentTime())
	}
	level.restart()
	p.frame()
	if level = p.scene.(*play); level.World.Now() > 1 || level.hasBentTime() {
		t.Errorf("restarted, it is at step %d", level.World.Now())
	}
}

func TestADamagedNightIsSetAside(t *testing.T) {
	store := edit.InMemory(map[string][]byte{"left/1-lodge.porta": []byte("PORTA"), "left/lodge.porta": []byte("PORTA")})
	if _, level := openKeeping(t, store); level.halted || len(store.MapFS) != 3 {
		t.Errorf("the store has %v", store.MapFS)
	}
}
