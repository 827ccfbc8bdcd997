package scene

import (
	"errors"
	"fmt"
	"time"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
)

func (p *play) pauseScreen(f *ui.Frame, area paint.Rect, escape bool) {
	switch p.dialog.show(f, area, "Paused", "moon", p.pauseText(), "Resume", "Restart", "Levels") {
	case 0:
		p.Paused = false
	case 1:
		p.restart()
	case 2:
		p.app.next = openMenu(true)
	}
	p.Paused = p.Paused && !escape
}

func (p *play) pauseText() string {
	if p.app.runs == nil || p.kept.hasFailed {
		return p.level.Title
	}
	return p.level.Title + "\nIf you leave, the night waits for you."
}

// The last slam is worth seeing before a screen covers it.
const endingDelay = 600 * time.Millisecond

func (p *play) ending(f *ui.Frame, area paint.Rect, escape bool) {
	night := p.night()
	if night.Outcome == haunt.Won && p.verdict == "" {
		p.verdict = p.recordWin(time.Duration(night.Elapsed) * time.Second / ecs.StepsPerSecond)
	}
	p.overFor += f.Elapsed
	if p.overFor < endingDelay && p.app.photo == nil {
		return
	}
	again, levels := Level(p.level.Name), openMenu(true)
	var choice int
	var choices []Opener
	switch {
	case night.Outcome == haunt.Lost:
		text := fmt.Sprintf("The sun is up, with %d of %d doors open.", p.World.Stats().OpenDoors, p.World.Stats().Doors)
		choice, choices = p.dialog.show(f, area, "Dawn", "sun", text, "Try again", "Levels"), []Opener{again, levels}
	case p.next == "":
		choice = p.dialog.show(f, area, "Silence at last", "ghost", p.verdict+"\nThat was the last house.", "Levels", "Again")
		choices = []Opener{levels, again}
	default:
		choice = p.dialog.show(f, area, "Every door is shut", "ghost", p.verdict, "Next", "Again", "Levels")
		choices = []Opener{Level(p.next), again, levels}
	}
	if choice >= 0 {
		p.app.next = choices[choice]
	} else if escape {
		p.app.next = levels
	}
}

func (p *play) recordWin(took time.Duration) (verdict string) {
	if p.isRewound() {
		return fmt.Sprintf("It took %s. A rewound run sets no best time.", seconds(took))
	}
	mods, name := p.app.Assets.Name(), p.level.Name
	isBest, err := p.app.progress.Record(mods, name, took)
	if isBest && p.app.runs != nil {
		err = errors.Join(err, p.app.runs.KeepBest(mods, name, p.recorder.Recording()))
	}
	if err != nil {
		p.Notices.Tell(err.Error())
	}
	if best, _ := p.app.progress.Best(mods, name); !isBest {
		return fmt.Sprintf("It took %s. Your best is %s.", seconds(took), seconds(best))
	}
	return fmt.Sprintf("It took %s: your best yet.", seconds(took))
}
