package scene

import (
	"errors"
	"fmt"
	"time"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs/haunt"
)

func (p *play) pauseScreen(f *ui.Frame, area paint.Rect, goesBack bool) {
	card := dialog{title: "Paused", sprite: "moon", text: p.pauseText(), hasSound: true}
	switch p.ask(f, area, card, "Resume", "Restart", "Levels") {
	case 0:
		p.Paused = false
	case 1:
		p.restart()
	case 2:
		p.app.next = openMenu(true)
	}
	p.Paused = p.Paused && !goesBack
}

func (p *play) pauseText() string {
	if p.app.runs == nil || p.kept.hasFailed {
		return p.level.Title
	}
	return p.level.Title + "\nIf you leave, the night waits for you."
}

// The last slam is worth seeing before a screen covers it.
const endingDelay = 600 * time.Millisecond

func (p *play) ending(f *ui.Frame, area paint.Rect, goesBack bool) {
	night := p.night()
	if night.Outcome == haunt.Won && p.verdict == "" {
		took := duration(night.Elapsed)
		p.verdict = fmt.Sprintf("It took %s%s.\n%s", seconds(took), p.besidePar(), p.recordWin(took))
	}
	p.overFor += f.Elapsed
	if p.overFor < endingDelay && p.app.photo == nil {
		return
	}
	again, levels := Level(p.level.Name), openMenu(true)
	card := dialog{title: "Every door is shut", sprite: "ghost", text: p.verdict}
	labels, openers := []string{"Next", "Again", "Levels"}, []Opener{Level(p.next), again, levels}
	switch {
	case night.Outcome == haunt.Lost:
		open, doors := p.doorCount()
		text := fmt.Sprintf("The sun is up, with %d of %d doors open.", open, doors)
		card = dialog{title: "Dawn", sprite: "sun", text: text}
		labels, openers = []string{"Try again", "Levels"}, []Opener{again, levels}
	case p.next == "":
		card.title, card.text = "Silence at last", p.verdict+" That was the last house."
		labels, openers = []string{"Levels", "Again"}, []Opener{levels, again}
	}
	if choice := p.ask(f, area, card, labels...); choice >= 0 {
		p.app.next = openers[choice]
	} else if goesBack {
		p.app.next = levels
	}
}

func (p *play) besidePar() string {
	switch par := p.level.Par; {
	case par == 0:
		return ""
	case p.night().Elapsed <= par:
		return ", which beats the par of " + seconds(duration(par))
	default:
		return ", and par is " + seconds(duration(par))
	}
}

// recordWin says how the time stands beside the player's best.
func (p *play) recordWin(took time.Duration) string {
	if p.hasBentTime() {
		return "A run that was slowed, stepped or rewound sets no best time."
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
		return fmt.Sprintf("Your best is %s.", seconds(best))
	}
	return "That is your best yet."
}
