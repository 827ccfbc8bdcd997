package scene

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
)

func everyDevice() []ui.Device { return []ui.Device{ui.Keyboard, ui.Finger, ui.Gamepad} }

// holdLeft steers the ghost, and does not let go.
func (v *visitor) holdLeft() {
	switch v.device {
	case ui.Keyboard:
		v.Holding.KeysHeld = []ebiten.Key{ebiten.KeyA}
	case ui.Gamepad:
		v.Holding.Stick = paint.V(-0.9, 0.2)
	case ui.Finger:
		middle := sceneAs[*play](v).thumbs.stickZone.Centre()
		v.Touch(1, middle)
		v.Wait(1)
		v.Touch(1, middle.Plus(-30, 5))
	}
	v.Wait(2)
}

func (v *visitor) letGo() {
	v.Holding.KeysHeld, v.Holding.Stick = nil, paint.Vec{}
	v.Lift(1)
}

const slam, lock, boo = 0, 1, 2

func (v *visitor) use(power int) {
	switch v.device {
	case ui.Keyboard:
		v.Press(powers()[power].place)
	case ui.Gamepad:
		v.Push(powers()[power].button)
	case ui.Finger:
		v.TapAt(sceneAs[*play](v).thumbs.triggers[power].place.Centre())
	}
}

// standBy puts the ghost a tile above a door in a level wall, and returns that door.
func (p *play) standBy() *ecs.Open {
	wing := &p.World.Building.Wings[0]
	for i, d := range wing.Plan.Doors {
		if !d.Upright {
			_, at := p.World.Haunt.Ghost()
			*at = wing.DoorAt(i).Sub(floor.Point{Y: floor.Tile})
			return p.World.Doors.Get(p.World.Doors.In(wing.Doorway(i)))
		}
	}
	return nil
}

func TestALevelIsChosenPlayedAndLeftWithAnyOneDevice(t *testing.T) {
	onEveryScreen(t, Menu(), everyDevice(), func(v *visitor) {
		v.choose("Play", "Back", "Play", "6 ")
		p := sceneAs[*play](v)
		v.holdLeft()
		v.use(boo)
		if ghost := p.ghost(); ghost.Heading != (haunt.Heading{X: -1}) || ghost.BooedAt <= 0 {
			v.t.Errorf("moving and booing at once left the ghost as %+v", ghost.Ghost)
		}
		v.letGo()
		door := p.standBy()
		if v.use(slam); door.IsOpen {
			v.t.Error("the door is not slammed: ", p.refusal)
		}
		if v.use(lock); !door.LockedAt(p.World.Now()) {
			v.t.Error("the door is not locked: ", p.refusal)
		}

		v.choose("Menu", "Resume")
		if p.Paused {
			v.t.Error("it is still paused")
		}
		p.do(ecs.SlamAll{})
		v.Wait(45)
		v.choose("Next")
		if got := sceneAs[*play](v).level.Name; !strings.HasPrefix(got, "7-") {
			v.t.Errorf("the next level is %s", got)
		}
		v.choose("Menu", "Levels", "Watch", "Leave")
		sceneAs[*menu](v)
	})
}

func TestEveryLevelIsOnTheListOfEveryScreen(t *testing.T) {
	onEveryScreen(t, openMenu(true), []ui.Device{ui.Finger}, func(v *visitor) {
		for _, entry := range sceneAs[*menu](v).levels.entries {
			if !v.Sees(entry.label) {
				v.choose("More")
			}
			v.Place(entry.label)
		}
	})
}

func TestArrowsReachTheLevelsFromThePauseScreen(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, Level("lodge"))
	for _, key := range []ebiten.Key{
		ebiten.KeyEscape, ebiten.KeyRight, ebiten.KeyRight, ebiten.KeyEnter, ebiten.KeyDown, ebiten.KeyEnter,
	} {
		v.Press(key)
	}
	if got := sceneAs[*play](v).level.Name; got != "2-under-lock" {
		t.Errorf("that led to %s", got)
	}
}

func TestADoubleClickOnPlayOpensOnlyTheList(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, Menu())
	at := v.Place("Play").Centre()
	v.ClickAt(at)
	v.ClickAt(at)
	if sceneAs[*menu](v).levels == nil {
		t.Error("the list is not open")
	}
}

func TestHintsAndKeysAgreeOnOtherKeyboards(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, Level("boo"))
	v.User.Layout = map[ebiten.Key]string{ebiten.KeyQ: "'", ebiten.KeyW: ",", ebiten.KeyE: ".", ebiten.KeyR: "p", ebiten.KeyP: "l"}
	p := sceneAs[*play](v)
	v.Press(ebiten.KeyW)
	v.Press(ebiten.KeyE)
	v.Press(ebiten.KeyQ)
	if named := powers()[boo].hint(v.Frame).Key; named != "'" || p.ghost().BooedAt <= 0 || p.Paused || p.Slowdown > 1 {
		t.Errorf("boo is on %q; paused is %v, at 1/%d", named, p.Paused, p.Slowdown)
	}
	v.Press(ebiten.KeyR)
	v.User.Layout[ebiten.KeyO] = "r"
	v.Press(ebiten.KeyControlLeft, ebiten.KeyO)
	if sceneAs[*play](v) != p || !p.Paused {
		t.Error("the key with P on it should pause")
	}
}

func TestTheCountAtDawnStays(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, Level("lodge"))
	p := sceneAs[*play](v)
	p.night().Elapsed = p.night().Dawn - 2
	door := p.standBy()
	v.use(slam)
	v.Wait(45)
	atDawn := p.dialog.text
	door.IsOpen = true
	if v.Wait(2); !strings.Contains(atDawn, "3 of 4 doors open") || p.dialog.text != atDawn {
		t.Errorf("%q, and then %q", atDawn, p.dialog.text)
	}
}

func TestBendingTimeSetsNoBestTimeEvenAfterLeaving(t *testing.T) {
	for name, typed := range map[string]string{"slowed": ",", "stepped": ".", "plain": ""} {
		v := visit(t, desktop(), ui.Keyboard, Level("lodge"))
		v.Type(typed)
		v.Wait(10)
		v.next = Level("lodge")
		v.Wait(2)
		v.choose("Resume")
		p := sceneAs[*play](v)
		p.do(ecs.SlamAll{})
		v.Wait(45)
		if _, isKept := v.progress.Best("", p.level.Name); isKept != (typed == "") || p.verdict == "" {
			t.Errorf("%s: it says %q", name, p.verdict)
		}
	}
}

func TestLeavingTheWindowPausesTheNight(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, Level("lodge"))
	p := sceneAs[*play](v)
	elapsed := p.night().Elapsed
	v.Holding.LeftWindow = true
	if v.Wait(10); p.night().Elapsed != elapsed || !v.Sees("Resume") {
		t.Errorf("the night went on from step %d to %d", elapsed, p.night().Elapsed)
	}
}

func TestARefusalNamesItsCauseAndHidesNoDoor(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, Level("under-lock"))
	p := sceneAs[*play](v)
	p.standBy()
	v.use(lock)
	for power, want := range []string{slam: "already shut", lock: "already locked"} {
		v.Wait(16)
		if v.use(power); p.refusal != want {
			t.Errorf("it says %q, not %q", p.refusal, want)
		}
	}
	padlock := p.camera.Screen(p.ghost().At.Add(floor.Point{Y: floor.Tile}))
	if tag := p.tagPlace(100); tag.Distance(padlock) < 0.33*p.camera.Zoom {
		t.Errorf("the tag at %v hides the padlock at %v", tag, padlock)
	}
}

func TestOnAPhoneTheNightWaitsWhileAMindIsRead(t *testing.T) {
	v := visit(t, phone(), ui.Finger, Level("lodge"))
	p := sceneAs[*play](v)
	for keeper := range p.World.Agents() {
		v.TapAt(p.camera.Screen(p.World.PositionOf(keeper)))
		break
	}
	if p.Inspection() == nil || !p.Paused {
		t.Fatalf("paused is %v, inspecting %v", p.Paused, p.Inspection())
	}
	if p.Inspection().Shown().Events == nil {
		t.Error("the mind shows nothing of its last step")
	}
	if v.choose(" × "); p.showsTools() || p.Paused || p.thumbs.stickZone.W == 0 {
		t.Error("the night has not gone on")
	}
}

func TestChoosingANodeWhilePausedCostsNoBestTime(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, Level("lodge"))
	p := sceneAs[*play](v)
	v.Wait(20)
	v.Press(ebiten.KeyP)
	v.Press(ebiten.KeyT)
	p.Mark(p.Trees()[0], 1)
	if v.Wait(5); !p.Trees()[0].KnowsMarks() || p.hasBentTime() {
		t.Errorf("the marks are known: %v; time is bent: %v", p.Trees()[0].KnowsMarks(), p.hasBentTime())
	}
}

func TestTheWholeHouseComesBackAfterAPanelOrAPinch(t *testing.T) {
	v := visit(t, desktop(), ui.Keyboard, Level("boo"))
	p := sceneAs[*play](v)
	whole := p.goal
	v.Press(ebiten.KeyN)
	if v.Press(ebiten.KeyEscape); p.goal != whole {
		t.Errorf("after a panel the view is %+v, not %+v", p.goal, whole)
	}

	v = visit(t, phone(), ui.Finger, Level("boo"))
	p = sceneAs[*play](v)
	whole = p.goal
	at := whole.Viewport.Centre()
	v.Pinch(at, 2)
	if v.Swipe(at, at.Plus(-80, 0)); p.goal.Centre.X < whole.Centre.X+2 {
		t.Errorf("a drag left the view at %v", p.goal.Centre)
	}
	if v.Pinch(at, 0.5); p.goal != whole {
		t.Errorf("after a pinch and back the view is %+v, not %+v", p.goal, whole)
	}
}

func TestEveryHintCanBeReadAtOnce(t *testing.T) {
	onEveryScreen(t, Level("force-of-habit"), everyDevice(), func(v *visitor) {
		if v.choose("Hint 1 of 2"); sceneAs[*play](v).hintOnShow() != 1 {
			v.t.Error("the hint has not turned")
		}
	})
}

func TestNoHintIsCut(t *testing.T) {
	// This level leaves hints the least room, having energy and a button beside them.
	onEveryScreen(t, Level("short-fuse"), []ui.Device{ui.Keyboard, ui.Finger}, func(v *visitor) {
		p := sceneAs[*play](v)
		_, room := p.beltParts(v.Frame)
		p.hintButton(v.Frame, &room)
		for _, entry := range listLevels(p.stage).entries {
			level, _, err := v.Assets.FindLevel(entry.name, p.World)
			must(v.t, err)
			for _, hint := range level.Hints {
				font := v.canvas.Shrunk(hint, room, paint.Font(14, paint.Paper))
				if v.canvas.Measure(hint, room.W, font).Y > room.H {
					v.t.Errorf("%q does not fit %v", hint, room)
				}
			}
		}
	})
}

func TestAskingForTheToolsDoesNotEndAPause(t *testing.T) {
	v := visit(t, phone(), ui.Finger, Level("lodge"))
	if v.choose("Menu", "Tools"); !sceneAs[*play](v).Paused {
		t.Error("the night has gone on")
	}
}
