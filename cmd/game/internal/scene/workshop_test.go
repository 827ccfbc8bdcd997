package scene

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/ecs"
)

// A player has a mod of their own, which outlasts each run of the game.
type player struct {
	*app
	own, state edit.Store
	frame      func()
}

func newPlayer() *player { return &player{own: edit.InMemory(nil), state: edit.InMemory(nil)} }

// start runs the game on a crowd, and returns what the player is told.
func (p *player) start(t *testing.T, mods ...string) (trouble error) {
	opened, err := mod.Open(mods...)
	must(t, err)
	a := &app{Assets: opened, canvas: paint.NewCanvas()}
	must(t, a.canvas.AddSprites(assets.FS(), "sprites"))
	trouble = a.openWorkshop(p.own, p.state)
	a.scene, err = Crowd(mod.Crowd{World: ecs.Config{Workers: 1}, Agents: 200})(a)
	must(t, err)
	t.Cleanup(func() { a.scene.base().World.Close() })
	screen := ebiten.NewImage(a.fit(paint.DesignWidth, paint.DesignHeight, 1))
	p.app, p.frame = a, func() {
		must(t, a.advance(time.Second/60))
		a.Draw(screen)
	}
	p.frame()
	return trouble
}

func (p *player) wrapTheKeeper(t *testing.T) {
	w := p.workshop
	must(t, w.Wrap(w.Outline("Keeper").Nodes[1], w.Kind("ForceSuccess")))
}

func (p *player) expect(t *testing.T, when, root, times string) {
	t.Helper()
	p.frame()
	tree, err := p.scene.base().World.Trees.Library().Tree("Keeper")
	must(t, err)
	if got := tree.Nodes()[0].ID; got != root || p.Assets.Name() != times {
		t.Errorf("%s: the keeper starts with %s, and times are kept under %q", when, got, p.Assets.Name())
	}
}

func TestEditsOutlastScenesAndRunsAndCanBeSwitchedOff(t *testing.T) {
	const builtIn, edited = "ReactiveFallback", "ForceSuccess"
	p := newPlayer()
	must(t, p.start(t))
	p.expect(t, "at first", builtIn, "")
	p.wrapTheKeeper(t)
	p.workshop.Undo()
	p.expect(t, "after a brief edit", builtIn, "+edited")
	p.next = Menu()
	p.expect(t, "in the next scene", builtIn, "")
	p.workshop.Redo()
	p.next = Level("lodge")
	p.expect(t, "unsaved, in a level", edited, "+edited")
	must(t, p.start(t))
	p.expect(t, "unsaved, in the next run", edited, "+edited")
	must(t, p.workshop.Save())
	must(t, p.start(t))
	p.expect(t, "saved", edited, "+edited")
	must(t, p.workshop.RunBuiltIn(true))
	p.frame()
	must(t, p.start(t))
	p.expect(t, "switched off", builtIn, "")
}

func TestAFaultInThePlayersOwnModDoesNotKeepTheGameShut(t *testing.T) {
	p := newPlayer()
	must(t, p.own.Write("trees/keeper.xml", []byte("<root>")))
	if trouble := p.start(t); trouble == nil || !strings.Contains(trouble.Error(), "keeper.xml:1") {
		t.Errorf("the player is told %v", trouble)
	}
	p.scene.base().Edit()
	p.frame()
	if said := p.scene.base().Figures(); !strings.Contains(said, "half-written") {
		t.Error(said)
	}
}

func TestEditsGoToTheTopmostMod(t *testing.T) {
	p, lower, upper := newPlayer(), t.TempDir(), t.TempDir()
	must(t, p.own.Write("trees/keeper.xml", []byte("never read")))
	must(t, p.start(t, lower, upper))
	p.wrapTheKeeper(t)
	must(t, p.workshop.Save())
	if got := p.Assets.Locate("trees/keeper.xml"); got != edit.Folder(upper).Locate("trees/keeper.xml") {
		t.Errorf("the keeper is in %s", got)
	}
}

func TestTheEditorAllocatesNextToNothing(t *testing.T) {
	p := newPlayer()
	must(t, p.start(t))
	p.scene.base().Edit()
	must(t, p.workshop.Wrap(p.workshop.Outline("Keeper").Nodes[1], p.workshop.Kind("Repeat")))
	for range 60 {
		p.frame()
	}
	if got := testing.AllocsPerRun(60, p.frame); got > 90 { // Most are Ebitengine's, as in the crowd's test.
		t.Errorf("%v allocations a frame", got)
	}
}
