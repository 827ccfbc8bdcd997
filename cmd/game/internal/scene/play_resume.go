package scene

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/porta/porta/cmd/game/internal/progress"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/replay"
)

// A browser's tab may be closed with no warning, so a night is kept this often.
const keepEvery = 3 * time.Second

// kept is how a night stands in the player's store.
type kept struct {
	step      int    // When it was last written.
	mods      string // What it was written under.
	since     time.Duration
	bentTime  bool // It has been slowed or stepped, or was rewound before it was resumed.
	isOver    bool
	isDropped bool
	hasFailed bool
}

// begin starts the night, or takes it up where the player left it.
func (p *play) begin() error {
	p.kept.mods = p.app.Assets.Name()
	hashEvery := ecs.StepsPerSecond // Enough to tell a replay that has gone astray.
	if p.app.Record != "" {
		hashEvery = 1
	}
	earlier, resumed := p.resume()
	if !resumed {
		if err := p.World.Do(ecs.Enter{Level: p.level, Haunted: true}); err != nil {
			return err
		}
	}
	p.kept.step = p.World.Now()
	return p.record(earlier, hashEvery)
}

func (p *play) resume() (earlier *replay.Recording, resumed bool) {
	runs := p.app.runs
	if runs == nil {
		return nil, false
	}
	night, err := runs.Left(p.kept.mods, p.level.Name)
	if err == nil && night != nil && !bytes.Equal(night.Level, p.source) {
		err = errors.New("the level has been changed since")
	}
	var changes ecs.Changes
	if err == nil && night != nil {
		changes, err = p.World.Load(bytes.NewReader(night.World))
	}
	if err != nil {
		place, failure := runs.SetAside(p.kept.mods, p.level.Name)
		cause := errors.Join(err, failure)
		p.Notices.Tell(fmt.Sprintf("The night that you left cannot go on: %v. It is now at %s.", cause, place))
	}
	if err != nil || night == nil {
		return nil, false
	}
	if !changes.IsEmpty() {
		p.Notices.Tell("Since you left: " + changes.String())
	}
	p.kept.bentTime, p.Paused, p.halted = night.Rewound, true, true
	if err := p.LookAhead(); err != nil {
		p.Notices.Fault(err)
	}
	p.Past.Begin()
	earlier, _ = replay.Read(bytes.NewReader(night.Recording)) // Without it, the replay starts from here.
	return earlier, true
}

// hasBentTime is true of a run that has had more than the clock gives, and so sets no best time.
func (p *play) hasBentTime() bool { return p.kept.bentTime || p.WasRewound() }

// keepNowAndThen is for each frame.
func (p *play) keepNowAndThen(elapsed time.Duration) {
	if p.kept.since += elapsed; p.kept.since >= keepEvery || p.halted || p.night().Over() != p.kept.isOver {
		p.kept.since, p.kept.isOver = 0, p.night().Over()
		p.keep()
	}
}

// keep stores the night as it is now, or none if it is over.
func (p *play) keep() {
	runs, k := p.app.runs, &p.kept
	if runs == nil || k.isDropped || p.IsSeeking() || p.World.Now() == k.step {
		return
	}
	var night *progress.Night
	var err error
	if !p.night().Over() {
		var world, recording bytes.Buffer
		err = cmp.Or(p.World.Save(&world), p.recorder.Recording().Write(&recording))
		night = &progress.Night{
			Level: p.source, World: world.Bytes(), Recording: recording.Bytes(), Rewound: p.hasBentTime(),
		}
	}
	mods := p.app.Assets.Name()
	if err == nil {
		err = runs.Leave(mods, p.level.Name, night)
	}
	if err == nil && mods != k.mods { // The trees have been edited, and times are now kept apart.
		err = runs.Leave(k.mods, p.level.Name, nil)
	}
	if err != nil && !k.hasFailed {
		p.Notices.Tell(err.Error())
	}
	k.step, k.mods, k.hasFailed = p.World.Now(), mods, err != nil
}

func (p *play) leave() {
	p.Settle()
	p.keep()
}

// restart gives up the night.
func (p *play) restart() {
	p.kept.isDropped, p.app.next = true, Level(p.level.Name)
	if p.app.runs == nil {
		return
	}
	if err := p.app.runs.Leave(p.kept.mods, p.level.Name, nil); err != nil {
		p.Notices.Tell(err.Error())
	}
}
